package main

import (
	"image/color"
	"math/rand/v2"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
)

var ink, stone = render.Hex(0x3a2a22), render.Hex(0xc3c7cf)

func inked(fill color.Color) shape.Style { return shape.Style{Fill: fill, Stroke: ink, Width: 1.5} }

func drawLand() *shape.Drawing {
	d := shape.NewDrawing()
	d.Rect(geom.R(0, 0, 800, 480), shape.Style{Fill: render.Hex(0x7dbb5a)})
	random := rand.New(rand.NewPCG(1, 2))
	for range 70 {
		at := geom.V(800*random.Float64(), 480*random.Float64())
		d.Ellipse(at, geom.V(22, 9), shape.Style{Fill: render.Hex(0x74b253)})
		d.Circle(at.Add(geom.V(30, 14)), 2, shape.Style{Fill: render.Hex(0xfff6c9)})
	}
	d.Polyline(road, shape.Style{Stroke: render.Hex(0xa9844f), Width: 40, Round: true})
	d.Polyline(road, shape.Style{Stroke: render.Hex(0xe6cb94), Width: 34, Round: true})
	d.Rect(geom.R(712, 158, 56, 48), inked(stone))
	d.RoundedRect(geom.R(730, 158, 20, 30), 6, inked(ink))
	for _, x := range []float64{702, 758} {
		d.Rect(geom.R(x, 156, 20, 62), inked(stone))
		d.Polygon([]geom.Vec{{X: x - 4, Y: 218}, {X: x + 24, Y: 218}, {X: x + 10, Y: 242}}, inked(render.Hex(0xd9483b)))
	}
	return d
}

func drawTower(k kind) *shape.Drawing {
	d := shape.NewDrawing()
	d.Circle(geom.Vec{}, 17, inked(stone))
	d.RoundedRect(geom.R(0, -3-k.damage/4, 22, 6+k.damage/2), 2, inked(render.Hex(0x5b5f6b)))
	d.Circle(geom.Vec{}, 10, inked(k.color))
	return d
}

func drawSlime(skin color.Color) *shape.Drawing {
	d := shape.NewDrawing()
	d.Ellipse(geom.Vec{}, geom.V(13, 11), inked(skin))
	for _, x := range []float64{-4, 5} {
		d.Circle(geom.V(x, 2), 4, shape.Style{Fill: color.White})
		d.Circle(geom.V(x+1, 2), 2, shape.Style{Fill: ink})
	}
	return d
}

// puff shows a disc that fades away.
func (g *game) puff(at geom.Vec, radius float64, fill color.Color) {
	disc := node.AddAt(g.field, shape.NewCircle(radius, shape.Style{Fill: fill}), at)
	disc.SetOpacity(0.45)
	disc.RunAction(action.Sequence(action.FadeOut(0.4), action.RemoveSelf()))
}
