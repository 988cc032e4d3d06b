package tilemap

import (
	"cmp"
	"image/color"
	"iter"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/internal/format/tiled"
)

// ObjectLayer is a layer whose children are objects.
type ObjectLayer struct {
	Layer
	objects []*Object
}

func (m *Map) newObjectLayer(spec *tiled.Layer) *ObjectLayer {
	l := new(ObjectLayer)
	l.init(m, spec)
	for _, object := range m.source.fromTheBack(spec) {
		o := m.newObject(object, m.source.fromLayer(spec))
		o.layer = &l.Layer
		l.AddChild(o)
		l.objects = append(l.objects, o)
	}
	m.objects = append(m.objects, l.objects...)
	return l
}

// fromTheBack returns a layer's objects as the editor draws them. On an isometric map, an
// object's own y does not say how low it is on the screen.
func (s *source) fromTheBack(l *tiled.Layer) []*tiled.Object {
	if !l.TopDown {
		return l.Objects
	}
	toPixels := s.Projection()
	return slices.SortedStableFunc(slices.Values(l.Objects), func(a, b *tiled.Object) int {
		return cmp.Compare(toPixels.Apply(a.Position).Y, toPixels.Apply(b.Position).Y)
	})
}

// Objects is [Map.Objects] for this layer.
func (l *ObjectLayer) Objects() iter.Seq[*Object] { return where(l.objects, nil) }

// Object is an object of a map, as a node. Its position is the point that Tiled gives, such
// as the top left corner of a rectangle or the bottom left of a tile, and its content size
// and anchor fit its outline, so BoundingBox is where it lies. A tile object draws its tile;
// the other kinds draw nothing.
type Object struct {
	node.Node
	owner  *Map
	layer  *Layer
	source *source
	spec   *tiled.Object
	// toNode takes the spec's corners to the object's own space.
	toNode geom.Affine
}

// ObjectKind is the form of an object.
type ObjectKind uint8

// The kinds of object.
const (
	RectangleObject = ObjectKind(tiled.Rectangle)
	EllipseObject   = ObjectKind(tiled.Ellipse)
	CapsuleObject   = ObjectKind(tiled.Capsule)
	PointObject     = ObjectKind(tiled.Point)
	PolygonObject   = ObjectKind(tiled.Polygon)
	PolylineObject  = ObjectKind(tiled.Polyline)
	TextObject      = ObjectKind(tiled.TextBox)
	TileObject      = ObjectKind(tiled.TileObject)
)

func (m *Map) newObject(spec *tiled.Object, fromLayer geom.Affine) *Object {
	o := &Object{owner: m, source: m.source, spec: spec}
	upright := m.source.Slant(spec).Then(geom.Scaling(1, -1))
	box := boundsOf(spec.Corners(upright))
	anchor := geom.V(fraction(-box.X, box.W), fraction(-box.Y, box.H))
	o.SetContentSize(box.Size())
	o.SetAnchor(anchor)
	o.toNode = upright.Then(geom.Translation(o.AnchorInPoints()))

	o.SetPosition(fromLayer.Apply(m.source.Projection().Apply(spec.Position)))
	o.SetRotation(spec.Rotation)
	o.SetName(spec.Name)
	o.SetVisible(spec.Visible)
	o.SetOpacity(spec.Opacity)
	if spec.Shape == tiled.TileObject {
		node.SetDrawer(o, &objectDrawer{object: o})
	}
	return o
}

func fraction(part, whole float64) float64 {
	if whole < 1e-9 {
		return 0
	}
	return part / whole
}

func boundsOf(points []geom.Vec) geom.Rect {
	if len(points) == 0 {
		return geom.Rect{}
	}
	low, high := points[0], points[0]
	for _, p := range points {
		low, high = geom.V(min(low.X, p.X), min(low.Y, p.Y)), geom.V(max(high.X, p.X), max(high.Y, p.Y))
	}
	return geom.R(low.X, low.Y, high.X-low.X, high.Y-low.Y)
}

// ID returns the object's id in Tiled, or 0 in a file from before objects had them.
func (o *Object) ID() int { return o.spec.ID }

// Map returns the map that the object is of.
func (o *Object) Map() *Map { return o.owner }

// Kind returns the object's form.
func (o *Object) Kind() ObjectKind { return ObjectKind(o.spec.Shape) }

// Class returns the class, which older Tiled calls the type. Without one of its own, an
// object has that of its template or its tile.
func (o *Object) Class() string { return o.spec.Class }

// Properties returns the object's custom properties, over those of its template and its tile.
func (o *Object) Properties() Properties { return Properties{o.spec.Properties, o.owner} }

// Tile returns the tile of a tile object, with its flags, or else 0.
func (o *Object) Tile() Tile { return Tile(o.spec.GID) }

// Points returns the outline where the object now lies, in its parent's space: the points of
// a polygon or polyline in their order, four corners, or many round a curve.
func (o *Object) Points() []geom.Vec { return o.spec.Corners(o.toNode.Then(o.ToParent())) }

// Text is what a text object says, and how. Package label can show it.
type Text struct {
	Text string
	// Font is the name of a font family, and Size its height in points.
	Font                               string
	Size                               float64
	Color                              color.Color
	Bold, Italic, Underline, Strikeout bool
	// Wrap says to break lines at the object's width.
	Wrap bool
	// Align is where in the object the text lies: 0, 0.5 or 1 from the left, and from the top.
	Align geom.Vec
}

// Text returns the content of a text object, or else the zero Text.
func (o *Object) Text() Text {
	if o.spec.Text == nil {
		return Text{}
	}
	return Text(*o.spec.Text)
}
