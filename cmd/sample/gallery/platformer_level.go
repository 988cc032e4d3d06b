package gallery

import (
	"slices"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/shape"
)

func (p *platformer) buildLevel() {
	v := geom.V
	far := p.addDrawing(v(0, 0))
	far.Circle(v(690, 372), 30, shape.Style{Fill: opaque(0xe8ecf7)})
	far.Circle(v(682, 380), 6, shape.Style{Fill: opaque(0xd0d7ea)})
	far.Circle(v(700, 362), 4, shape.Style{Fill: opaque(0xd0d7ea)})
	far.Polygon([]geom.Vec{v(0, 0), v(0, 190), v(110, 280), v(230, 180), v(350, 250), v(500, 140), v(680, 270), v(800, 180), v(800, 0)}, shape.Style{Fill: opaque(0x2b3560)})
	far.Polygon([]geom.Vec{v(0, 0), v(0, 150), v(150, 110), v(300, 180), v(450, 90), v(600, 160), v(800, 110), v(800, 0)}, shape.Style{Fill: opaque(0x1f2748)})

	p.addGround(v(0, 80), v(130, 80), v(200, 130), v(260, 130), v(320, 80), v(360, 80))
	p.addGround(v(560, 80), v(800, 80))
	p.world.AddStatic(p, collide.Segment(v(0, 0), v(0, 2000)), collide.Segment(v(800, 0), v(800, 2000)))
	for _, at := range []geom.Vec{v(610, 170), v(610, 260), v(470, 300), v(200, 330)} {
		p.world.AddStatic(p.addPlank(at, 0xc98f55))
	}
	for _, trip := range [][2]geom.Vec{{v(402, 80), v(116, 0)}, {v(60, 165), v(0, 150)}, {v(335, 230), v(0, 100)}} {
		lift, deck := p.addPlank(trip[0], 0x5fb4f0)
		p.world.AddKinematic(lift, deck)
		lift.RunAction(action.RepeatForever(action.Yoyo(action.Sequence(
			action.Delay(0.3), action.Ease(action.MoveBy(1.6, trip[1]), ease.InOutSine), action.Delay(0.3)))))
	}
	p.addCrate(v(660, 80))
	p.addSpring(v(760, 80))
	for _, at := range []geom.Vec{v(165, 135), v(230, 156), v(460, 108), v(610, 196), v(760, 340), v(470, 326), v(200, 356), v(60, 350)} {
		p.addCoin(at)
	}
	p.showScore()
}

func (p *platformer) addDrawing(at geom.Vec) *shape.Drawing {
	d := shape.NewDrawing()
	d.SetPosition(at)
	p.AddChild(d)
	return d
}

// addGround fills the screen below a line. The world splits the outline where it is concave.
func (p *platformer) addGround(top ...geom.Vec) {
	outline := slices.Concat(top, []geom.Vec{geom.V(top[len(top)-1].X, 0), geom.V(top[0].X, 0)})
	ground := p.addDrawing(geom.Vec{})
	ground.Polygon(outline, shape.Style{Fill: opaque(0x4a3b45)})
	for i := range top {
		top[i].Y -= 5
	}
	ground.Polyline(top, shape.Style{Stroke: opaque(0x63b85a), Width: 10, Round: true})
	p.world.AddStatic(ground, collide.Polygon(outline...))
}

func (p *platformer) addPlank(top geom.Vec, rgb uint32) (*shape.Drawing, collide.Shape) {
	r, plank := geom.R(-40, -12, 80, 12), p.addDrawing(top)
	plank.RoundedRect(r, 5, shape.Style{Fill: opaque(rgb), Stroke: night, Width: 2})
	for _, x := range []float64{-30, 30} {
		plank.Circle(geom.V(x, -6), 1.5, shape.Style{Fill: night})
	}
	deck := collide.Box(r)
	deck.OneWay = true
	return plank, deck
}

func (p *platformer) addCrate(at geom.Vec) {
	r, crate := geom.R(-16, 0, 32, 32), p.addDrawing(at)
	crate.SetName("crate")
	crate.RoundedRect(r.Inset(1), 3, shape.Style{Fill: opaque(0xd9a066), Stroke: opaque(0x7a4f2a), Width: 3})
	crate.Line(r.Inset(3).Min(), r.Inset(3).Max(), shape.Style{Stroke: opaque(0x7a4f2a), Width: 3})
	wood := collide.Box(r)
	wood.Friction = new(0.4)
	body := p.world.AddDynamic(crate, wood)
	crate.ScheduleUpdate(0, func(float64) {
		if crate.Position().Y < -80 {
			crate.SetPosition(at.Add(geom.V(0, 420)))
			body.SetVelocity(geom.Vec{})
		}
	})
}

func (p *platformer) addSpring(at geom.Vec) {
	v, spring := geom.V, p.addDrawing(at)
	spring.Polyline([]geom.Vec{v(-9, 1), v(9, 4), v(-9, 8), v(9, 12)}, shape.Style{Stroke: mist, Width: 2.5, Round: true})
	spring.RoundedRect(geom.R(-18, 12, 36, 8), 4, shape.Style{Fill: opaque(0xf0626b)})
	// The pad is a node of its own, so that the spring can stretch without it.
	pad := p.addDrawing(at)
	p.world.AddStatic(pad, collide.Box(geom.R(-18, 0, 36, 20))).OnContactBegin(func(c *physics.Contact) {
		if c.Normal.Y < -0.5 {
			c.Other.SetVelocity(v(c.Other.Velocity().X, springSpeed))
			p.jumping = false
			spring.SetScaleXY(v(1, 1.7))
			spring.RunAction(action.Ease(action.ScaleTo(0.5, 1), ease.OutElastic))
		}
	})
}

func (p *platformer) addCoin(at geom.Vec) {
	coin := p.addDrawing(at)
	coin.Circle(geom.Vec{}, 8, shape.Style{Fill: gold, Stroke: opaque(0xd99a2b), Width: 2})
	coin.Line(geom.V(0, -3), geom.V(0, 3), shape.Style{Stroke: opaque(0xd99a2b), Width: 2, Round: true})
	coin.RunAction(action.RepeatForever(action.Yoyo(action.Ease(action.MoveBy(0.7, geom.V(0, 5)), ease.InOutSine))))
	p.coins++

	reach := collide.Circle(geom.Vec{}, 10)
	reach.Sensor = true
	p.world.AddKinematic(coin, reach).OnContactBegin(func(c *physics.Contact) {
		if c.Other != p.body {
			return
		}
		c.Body.Remove()
		p.collected++
		p.showScore()
		coin.RunAction(action.Sequence(
			action.Spawn(action.MoveBy(0.3, geom.V(0, 40)), action.ScaleTo(0.3, 1.6), action.FadeOut(0.3)),
			action.Call(coin.RemoveFromParent)))
	})
}
