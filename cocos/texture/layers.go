package texture

import (
	"fmt"
	"log/slog"
	"slices"

	"github.com/gocos/gocos/internal/format/sheetfile"
)

// LayerNames returns the layers and groups of an Aseprite file or its JSON, from the back. Each is
// a path, such as "gear/hat".
func (s *Sheet) LayerNames() []string { return layerPaths(s.described().Layers) }

// WithLayers returns a sheet of the same Aseprite file that shows only some of its layers. A name
// is a path such as "gear/hat", or else stands for every layer of that name. A layer that is named
// shows even if it is hidden in the editor, and a group shows its visible members.
//
// The first call for a choice draws all the frames into a texture of their own, which can cost
// frames. Later calls return the same sheet, which follows hot reloads. Names are always those
// of the whole file, whichever of its sheets is asked.
func (s *Sheet) WithLayers(names ...string) (*Sheet, error) {
	if s.layers == nil {
		return nil, fmt.Errorf("sheet %q has no layers to choose from; load the .aseprite file itself", s.path)
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("sheet %q: no layer was chosen; name one or more of %q", s.path, s.LayerNames())
	}
	chosen, err := s.layers.choose(slices.Compact(slices.Sorted(slices.Values(names))))
	if err != nil {
		return nil, fmt.Errorf("sheet %q: %w", s.path, err)
	}
	chosen.takeFilter(s)
	return chosen, nil
}

// layerChoices is shared by the sheets of one Aseprite file.
type layerChoices struct {
	origin origin
	own    *ownTextures
	logger *slog.Logger
	made   []layerChoice
}

type layerChoice struct {
	names []string // sorted
	sheet *Sheet
}

func (c *layerChoices) choose(names []string) (*Sheet, error) {
	for _, choice := range c.made {
		if slices.Equal(choice.names, names) {
			return choice.sheet, nil
		}
	}
	sheet, err := c.draw(names)
	if err != nil {
		return nil, err
	}
	sheet.layers = c
	c.made = append(c.made, layerChoice{names, sheet})
	return sheet, nil
}

func (c *layerChoices) draw(names []string) (*Sheet, error) {
	var layers []int
	for _, name := range names {
		found, err := findLayers(c.own.source().layout.Layers, name)
		if err != nil {
			return nil, err
		}
		layers = append(layers, found...)
	}
	layout, packed, err := packFrames(c.own.source().sprite, layers, c.origin.scale)
	if err != nil {
		return nil, err
	}
	packed.loader = c.own.pages[0].loader
	c.own.choices = append(c.own.choices, packed)
	return c.origin.cut(layout, []*Texture{packed})
}

// takeOver draws the choices that were made before a reload again.
func (c *layerChoices) takeOver(earlier *layerChoices) {
	c.made = earlier.made
	for _, choice := range c.made {
		if c.own != earlier.own {
			c.redraw(choice)
		}
		choice.sheet.layers = c
	}
}

func (c *layerChoices) redraw(choice layerChoice) {
	fresh, err := c.draw(choice.names)
	if err != nil {
		c.logger.Warn("cannot reload a choice of layers; keeping the old one", "path", c.origin.path, "error", err)
		return
	}
	choice.sheet.Update(fresh)
}

// refine makes each choice show the same choice from a finer variant, if that has the layers.
func (c *layerChoices) refine(finer *Sheet) {
	for _, choice := range c.made {
		if same, err := finer.WithLayers(choice.names...); err == nil {
			choice.sheet.handOver(same)
		}
	}
}

// findLayers returns the indices of the layers with a path, or else of those with a name.
func findLayers(layers []sheetfile.Layer, name string) ([]int, error) {
	var byPath, byName []int
	var names []string
	for i, layer := range layers {
		if layer.Path == name {
			byPath = append(byPath, i)
		}
		if layer.Name == name {
			byName = append(byName, i)
		}
		if layer.Name != layer.Path {
			names = append(names, layer.Name)
		}
	}
	switch {
	case byPath != nil:
		return byPath, nil
	case byName != nil:
		return byName, nil
	}
	return nil, fmt.Errorf("there is no layer %q; %s", name, suggest(name, append(layerPaths(layers), names...)))
}

func layerPaths(layers []sheetfile.Layer) []string {
	paths := make([]string, len(layers))
	for i, layer := range layers {
		paths[i] = layer.Path
	}
	return paths
}
