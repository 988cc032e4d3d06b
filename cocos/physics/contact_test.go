package physics_test

import (
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestContactBeginsStaysAndEnds(t *testing.T) { both(t, contactLife, contactLife) }

type crate struct{ *node.Node }

func contactLife[B body[B]](r *rig[B]) {
	r.SetGravity(down)
	floor, own, shape := r.floor(), &crate{node.New()}, box(20, 20)
	shape.Name = "wood"
	own.SetPosition(v(7, 55))
	b := r.AddDynamic(own, shape)
	r.scene.AddChild(own)
	var mine, its collide.Contact[B]
	b.OnContactBegin(func(c *collide.Contact[B]) {
		mine = *c
		r.near("the node's height in the callback", own.Position().Y, 10, 2.5)
	})
	floor.OnContactBegin(func(c *collide.Contact[B]) { its = *c })
	all, ofBody := count(r), count(b)
	r.run(1)
	if mine.Body != b || mine.Other != floor || mine.Shape.Name != "wood" || its.OtherShape.Name != "wood" || its.Other.Node() != own {
		r.Fatalf("contacts = %+v and %+v", mine, its)
	}
	r.nearVec("point", mine.Point, v(7, 0), 0.02)
	r.nearVec("normal", mine.Normal, v(0, 1), 1e-9)
	r.nearVec("the floor's normal", its.Normal, v(0, -1), 1e-9)
	r.near("speed", mine.Speed, 300, 10)
	r.near("stays", float64(all.stays), 0.7/step, 2)
	b.SetVelocity(v(0, 400))
	r.run(0.2)
	r.wantContacts(all, 1, 1)
	r.wantContacts(ofBody, 1, 1)
}

func TestRefusedContactPassesThrough(t *testing.T) { both(t, refusing, refusing) }

func refusing[B body[B]](r *rig[B]) {
	curtain, wall := r.AddStatic(r.at(50, 0), box(20, 100)), r.AddStatic(r.at(150, 0), box(20, 100))
	b := r.AddDynamic(r.at(0, 0), ball(5))
	b.SetVelocity(v(100, 0))
	b.OnContactBegin(func(c *collide.Contact[B]) { c.Refused = c.Other != wall })
	seen := count(curtain)
	r.run(1)
	r.near("position", b.Position().X, 100, 1e-6)
	r.run(1)
	r.near("position at the wall", b.Position().X, 135, 0.2)
	if *seen != (tally{1, 0, 1}) {
		r.Errorf("the curtain heard %+v, want a begin and an end", *seen)
	}
}

func TestFiltersChooseWhatMeets(t *testing.T) { both(t, filtering, filtering) }

func filtering[B body[B]](r *rig[B]) {
	wall := box(10, 1000)
	wall.Filter = collide.Filter{Category: 1 << 31, Mask: new(collide.Bits(1 | 2))}
	r.AddStatic(r.at(50, 0), wall)
	for i, c := range []struct {
		filter collide.Filter
		stops  bool
	}{{collide.Filter{}, true}, {collide.Filter{Category: 2, Mask: new(collide.Bits(1 << 31))}, true}, {collide.Filter{Category: 4}, false}, {collide.Filter{Mask: new(collide.Bits(1))}, false}, {collide.Filter{Mask: new(collide.Bits)}, false}} {
		shape := ball(5)
		shape.Filter = c.filter
		b := r.AddDynamic(r.at(0, float64(i)*20), shape)
		b.SetVelocity(v(100, 0))
		r.run(1)
		if (b.Position().X < 50) != c.stops {
			r.Errorf("with %+v the ball got to %v", c.filter, b.Position())
		}
	}
}

func TestSensorsAreSweptButNotTeleported(t *testing.T) { both(t, sensing, sensing) }

func sensing[B body[B]](r *rig[B]) {
	var met []geom.Vec
	r.OnContactBegin(func(c *collide.Contact[B]) { met = append(met, c.Point) })
	r.AddStatic(r.at(130, 0), box(1, 10))
	r.AddDynamic(r.at(90, 0), box(1, 10))
	r.AddStatic(r.at(50, 0), sensor(box(1, 10)))
	n := r.at(0, 0)
	shot := r.AddKinematic(n, sensor(ball(1)))
	seen := count(shot)
	r.game.Tick()
	n.SetPosition(v(300, 0))
	r.game.Tick()
	n.SetPosition(v(0, 0))
	r.game.Tick()
	r.wantContacts(seen, 0, 0)
	shot.SetVelocity(v(20000, 0))
	r.run(0.1)
	r.wantContacts(seen, 3, 3)
	if len(met) == 3 {
		for i, x := range []float64{49.5, 89.5, 129.5} {
			r.nearVec("point", met[i], v(x, 0), 1e-6)
		}
	}
}

func TestShapeInsideAnotherTouchesIt(t *testing.T) { both(t, containment, containment) }

func containment[B body[B]](r *rig[B]) {
	seen := count(r)
	for i, zone := range []collide.Shape{box(100, 100), ball(60)} {
		for j, inner := range []collide.Shape{box(4, 4), ball(2), collide.Segment(v(0, 0), v(3, 1))} {
			x, y := -1e7*float64(i+1), -1e6*float64(j)
			r.AddStatic(r.at(x, y), sensor(zone))
			r.AddDynamic(r.at(x, y), inner)
		}
	}
	r.run(0.1)
	r.wantContacts(seen, 6, 0)
}

func TestKinematicBodiesReportWhatTheyCross(t *testing.T) { both(t, crossing, crossing) }

func crossing[B body[B]](r *rig[B]) {
	r.AddStatic(r.at(50, 0), box(10, 10))
	r.AddKinematic(r.at(100, 0), box(10, 10))
	b := r.AddKinematic(r.at(0, 0), box(10, 10))
	b.SetVelocity(v(200, 0))
	seen := count(r)
	r.run(1)
	r.wantContacts(seen, 2, 2)
	r.near("position", b.Position().X, 200, 1e-6)
}

func TestRemovingInsideACallback(t *testing.T) { both(t, removing, removing) }

func removing[B body[B]](r *rig[B]) {
	for i, shape := range []collide.Shape{ball(5), sensor(ball(5))} {
		y := float64(i) * 1000
		enemies := []B{r.AddDynamic(r.at(50, y-11), box(20, 20)), r.AddDynamic(r.at(50, y+11), box(20, 20))}
		shot := r.AddDynamic(r.at(0, y), shape)
		shot.SetVelocity(v(600, 0))
		shot.OnContactBegin(func(c *collide.Contact[B]) {
			c.Body.Node().AsNode().RemoveFromParent()
			c.Other.Remove()
			c.Other.Remove()
			r.AddDynamic(r.at(500, y), ball(1)).SetVelocity(v(0, 60))
		})
		all, first, second := count(r), count(enemies[0]), count(enemies[1])
		r.run(1)
		r.wantContacts(all, 1, 1)
		r.wantContacts(&tally{begins: first.begins + second.begins, ends: first.ends + second.ends}, 1, 1)
		if got := len(slices.Collect(r.QueryRect(geom.R(0, y-100, 600, 200), collide.Query{Sensors: true}))); got != 2 {
			r.Errorf("%d bodies are left, want an enemy and the one added", got)
		}
	}
}

func TestBallBouncesOffTheBrickThatItBreaks(t *testing.T) { both(t, breakout, breakout) }

func breakout[B body[B]](r *rig[B]) {
	r.AddStatic(r.at(50, 0), box(10, 40)).OnContactBegin(func(c *collide.Contact[B]) { c.Body.Node().AsNode().RemoveFromParent() })
	b := r.AddDynamic(r.at(0, 0), made(ball(5), 0, 1))
	b.SetVelocity(v(100, 0))
	r.run(1)
	r.nearVec("velocity", b.Velocity(), v(-100, 0), 1e-6)
}

func TestCallbackCanTeleportAndThrow(t *testing.T) { both(t, portals, portals) }

func portals[B body[B]](r *rig[B]) {
	for i, portal := range []collide.Shape{box(10, 40), sensor(box(10, 40))} {
		y := float64(i) * 1000
		n, bystander := r.at(0, y), r.at(0, y-100)
		r.AddDynamic(bystander, ball(5)).SetVelocity(v(1, 0))
		b := r.AddDynamic(n, ball(5))
		b.SetVelocity(v(100, 0))
		r.AddStatic(r.at(50, y), portal).OnContactBegin(func(c *collide.Contact[B]) {
			n.SetPosition(v(-500, y))
			bystander.SetPosition(v(-900, y))
			b.SetVelocity(v(-60, 0))
			testenv.Panics(r, func() { r.Advance(1) }, "callback")
		})
		r.run(1)
		r.nearVec("position", n.Position(), v(-536, y), 1.5)
		r.nearVec("the bystander's", bystander.Position(), v(-900, y), 1)
	}
}

func TestEveryWayOfLeavingEndsContacts(t *testing.T) { both(t, leaving, leaving) }

func leaving[B body[B]](r *rig[B]) {
	r.SetGravity(down)
	r.floor()
	seen := count(r)
	for i, leave := range []func(B, *node.Node){
		func(b B, _ *node.Node) { b.Remove() },
		func(b B, _ *node.Node) { b.SetShapes() },
		func(_ B, n *node.Node) { n.SetParked(true) },
		func(_ B, n *node.Node) { n.Parent().RemoveFromParent() },
		func(B, *node.Node) { r.game.Director().ReplaceScene(node.NewScene()); r.game.Tick() },
	} {
		n := childAt(r.at(0, 0), float64(i)*100, 5)
		b := r.AddDynamic(n, box(10, 10))
		r.run(0.2)
		leave(b, n)
		r.wantContacts(seen, i+1, i+1)
	}
}

func TestContactsOutlastAPushedScene(t *testing.T) { both(t, covering, covering) }

func covering[B body[B]](r *rig[B]) {
	r.SetGravity(down)
	r.floor()
	gone := r.at(100, 5)
	r.AddDynamic(r.at(0, 5), box(10, 10))
	r.AddDynamic(gone, box(10, 10))
	seen := count(r)
	r.run(0.2)
	r.game.Director().PushScene(node.NewScene())
	r.run(0.2)
	gone.RemoveFromParent()
	r.game.Director().PopScene()
	r.run(0.2)
	r.wantContacts(seen, 2, 1)
}

func TestContactsArePostedOnRequest(t *testing.T) { both(t, posting, posting) }

func posting[B body[B]](r *rig[B]) {
	var reports []collide.Report
	for _, topic := range []message.Topic[collide.Report]{physics.ContactBegan, physics.ContactStayed, physics.ContactEnded} {
		topic.InFrame(message.FrameOptions{}, func(m message.Message[collide.Report]) {
			reports = append(reports, m.Payload)
		}).Attach(r.scene.Services().Bus)
	}
	for _, w := range []world[B]{r.world, r.newWorld(r.scene, collide.Begin|collide.End)} {
		gate, n := r.at(50, 0), r.at(0, 0)
		gate.SetName("gate")
		n.SetTag(7)
		w.AddStatic(gate, sensor(box(10, 10)))
		w.AddDynamic(n, ball(5)).SetVelocity(v(100, 0))
	}
	r.run(1)
	if len(reports) != 2 || reports[0].Body.Name != "gate" || reports[1].Other.Tag != 7 {
		r.Errorf("reports = %+v, want a begin and an end of the gate and tag 7", reports)
	}
}
