package game

import (
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics/rigid"
)

// toys is the crates, balls and ropes. They tumble in a rigid-body world of their own, where
// a stand-in for the hero knocks them about, so they never get in the hero's way.
type toys struct {
	level *level
	world *rigid.World
}

func (l *level) addToys() {
	t := toys{l, rigid.NewWorld(l.island, rigid.Options{Gravity: geom.V(0, -0.6*gravity), SleepAfter: 0.5})}
	t.world.AddStatic(l.island, l.terrain()...)
	for o := range l.island.Objects() {
		switch o.Class() {
		case "crate":
			t.addCrate(o.Position().Add(geom.V(0, 16)))
		case "ball":
			t.addBall(o.Position().Add(geom.V(0, 18)))
		case "rope":
			t.addRope(path(o))
		}
	}
	t.addStandIn()
}

func (t toys) addCrate(at geom.Vec) {
	wood := collide.Box(geom.R(0, 0, 32, 32))
	wood.Friction = new(0.5)
	t.add("crate", at, wood).SetMass(1)
}

func (t toys) addBall(at geom.Vec) *rigid.Body {
	rubber := collide.Circle(geom.V(18, 18), 17)
	rubber.Friction, rubber.Bounce = new(0.6), new(0.7)
	ball := t.add("ball", at, rubber)
	ball.SetMass(0.5)
	ball.SetDamping(airDrag)
	return ball
}

// addRope hangs a ball on a chain of links.
func (t toys) addRope(hook, by geom.Vec) {
	const pitch = 14      // points from joint to joint
	var above *rigid.Body // nil stands for the world
	for range int(by.Len() / pitch) {
		link := t.add("link", hook.Add(geom.V(0, -pitch/2)), collide.Box(geom.R(0, 0, 8, 16)))
		link.SetMass(0.2)
		rigid.Pin(link, above, hook)
		above, hook = link, hook.Add(geom.V(0, -pitch))
	}
	rigid.Pin(t.addBall(hook.Add(geom.V(0, -16))), above, hook)
}

const airDrag, waterDrag = 0.4, 5

// add adds a toy that makes a noise when it is struck, and floats.
func (t toys) add(frame string, at geom.Vec, outline collide.Shape) *rigid.Body {
	l := t.level
	toy := node.AddAt(l.things, l.game.art.sprite(frame), at)
	toy.SetName(frame)
	body := t.world.AddDynamic(toy, outline)

	wet := 0 // the shapes of water that it touches
	soak := func(c *rigid.Contact, change int) {
		if c.OtherShape.Name != "water" {
			return
		}
		wet += change
		if wet > 0 {
			body.SetGravityScale(-0.4)
			body.SetDamping(waterDrag)
		} else {
			body.SetGravityScale(1)
			body.SetDamping(airDrag)
		}
	}
	body.OnContactEnd(func(c *rigid.Contact) { soak(c, -1) })
	body.OnContactBegin(func(c *rigid.Contact) {
		soak(c, 1)
		if loudness := c.Speed/400 - c.Point.Dist(l.hero.Position())/1000; loudness > 0.2 && !c.OtherShape.Sensor {
			l.game.soundWith("knock", audio.PlayOptions{Volume: new(min(loudness, 1))})
		}
	})
	return body
}

// addStandIn adds a heavy disc that chases the hero. It is low and round, so that what it
// hits flies up.
func (t toys) addStandIn() {
	h := t.level.hero
	disc := collide.Circle(geom.V(0, 15), 14)
	disc.Bounce = new(1.0)
	body := t.world.AddDynamic(node.AddAt(t.level.things, node.New(), h.Position()), disc)
	body.SetMass(20)
	body.SetGravityScale(0)
	body.SetFixedRotation(true)
	h.ScheduleUpdate(-1, func(float64) {
		if body.Position().Dist(h.Position()) > 40 {
			body.Teleport(h.Position())
		}
		body.SetVelocity(h.body.Velocity().Add(h.Position().Sub(body.Position()).Mul(20)))
	})
}
