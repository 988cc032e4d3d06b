package ui

import (
	"cmp"
	"image/color"
	"math"

	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
)

// art is a drawing of parts. Those of a skin are pictures and shapes by turns, so each has a
// node beneath the drawing, to keep their order. A theme with no skin needs none.
type art struct {
	*shape.Drawing
	look     *look
	pictures []*sprite.NinePatch
	layers   []*shape.Drawing
	// These count what has been used since begin.
	usedPictures, usedLayers int
	top                      *shape.Drawing // the layer for the next shape, or nil

	// These say what the parts drawn since begin have for their state.
	sound         *audio.Sound
	looksDisabled bool
}

func newArt() *art {
	a := &art{Drawing: shape.NewDrawing(), look: defaultLook}
	a.SetInternal(true)
	return a
}

// begin clears the art, to draw it again in a look.
func (a *art) begin(l *look) {
	a.Clear()
	for _, picture := range a.pictures[:a.usedPictures] {
		picture.SetVisible(false)
	}
	for _, layer := range a.layers[:a.usedLayers] {
		layer.Clear()
	}
	a.look, a.usedPictures, a.usedLayers, a.top = l, 0, 0, nil
	a.sound, a.looksDisabled = nil, false
}

func (a *art) nextZ() int { return math.MinInt32 + a.usedPictures + a.usedLayers }

// shapes returns the drawing on which a shape lies over the parts so far.
func (a *art) shapes() *shape.Drawing {
	if len(a.look.parts) == 0 {
		return a.Drawing
	}
	if a.top == nil {
		if a.usedLayers == len(a.layers) {
			layer := shape.NewDrawing()
			layer.SetInternal(true)
			a.AddChild(layer)
			a.layers = append(a.layers, layer)
		}
		a.top = a.layers[a.usedLayers]
		a.top.SetLocalZ(a.nextZ())
		a.usedLayers++
	}
	return a.top
}

// part draws a part, and reports whether the theme has a shape for it.
func (a *art) part(part Part, state State, r geom.Rect) (drawn bool) {
	p := a.look.parts[part]
	if p == nil {
		return false
	}
	l := &p.in[state]
	a.sound = cmp.Or(a.sound, l.Sound)
	a.looksDisabled = a.looksDisabled || p.looksDisabled
	if l.Hidden || r.Empty() {
		return l.hasShape()
	}
	r = a.look.snapRect(outset(r, l.Outset))
	if l.Fill != nil {
		a.fill(r, l.Radius, l.Fill)
	}
	if width := cmp.Or(l.StrokeWidth, 1); l.Stroke != nil && !r.Empty() {
		a.shapes().RoundedRect(r.Inset(width/2), max(l.Radius-width/2, 0), shape.Style{Stroke: l.Stroke, Width: width})
	}
	if l.Frame != nil && !r.Empty() {
		a.picture(l, p.marked[state], r)
	}
	return l.hasShape()
}

// plate draws a part, which is a rounded rectangle unless the theme has a shape for it.
func (a *art) plate(part Part, state State, r geom.Rect, radius float64, usual color.Color) {
	if !a.part(part, state, r) {
		a.fill(r, radius, usual)
	}
}

func (a *art) fill(r geom.Rect, radius float64, c color.Color) {
	if !r.Empty() && c != nil {
		a.shapes().RoundedRect(a.look.snapRect(r), radius, shape.Style{Fill: c})
	}
}

func (a *art) picture(l *Look, marked bool, r geom.Rect) {
	if a.usedPictures == len(a.pictures) {
		picture := sprite.NewNinePatch(nil)
		picture.SetAnchor(geom.Vec{})
		picture.SetInternal(true)
		a.AddChild(picture)
		a.pictures = append(a.pictures, picture)
	}
	picture := a.pictures[a.usedPictures]
	picture.SetLocalZ(a.nextZ())
	a.usedPictures++
	a.top = nil

	picture.SetVisible(true)
	picture.SetFrame(l.Frame)
	if marked && l.Borders == (geom.Insets{}) {
		picture.ResetInsets()
	} else {
		picture.SetInsets(l.Borders)
	}
	picture.SetFilter(render.FilterDefault)
	if a.look.Pixelated {
		picture.SetFilter(render.FilterPixel)
	}
	picture.SetColor(l.Tint)
	picture.SetPosition(r.Min())
	picture.SetContentSize(r.Size())
}

// arrow draws a chevron whose tip is at a point, and which reaches back and aside by a unit.
func (a *art) arrow(part Part, state State, tip, toward geom.Vec, unit float64, usual color.Color) {
	back, aside := toward.Mul(-unit), geom.V(toward.Y, toward.X).Mul(unit)
	size := a.look.sizeOf(part, geom.Size{W: 2 * unit, H: 2 * unit})
	if !a.part(part, state, around(tip.Add(back.Mul(0.5)), size)) {
		points := [...]geom.Vec{tip.Add(back).Add(aside), tip, tip.Add(back).Sub(aside)}
		a.shapes().Polyline(points[:], shape.Style{Stroke: usual, Width: a.look.scaled(2), Round: true})
	}
}

func around(center geom.Vec, size geom.Size) geom.Rect {
	return geom.R(center.X-size.W/2, center.Y-size.H/2, size.W, size.H)
}

func outset(r geom.Rect, by geom.Insets) geom.Rect {
	return geom.R(r.X-by.Left, r.Y-by.Bottom, r.W+by.Left+by.Right, r.H+by.Top+by.Bottom)
}

func inset(r geom.Rect, by geom.Insets) geom.Rect {
	return outset(r, geom.Insets{Left: -by.Left, Top: -by.Top, Right: -by.Right, Bottom: -by.Bottom})
}

func padded(size geom.Size, by geom.Insets) geom.Size { return outset(size.Rect(), by).Size() }

func sideInsets(sides, ends float64) geom.Insets {
	return geom.Insets{Left: sides, Right: sides, Top: ends, Bottom: ends}
}
