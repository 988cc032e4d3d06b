package tilemap

import (
	"image"
	"image/color"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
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
	byID    map[int]*Object // made when it is first needed
	filter  render.Filter
	seconds float64 // that its tiles have been animated for
	looks   lookCache

	hasFilter            bool // the game has set it
	animating, following bool
	reloadUntold         bool
	onReload             event.List[func()]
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
			asset.OnReload(loader, m, (*Map).refresh)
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
func (m *Map) Properties() Properties { return Properties{m.source.Properties, m} }

// Background returns the background colour, or nil if there is none. The map does not draw
// it: give it to [node.Camera.SetBackground].
func (m *Map) Background() color.Color { return m.source.Background }

// SetFilter sets how the map's pictures are sampled. At first it is [render.FilterNearest], which
// shows no seams on any map, or [render.FilterPixel] if the game or a texture has that.
// [render.FilterLinear] suits painted art, but tiles that
// meet along a see-through edge, as isometric ones do, can then show a faint line there.
func (m *Map) SetFilter(filter render.Filter) { m.filter, m.hasFilter = filter, true }
