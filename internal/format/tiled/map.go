package tiled

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"iter"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
)

// The limits of a map, its tilesets and templates included.
const (
	MaxSide     = 1 << 16 // cells along a side, and from the origin of an infinite map
	MaxCells    = 1 << 26 // in all layers
	MaxTiles    = 1 << 19 // in all tilesets
	MaxTilesets = 1 << 12
	MaxTileSide = 1 << 14 // pixels
	MaxElements = 1 << 21 // objects, properties and so on, in one file
	MaxDepth    = 128     // of what lies inside what, in one file
	// maxPixels bounds every position and size, to keep arithmetic on them finite.
	maxPixels = 1 << 31
)

// Map is a map with everything that it refers to. Nothing changes it once it is read.
type Map struct {
	Grid
	Class          string
	Properties     Properties
	Background     color.Color // or nil
	ParallaxOrigin geom.Vec
	Tilesets       []*Tileset
	Layers         []*Layer // the outermost ones, from the back
	Animated       bool     // some tile is

	tiles tileTable
	pages int
}

// reader holds what is known while a map is read.
type reader struct {
	*Map
	file      *asset.File
	load      func(Picture) (image.Point, error)
	pictures  map[Picture]Image
	external  map[string]*Tileset
	templates map[string]*template // nil while it is being read
	located   map[string]string
	ownGIDs   GID // those from here on belong to tilesets that only templates use
	tileCount int
	cellCount int
	inherited int // properties that objects have copied
	nesting   int // of templates
	unpacker  unpacker
}

func newReader(file *asset.File, load func(Picture) (image.Point, error)) *reader {
	return &reader{
		Map: new(Map), file: file, load: load,
		pictures: map[Picture]Image{}, external: map[string]*Tileset{},
		templates: map[string]*template{}, located: map[string]string{},
	}
}

// Is reports whether data is a map, as opposed to a tileset or any other file.
func Is(data []byte) bool { return rootName(data) == "map" }

// Read reads a map, with its tilesets and templates. It has load fetch each picture once, in
// the order of their indices. Errors name the layer, tileset or template, and the loader adds
// the map's own file.
func Read(file *asset.File, load func(Picture) (size image.Point, err error)) (*Map, error) {
	root, err := parse(file.Data(), "map")
	if err != nil {
		return nil, err
	}
	r := newReader(file, load)
	defer r.unpacker.close()
	if err := r.readHeader(root); err != nil {
		return nil, err
	}
	for e := range root.all("tileset") {
		if err := r.readOwnTileset(e); err != nil {
			return nil, err
		}
	}
	r.ownGIDs = r.tiles.end
	if r.Layers, err = r.readLayers(root, geom.Vec{}); err != nil {
		return nil, err
	}
	return r.Map, nil
}

func (r *reader) readHeader(e *element) (err error) {
	f := fields{element: e}
	r.Orientation = Orientation(f.choice("orientation", orientationNames...))
	r.Infinite = f.flag("infinite", false)
	r.Size = image.Pt(f.whole("width", 0, 0, MaxSide), f.whole("height", 0, 0, MaxSide))
	r.CellSize = image.Pt(f.needed("tilewidth", 1, MaxTileSide), f.needed("tileheight", 1, MaxTileSide))
	order := f.choice("renderorder", "right-down", "right-up", "left-down", "left-up")
	r.Upwards, r.Leftwards = order&1 != 0, order&2 != 0
	if r.Orientation == Staggered || r.Orientation == Hexagonal {
		r.StaggerX = f.choice("staggeraxis", "y", "x") == 1
		r.StaggerEven = f.choice("staggerindex", "odd", "even") == 1
		if min(r.CellSize.X, r.CellSize.Y) < 2 {
			f.fail(errors.New("its cells are too small to stagger; make them at least 2 pixels a side"))
		}
	}
	if r.Orientation == Hexagonal {
		r.HexSide = f.whole("hexsidelength", 0, 0, MaxTileSide)
	}
	r.Class = e.attr("class")
	r.Background = f.color("backgroundcolor")
	r.ParallaxOrigin = f.vec("parallaxoriginx", "parallaxoriginy")
	if f.err != nil {
		return f.err
	}
	if area := int64(r.Size.X) * int64(r.Size.Y); !r.Infinite && area == 0 {
		return fmt.Errorf("it is %d×%d cells; give it a width and a height", r.Size.X, r.Size.Y)
	}
	r.Properties, err = r.readProperties(e, ".")
	return err
}

// AllLayers yields every layer from the back, each group before what it holds.
func (m *Map) AllLayers() iter.Seq[*Layer] {
	return func(yield func(*Layer) bool) { eachLayer(m.Layers, yield) }
}

func eachLayer(layers []*Layer, yield func(*Layer) bool) bool {
	for _, l := range layers {
		if !yield(l) || !eachLayer(l.Layers, yield) {
			return false
		}
	}
	return true
}

// Bytes returns about how much memory the cells and tiles take.
func (m *Map) Bytes() int64 {
	const bytesPerTile = 160
	return int64(m.pages)*pageCells*4 + int64(m.tiles.count)*bytesPerTile
}

// CellBounds returns the cells of the map: for an infinite one, the pages of its layers.
func (m *Map) CellBounds() image.Rectangle {
	if !m.Infinite {
		return image.Rectangle{Max: m.Size}
	}
	var bounds image.Rectangle
	for l := range m.AllLayers() {
		if l.Kind == TileLayer {
			bounds = bounds.Union(l.Cells.Bounds())
		}
	}
	if bounds.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return bounds
}
