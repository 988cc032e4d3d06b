package tiled

import (
	"errors"
	"fmt"
	"path"
)

// template is an object whose tile may be numbered by a template's own tileset.
type template struct {
	Object
	tiles *templateTiles // nil if the map numbers it
}

// templateTiles is the tileset of a template, which is read when an object first needs it.
type templateTiles struct {
	template string
	element  *element
	set      *Tileset
}

func (r *reader) template(ref string) (*template, error) {
	t, err := r.readTemplate(ref)
	if err != nil {
		return nil, fmt.Errorf("template %q: %w", ref, err)
	}
	return t, nil
}

func (r *reader) readTemplate(ref string) (*template, error) {
	if t, known := r.templates[ref]; t != nil {
		return t, nil
	} else if known || r.nesting >= MaxDepth {
		return nil, errors.New("it includes itself; detach its object from the template")
	}
	r.templates[ref] = nil
	r.nesting++
	defer func() { r.nesting-- }()

	root, err := r.open(ref, "template")
	if err != nil {
		return nil, err
	}
	object := root.child("object")
	if object == nil {
		return nil, errors.New("it has no object; save it again from Tiled")
	}
	t, err := r.readObject(object, path.Dir(ref))
	if err != nil {
		return nil, err
	}
	if t.GID != 0 && t.tiles == nil {
		if root.child("tileset") == nil {
			return nil, errors.New("its object is a tile, but it has no tileset; save it again from Tiled")
		}
		t.tiles = &templateTiles{template: ref, element: root.child("tileset")}
	}
	r.templates[ref] = t
	return t, nil
}

// adopt returns the map's number for a template's tile, adding the tileset if it is new.
func (r *reader) adopt(tiles *templateTiles, gid GID) (GID, error) {
	f, folder := fields{element: tiles.element}, path.Dir(tiles.template)
	id := int(gid&^Flags) - f.whole("firstgid", 1, 1, highestID)
	if source := f.attr("source"); tiles.set == nil && source != "" {
		tiles.set = r.external[r.locate(folder, source)]
	}
	if tiles.set == nil && f.err == nil {
		tiles.set, f.err = r.addTileset(tiles.element, folder, max(r.tiles.end, 1))
	}
	if f.err == nil {
		if tile := r.Tile(tiles.set.First + GID(id)); tile != nil && tile.Tileset == tiles.set && tile.ID == id {
			return tiles.set.First + GID(id) | gid&Flags, nil
		}
		f.err = fmt.Errorf("tile id %d is out of range: its tileset does not have it; save the template again from Tiled", gid&^Flags)
	}
	return 0, fmt.Errorf("template %q: %w", tiles.template, f.err)
}

// inherit counts what it copies, as many objects times many properties can fill the memory.
func (r *reader) inherit(own, base Properties) (Properties, error) {
	if len(own) > 0 && len(base) > 0 {
		r.inherited += own.count() + base.count()
		if r.inherited > MaxElements {
			return nil, fmt.Errorf("the map's objects inherit more than the limit of %d properties; split it", MaxElements)
		}
	}
	return own.over(base), nil
}

func (p Properties) count() int {
	count := len(p)
	for _, property := range p {
		count += property.Members.count()
	}
	return count
}
