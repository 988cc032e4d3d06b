package tiled

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"path"
	"regexp"
	"strconv"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/internal/format/textfile"
)

// WorldMap is a map of a world, and the pixels that it covers.
type WorldMap struct {
	Ref  string // from the world's folder
	Area image.Rectangle
}

type worldFile struct {
	Type string
	Maps []struct {
		FileName            string
		X, Y, Width, Height int32
	}
	Patterns []struct {
		Regexp                                     string
		MultiplierX, MultiplierY, OffsetX, OffsetY int32
		MapWidth, MapHeight                        int32
	}
}

// IsWorld reports whether data is a world.
func IsWorld(data []byte) bool {
	var w struct{ Type string }
	text, err := textfile.Decode(data)
	return err == nil && json.Unmarshal(text, &w) == nil && w.Type == "world"
}

// ReadWorld reads a .world file. It reads a map only if the world does not give its size.
func ReadWorld(file *asset.File) (all []WorldMap, err error) {
	text, err := textfile.Decode(file.Data())
	if err != nil {
		return nil, err
	}
	var w worldFile
	if err = textfile.UnmarshalJSON(text, &w); err != nil {
		return nil, err
	}
	if w.Type != "world" && w.Maps == nil && w.Patterns == nil {
		return nil, errors.New("it is not a Tiled world; check that it is the right file")
	}
	for _, m := range w.Maps {
		all = append(all, WorldMap{forward(m.FileName), areaAt(int(m.X), int(m.Y), int(m.Width), int(m.Height))})
	}
	matched, err := w.match(file)
	if err != nil {
		return nil, err
	}
	all = append(all, matched...)
	for i := range all {
		if err = all[i].complete(file); err != nil {
			return nil, fmt.Errorf("map %q: %w", all[i].Ref, err)
		}
	}
	return all, nil
}

func areaAt(x, y, width, height int) image.Rectangle {
	return image.Rectangle{image.Pt(x, y), image.Pt(x+width, y+height)}
}

// match finds the maps whose names give their places.
func (w *worldFile) match(file *asset.File) (all []WorldMap, err error) {
	const mostPatterns = 64
	if len(w.Patterns) == 0 {
		return nil, nil
	}
	if len(w.Patterns) > mostPatterns {
		return nil, fmt.Errorf("it is past the limit of %d patterns; list its maps instead", mostPatterns)
	}
	entries := file.List(".")
	if entries == nil {
		return nil, errors.New("its patterns need a folder that can be listed; list its maps instead")
	}
	for _, p := range w.Patterns {
		pattern, err := regexp.Compile(p.Regexp)
		if err != nil || pattern.NumSubexp() != 2 {
			return nil, errors.Join(fmt.Errorf("the pattern %.60q must be a regular expression with two groups, for x and y", p.Regexp), err)
		}
		for _, entry := range entries {
			name := entry.Name()
			if found := pattern.FindStringSubmatch(name); found != nil && name != path.Base(file.Path()) {
				x, _ := strconv.ParseInt(found[1], 10, 16)
				y, _ := strconv.ParseInt(found[2], 10, 16)
				all = append(all, WorldMap{name, areaAt(
					int(x)*int(p.MultiplierX)+int(p.OffsetX), int(y)*int(p.MultiplierY)+int(p.OffsetY),
					int(cmp.Or(p.MapWidth, max(p.MultiplierX, -p.MultiplierX))), int(cmp.Or(p.MapHeight, max(p.MultiplierY, -p.MultiplierY))))})
			}
		}
	}
	return all, nil
}

// complete checks that the map is there, and finds a size that older worlds leave out.
func (m *WorldMap) complete(world *asset.File) error {
	if !m.Area.Empty() && world.Exists(m.Ref) {
		return nil
	}
	file, err := world.Open(m.Ref)
	if err != nil {
		return err
	}
	root, err := parse(file.Data(), "map")
	if err != nil {
		return err
	}
	r := newReader(file, nil)
	if err = r.readHeader(root); err != nil {
		return err
	}
	size := r.Extent(image.Rectangle{Max: r.Size}).Max()
	m.Area = areaAt(m.Area.Min.X, m.Area.Min.Y, int(size.X), int(size.Y))
	return nil
}
