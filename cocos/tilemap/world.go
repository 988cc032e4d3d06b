package tilemap

import (
	"iter"
	"path"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/internal/format/tiled"
)

// World is one of Tiled's .world files: where some maps lie beside each other. It loads none of them.
type World struct {
	_ grow.Room

	Maps []WorldMap
}

// WorldMap is a map of a world.
type WorldMap struct {
	// File is from the root of the assets, ready to load.
	File string
	// Bounds is where it lies, with y up from the world's origin.
	Bounds geom.Rect
}

// WorldKind loads a world, whose maps may be listed or found by patterns.
var WorldKind = &asset.Kind[*World]{
	Name:   "world",
	Decode: decodeWorld,
	Update: func(current, fresh *World) { current.Maps = fresh.Maps },
}

// LoadWorld returns a world at once, as [Load] does a map.
func LoadWorld(loader *asset.Loader, name string) (*World, error) {
	return asset.Load(loader, WorldKind, name)
}

func decodeWorld(file *asset.File) (*World, error) {
	listed, err := tiled.ReadWorld(file)
	w := new(World)
	for _, m := range listed {
		bounds := geom.R(float64(m.Area.Min.X), float64(-m.Area.Max.Y), float64(m.Area.Dx()), float64(m.Area.Dy()))
		w.Maps = append(w.Maps, WorldMap{path.Join(path.Dir(file.Path()), m.Ref), bounds})
	}
	return w, err
}

// In yields the maps that overlap an area, such as one round what a camera shows.
func (w *World) In(area geom.Rect) iter.Seq[WorldMap] {
	return func(yield func(WorldMap) bool) {
		for _, m := range w.Maps {
			if m.Bounds.Overlaps(area) && !yield(m) {
				return
			}
		}
	}
}

// Load returns the map, at its place in the world.
func (w WorldMap) Load(loader *asset.Loader) (*Map, error) {
	m, err := Load(loader, w.File)
	if err == nil {
		m.SetPosition(geom.V(w.Bounds.X, w.Bounds.Max().Y-m.ContentSize().H))
	}
	return m, err
}
