package quest

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
)

// newMinimap returns a picture of the level with a pixel to a cell, and dots for the hero and what is worth a visit.
func (l *level) newMinimap() node.Noder {
	columns, rows := l.walls.GridSize()
	plan := image.NewNRGBA(image.Rect(0, 0, columns+2, rows+2))
	draw.Draw(plan, plan.Rect, image.NewUniform(render.Hex(0xb0784c)), image.Point{}, draw.Src)
	ground := render.Hex(0x68658c)
	if l.place == "Village" {
		ground = render.Hex(0x2f7250)
	}
	for i := range columns * rows {
		cell, tint := tilemap.Cell{X: i % columns, Y: i / columns}, ground
		if l.walls.Value(cell) != 0 {
			tint = ink
		}
		plan.SetNRGBA(cell.X+1, cell.Y+1, tint)
	}
	chart := named("minimap", sprite.New(texture.FromImage(plan)))
	mark := func(n node.Noder, tint color.Color, shown func() bool) {
		dot := node.AddAt(chart, shape.NewRect(geom.Size{W: 2, H: 2}, tint), geom.Vec{})
		dot.ScheduleUpdate(2, func(float64) {
			at := n.AsNode().Position().Mul(1 / l.walls.CellSize().W)
			dot.SetPosition(geom.V(math.Round(at.X), math.Round(at.Y)))
			dot.SetVisible(shown())
		})
	}
	for _, g := range l.glooms {
		mark(g, blood, func() bool { return g.health > 0 && g.agent != nil })
	}
	for _, t := range l.things {
		mark(t, gold, t.wanted)
	}
	mark(l.hero, cream, func() bool { return true })
	return chart
}
