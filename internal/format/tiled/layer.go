package tiled

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
)

// LayerKind is what a layer holds.
type LayerKind uint8

// The kinds, in the order of layerTags.
const (
	TileLayer LayerKind = iota
	ObjectLayer
	ImageLayer
	GroupLayer
)

var layerTags = []string{"layer", "objectgroup", "imagelayer", "group"}

// Layer is a layer of any kind. Only its Offset takes in the groups that hold it.
type Layer struct {
	Kind        LayerKind
	ID          int
	Name, Class string
	Properties  Properties
	Visible     bool
	Opacity     float64
	Tint        color.Color // or nil
	Offset      geom.Vec
	Parallax    geom.Vec
	Mode        Mode

	Cells *Cells
	Reach geom.Rect // of its tiles, from the anchors of their cells

	Objects []*Object   // in the order that tmxrasterizer draws them
	TopDown bool        // the editor draws the lower of two objects in front
	Color   color.Color // that the editor outlines them in, or nil

	Image            Image
	RepeatX, RepeatY bool

	Layers []*Layer

	Built // what no Tiled file has
}

func (r *reader) readLayers(parent *element, offset geom.Vec) ([]*Layer, error) {
	var layers []*Layer
	for _, e := range parent.children {
		kind := slices.Index(layerTags, e.name)
		if kind < 0 {
			continue
		}
		l := &Layer{Kind: LayerKind(kind), Name: e.attr("name"), Class: e.attr("class"), Offset: offset}
		if err := r.readLayer(e, l); err != nil {
			return nil, fmt.Errorf("layer %q: %w", l.Name, err)
		}
		layers = append(layers, l)
	}
	return layers, nil
}

func (r *reader) readLayer(e *element, l *Layer) (err error) {
	f := fields{element: e}
	l.ID = f.whole("id", 0, 0, math.MaxInt32)
	l.Visible, l.Opacity = f.flag("visible", true), f.opacity()
	l.Tint, l.Mode = f.color("tintcolor"), Mode(f.choice("mode", modeNames...))
	l.Parallax = geom.V(f.number("parallaxx", 1, -1000, 1000), f.number("parallaxy", 1, -1000, 1000))
	own := f.vec("offsetx", "offsety")
	if l.Kind == ImageLayer && e.attr("offsetx") == "" && e.attr("offsety") == "" {
		own = f.vec("x", "y") // as it was written before Tiled 0.15
	}
	l.Offset = l.Offset.Add(own)
	if l.Properties, err = r.readProperties(e, "."); err != nil {
		return err
	}

	switch l.Kind {
	case TileLayer:
		err = r.readCells(e, l)
	case ObjectLayer:
		l.Color = f.color("color")
		l.Objects, err = r.readObjects(e, ".", true)
		l.TopDown = f.choice("draworder", "topdown", "index") == 0
		if l.TopDown {
			slices.SortStableFunc(l.Objects, func(a, b *Object) int { return cmp.Compare(a.Position.Y, b.Position.Y) })
		}
	case ImageLayer:
		l.RepeatX, l.RepeatY = f.flag("repeatx", false), f.flag("repeaty", false)
		l.Image, err = r.readImage(e.child("image"), ".")
	case GroupLayer:
		l.Layers, err = r.readLayers(e, l.Offset)
	}
	return cmp.Or(f.err, err)
}

func (f *fields) opacity() float64 { return min(max(f.pixels("opacity", 1), 0), 1) }
