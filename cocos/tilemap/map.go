package tilemap

import (
	"image"
	"image/color"
	"iter"
	"slices"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/host"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/format/tiled"
)

// Map is a node whose children are the layers of a Tiled map, with the local Z 0, 1, 2 and
// so on from the back. Its content size is the map's declared size, and its colour tints them.
type Map struct {
	node.Node
	data    *Data
	source  *source
	layers  []*Layer
	objects []*Object
	filter  render.Filter
	seconds float64 // that its tiles have been animated for
	looks   lookCache

	animating, following bool
}

// Orientation is the way that the cells of a map are laid out.
type Orientation uint8

// The orientations.
const (
	Orthogonal = Orientation(tiled.Orthogonal)
	Isometric  = Orientation(tiled.Isometric)
	Staggered  = Orientation(tiled.Staggered)
	Hexagonal  = Orientation(tiled.Hexagonal)
)

// String returns Tiled's word for the orientation, such as "isometric".
func (o Orientation) String() string { return tiled.Orientation(o).String() }

// New returns a map as its file describes it. If the file is reloaded, as under package
// asset/watch, the map's layers take the new tiles; its objects stay as the game has them.
func New(data *Data) *Map {
	must.Have("tilemap: New", data != nil && data.source != nil, "data")
	m := &Map{data: data, filter: render.FilterNearest}
	m.SetCascadeColor(true)
	m.take(data.source)
	m.addLayers(&m.Node, m.source.Layers)
	m.OnEnter(func() {
		if loader := m.Scene().Services().Assets; !m.following && loader.ExpectsReloads() {
			m.following = true
			asset.OnReload(host.Key{}, loader, m, (*Map).refresh)
		}
		m.refresh()
	})
	return m
}

func (m *Map) take(s *source) {
	m.source, m.looks = s, lookCache{}
	m.SetContentSize(s.size)
	if s.Animated && !m.animating {
		m.animating = true
		m.ScheduleUpdate(0, func(dt float64) { m.seconds += dt })
	}
}

// Orientation returns how the cells are laid out.
func (m *Map) Orientation() Orientation { return Orientation(m.source.Orientation) }

// GridSize returns the declared size in cells. An infinite map may have tiles beyond it.
func (m *Map) GridSize() (columns, rows int) { return m.source.Size.X, m.source.Size.Y }

// CellSize returns the width and height of a cell. Tiles may be larger.
func (m *Map) CellSize() geom.Size {
	return geom.Size{W: float64(m.source.CellSize.X), H: float64(m.source.CellSize.Y)}
}

// Infinite reports whether cells may lie outside the declared size, and below zero.
func (m *Map) Infinite() bool { return m.source.Infinite }

// Bounds returns the rectangle round the cells, which suits a camera's bounds. For an infinite
// map that is the blocks of 16×16 cells that have held a tile.
func (m *Map) Bounds() geom.Rect {
	if !m.Infinite() {
		return m.source.size.Rect()
	}
	var cells image.Rectangle
	for _, l := range m.layers {
		if tiles, ok := l.Self().(*TileLayer); ok {
			cells = cells.Union(tiles.cells.Bounds())
		}
	}
	return m.source.toNode.Bounds(m.source.Extent(cells))
}

// Class returns the class that the map was given in Tiled, or "".
func (m *Map) Class() string { return m.source.Class }

// Properties returns the map's own custom properties.
func (m *Map) Properties() Properties { return Properties{m.source.Properties} }

// Background returns the background colour, or nil if there is none. The map does not draw
// it: give it to [node.Camera.SetBackground].
func (m *Map) Background() color.Color { return m.source.Background }

// SetFilter sets how the map's pictures are sampled. At first it is [render.FilterNearest],
// which shows no seams on any map. [render.FilterLinear] suits painted art, but tiles that
// meet along a see-through edge, as isometric ones do, can then show a faint line there.
func (m *Map) SetFilter(filter render.Filter) { m.filter, m.looks = filter, lookCache{} }

// Layers yields the layers that the map was made with, from the back, each group before
// what it holds. [node.Node.Self] gives the [TileLayer] or [ObjectLayer] that one is part of.
func (m *Map) Layers() iter.Seq[*Layer] { return slices.Values(m.layers) }

// Layer returns the first layer of any kind with a name, or nil.
func (m *Map) Layer(name string) *Layer {
	return first(m.Layers(), func(l *Layer) bool { return l.Name() == name })
}

// TileLayer returns the first tile layer with a name, or nil.
func (m *Map) TileLayer(name string) *TileLayer { return layerOf[*TileLayer](m, name) }

// ObjectLayer returns the first object layer with a name, or nil.
func (m *Map) ObjectLayer(name string) *ObjectLayer { return layerOf[*ObjectLayer](m, name) }

func layerOf[T node.Noder](m *Map, name string) (found T) {
	for _, l := range m.layers {
		if typed, ok := l.Self().(T); ok && l.Name() == name {
			return typed
		}
	}
	return found
}

// Objects yields the objects of every layer, in the order that they were drawn at first. An
// object that has been removed from its parent is left out, here and in every lookup. The
// loop may remove objects.
func (m *Map) Objects() iter.Seq[*Object] { return where(m.objects, nil) }

// ObjectsOfClass is [Map.Objects] for those of one class.
func (m *Map) ObjectsOfClass(class string) iter.Seq[*Object] {
	return where(m.objects, func(o *Object) bool { return o.Class() == class })
}

// Object returns the first object with a name, or nil.
func (m *Map) Object(name string) *Object {
	return first(m.Objects(), func(o *Object) bool { return o.Name() == name })
}

// ObjectByID returns the object with an id, such as a property of the type object holds, or
// nil. No object has the id 0.
func (m *Map) ObjectByID(id int) *Object {
	return first(m.Objects(), func(o *Object) bool { return o.ID() == id && id != 0 })
}

func first[T any](all iter.Seq[*T], wanted func(*T) bool) *T {
	for item := range all {
		if wanted(item) {
			return item
		}
	}
	return nil
}

// where yields the objects that have a parent and, unless wanted is nil, are wanted.
func where(objects []*Object, wanted func(*Object) bool) iter.Seq[*Object] {
	return func(yield func(*Object) bool) {
		for _, o := range objects {
			if o.Parent() != nil && (wanted == nil || wanted(o)) && !yield(o) {
				return
			}
		}
	}
}
