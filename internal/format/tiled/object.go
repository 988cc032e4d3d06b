package tiled

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
)

// Shape is the form of an object.
type Shape uint8

// The shapes, in the order of shapeTags.
const (
	Rectangle Shape = iota
	Ellipse
	Capsule
	Point
	Polygon
	Polyline
	TextBox
	TileObject
)

var shapeTags = []string{Ellipse: "ellipse", "capsule", "point", "polygon", "polyline", "text"}

// Object is an object, with what it inherits from its template and its tile. On an
// isometric map its lengths run along the grid: see [Grid.Projection].
type Object struct {
	ID          int
	Name, Class string
	Properties  Properties
	Shape       Shape
	Position    geom.Vec
	Size        geom.Size
	Rotation    float64 // degrees clockwise, about the position
	Visible     bool
	Opacity     float64
	GID         GID
	Pivot       geom.Vec   // where a tile's position is, as fractions of its size from its top left
	Points      []geom.Vec // of a polygon or polyline, from the position
	Text        *Text
}

// Text is what a text object says, and how.
type Text struct {
	Text, Font                         string
	Size                               float64
	Color                              color.Color
	Bold, Italic, Underline, Strikeout bool
	Wrap                               bool
	Align                              geom.Vec // 0 for left or top, to 1 for right or bottom
}

// readObjects leaves out the tiles of objects unless withTiles, so that a collision shape
// cannot lead back to its own tileset.
func (r *reader) readObjects(parent *element, folder string, withTiles bool) ([]*Object, error) {
	var objects []*Object
	for e := range parent.all("object") {
		o, err := r.readInstance(e, folder, withTiles)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", strings.Join(strings.Fields(fmt.Sprintf("object %.20s %.60s", e.attr("id"), e.attr("name"))), " "), err)
		}
		objects = append(objects, o)
	}
	return objects, nil
}

func (r *reader) readInstance(e *element, folder string, withTiles bool) (*Object, error) {
	t, err := r.readObject(e, folder)
	if err != nil {
		return nil, err
	}
	o := &t.Object
	if o.GID&^Flags == 0 || !withTiles {
		o.GID = 0
		return o, nil
	}
	if t.tiles == nil {
		err = r.checkGID(o.GID)
	} else {
		o.GID, err = r.adopt(t.tiles, o.GID)
	}
	if err != nil {
		return nil, err
	}
	tile := r.Tile(o.GID)
	o.Shape, o.Pivot, o.Class = TileObject, r.pivot(tile.Tileset), cmp.Or(o.Class, tile.Class)
	o.Size = geom.Size{W: cmp.Or(o.Size.W, tile.Size().W), H: cmp.Or(o.Size.H, tile.Size().H)}
	o.Properties, err = r.inherit(o.Properties, tile.Properties)
	return o, err
}

// readObject reads what an element sets over what its template does.
func (r *reader) readObject(e *element, folder string) (*template, error) {
	t := &template{Object: Object{Visible: true, Opacity: 1}}
	if source := e.attr("template"); source != "" {
		base, err := r.template(r.locate(folder, source))
		if err != nil {
			return nil, err
		}
		*t = *base
	}
	f, o := fields{element: e}, &t.Object
	o.ID, o.Position = f.whole("id", 0, 0, math.MaxInt32), f.vec("x", "y")
	o.Name, o.Class = cmp.Or(e.attr("name"), o.Name), cmp.Or(e.attr("class"), e.attr("type"), o.Class)
	o.Size = geom.Size{W: cmp.Or(f.pixels("width", 0), o.Size.W), H: cmp.Or(f.pixels("height", 0), o.Size.H)}
	o.Rotation, o.Visible = f.pixels("rotation", o.Rotation), f.flag("visible", o.Visible)
	if e.attr("opacity") != "" {
		o.Opacity = f.opacity()
	}
	if gid := f.gid(); gid != 0 {
		o.GID, t.tiles = gid, nil
	}
	f.fail(o.readShape(e))
	own, err := r.readProperties(e, folder)
	f.fail(err)
	if f.err == nil {
		o.Properties, f.err = r.inherit(own, o.Properties)
	}
	return t, f.err
}

func (o *Object) readShape(e *element) (err error) {
	for shape := Ellipse; shape <= TextBox; shape++ {
		detail := e.child(shapeTags[shape])
		if detail == nil {
			continue
		}
		o.Shape, o.Points, o.Text = shape, nil, nil
		switch shape {
		case Polygon, Polyline:
			o.Points, err = readPoints(detail.attr("points"))
		case TextBox:
			o.Text, err = readText(detail)
		}
		return err
	}
	return nil
}

func readPoints(text string) ([]geom.Vec, error) {
	var points []geom.Vec
	for pair := range strings.FieldsSeq(text) {
		first, second, _ := strings.Cut(pair, ",")
		x, errX := strconv.ParseFloat(first, 64)
		y, errY := strconv.ParseFloat(second, 64)
		if errX != nil || errY != nil || !(math.Abs(x) <= maxPixels && math.Abs(y) <= maxPixels) {
			return nil, fmt.Errorf("it has the point %.40q; it must be two numbers, such as 16,-8", pair)
		}
		points = append(points, geom.V(x, y))
	}
	return points, nil
}

func readText(e *element) (*Text, error) {
	f := fields{element: e}
	t := &Text{
		Text: string(e.text), Font: cmp.Or(e.attr("fontfamily"), "sans-serif"),
		Size: f.number("pixelsize", 16, 0, MaxTileSide), Color: cmp.Or[color.Color](f.color("color"), color.NRGBA{A: 0xff}),
		Bold: f.flag("bold", false), Italic: f.flag("italic", false),
		Underline: f.flag("underline", false), Strikeout: f.flag("strikeout", false), Wrap: f.flag("wrap", false),
		Align: geom.V(float64(f.choice("halign", "left", "center", "right", "justify")%3)/2, float64(f.choice("valign", "top", "center", "bottom"))/2),
	}
	return t, f.err
}
