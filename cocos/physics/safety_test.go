package physics_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/physics/rigid"
)

func TestNothingLeavesARoomWithThinWalls(t *testing.T) {
	contained(arcade(t), func(*physics.Body, float64) {})
	contained(chipmunk(t), (*rigid.Body).SetAngularVelocity)
}

func contained[B body[B]](r *rig[B], spin func(B, float64)) {
	r.SetGravity(v(0, -1500))
	r.AddStatic(r.scene, collide.Chain(v(-300, 0), v(300, 0), v(300, 600), v(-300, 600), v(-300, 0)))
	shapes := []collide.Shape{
		ball(1), ball(4), ball(16), box(8, 8), box(40, 2), collide.Segment(v(-15, 0), v(15, 0)),
		collide.Polygon(v(-10, -10), v(10, -10), v(10, 10), v(0, -4), v(-10, 10)),
	}
	random := rand.New(rand.NewPCG(7, 7))
	var all []B
	for i := range 70 {
		b := r.AddDynamic(r.at(float64(i%10*50-225), float64(i/10*60+100)), made(shapes[i%len(shapes)], 0.5, 0.4))
		b.SetMass(math.Pow(10, float64(i%3)))
		all = append(all, b)
	}
	for tick := range 600 {
		if b := all[random.IntN(len(all))]; tick < 400 {
			b.SetVelocity(v(math.Pow(10, 2+3*random.Float64()), 0).Rotate(360 * random.Float64()))
			spin(b, 3000*random.Float64())
		}
		r.game.Tick()
		for i, b := range all {
			// The concave shape's anchor lies outside it.
			if p := b.Position(); math.Abs(p.X) > 305 || math.Abs(p.Y-300) > 305 {
				r.Fatalf("tick %d: a body of shape %d is at %v", tick, i%len(shapes), p)
			}
		}
	}
}

func TestASegmentRestsOnAnother(t *testing.T) { both(t, plank, plank) }

func plank[B body[B]](r *rig[B]) {
	r.SetGravity(down)
	r.AddStatic(r.scene, collide.Segment(v(-100, 0), v(100, 0)))
	b := r.AddDynamic(r.at(0, 200), collide.Segment(v(-20, 0), v(20, 0)))
	r.run(3)
	r.nearVec("the plank", b.Position(), v(0, 0.25), 0.25)
}

func TestAnActionStopsAtAWall(t *testing.T) { both(t, knockback, knockback) }

func knockback[B body[B]](r *rig[B]) {
	r.SetGravity(v(0, 0))
	r.AddStatic(r.scene, collide.Segment(v(100, -1e4), v(100, 1e4)))
	for i, seconds := range []float64{0.01, 0.06, 3} {
		n := r.at(80, float64(200*i))
		r.AddDynamic(n, ball(5))
		r.game.Tick()
		n.RunAction(action.MoveBy(seconds, v(60, 30)))
		r.run(4)
		r.nearVec("where it slid to", n.Position(), v(95, float64(200*i+30)), 0.2)
	}
}

func TestFastBodiesWhosePathsCrossMeet(t *testing.T) { both(t, crossfire, crossfire) }

func crossfire[B body[B]](r *rig[B]) {
	r.SetGravity(v(0, 0))
	for i := range 40 {
		away, speed := 200+3.3*float64(i), []float64{1000, 4000, 50000}[i%3]
		a, b := r.AddDynamic(r.at(-away, 0), box(8, 8)), r.AddDynamic(r.at(0, -away-float64(i%4)), ball(4))
		a.SetVelocity(v(speed, 0))
		b.SetVelocity(v(0, speed))
		met := count(a)
		r.run(0.5)
		if met.begins == 0 || a.Velocity() == v(speed, 0) {
			r.Errorf("at %v from %v, they passed through each other", speed, away)
		}
		a.Remove()
		b.Remove()
	}
}

func TestAFastWallTakesABodyAlong(t *testing.T) { both(t, bat, bat) }

func bat[B body[B]](r *rig[B]) {
	r.SetGravity(v(0, 0))
	wall, b := r.AddKinematic(r.at(-107, 0), collide.Segment(v(0, -50), v(0, 50))), r.AddDynamic(r.at(0, 0), ball(4))
	wall.SetVelocity(v(6000, 0))
	r.run(0.5)
	if b.Position().X < wall.Position().X {
		r.Errorf("the ball is at %v, behind the wall at %v", b.Position(), wall.Position())
	}
}

func TestABodyStaysOnAOneWayFloorWhenShapesChange(t *testing.T) {
	reshaped(arcade(t), func(*physics.Body) {})
	reshaped(chipmunk(t), func(b *rigid.Body) { b.SetFixedRotation(true) })
}

func reshaped[B body[B]](r *rig[B], upright func(B)) {
	r.SetGravity(down)
	floor, hero := r.at(0, 0), r.at(0, 30)
	r.AddStatic(floor, oneWay(collide.Chain(v(-200, -58), v(-5, 0.5), v(5, 3.5), v(200, 62))))
	b := r.AddDynamic(hero, made(collide.Box(geom.R(-9, -12, 12, 24)), 1, 0))
	upright(b)
	for i, change := range []func(){
		func() { hero.SetScaleXY(v(-1, 1)) },
		func() { hero.SetScale(1.5) },
		func() { b.SetShapes(made(box(12, 30), 1, 0)) },
		func() { floor.SetScaleXY(v(1, 1.5)) },
		func() { hero.RunAction(action.ScaleBy(0.3, 1.5)) },
	} {
		r.run(1)
		change()
		r.run(1)
		if hero.Position().Y < 10 {
			r.Fatalf("after change %d it is at %v", i, hero.Position())
		}
	}
}

func TestDropThroughALift(t *testing.T) {
	for _, speed := range []float64{100, 0, -15, -300} {
		r := platformer(t)
		lift := r.AddKinematic(r.at(0, 5000), oneWay(box(100, 8)), oneWay(collide.Box(geom.R(-50, -104, 100, 8))))
		b := r.AddDynamic(r.at(0, 5015), box(10, 20))
		r.run(0.3)
		lift.SetVelocity(v(0, speed))
		r.run(0.5)
		b.DropThrough()
		r.run(2)
		r.near("its height over the lift, on the lower deck", b.Position().Y-lift.Position().Y, -86, 0.05)
	}
}

func TestSearchesSeeTheNodesAsTheyAre(t *testing.T) { both(t, building, building) }

func building[B body[B]](r *rig[B]) {
	scene := node.NewScene()
	w := r.newWorld(scene, 0)
	expect := func(when string, x float64) {
		r.Helper()
		hit, _ := w.RayCast(v(0, 0), v(1000, 0), collide.Query{})
		r.near(when, hit.Point.X, x, 1e-6)
	}
	level, wall := node.New(), node.New()
	w.AddStatic(wall, collide.Box(geom.R(100, -5, 10, 10)))
	expect("in no tree", 100)
	level.SetPosition(v(10, 0))
	level.AddChild(wall)
	scene.AddChild(level)
	expect("while building", 110)
	wall.SetParked(true)
	expect("parked", 0)
	wall.SetParked(false)
	level.RemoveFromParent()
	expect("removed", 0)
	scene.AddChild(level)
	scene.OnEnter(func() { expect("on entering", 110) })
	w.AddStatic(node.New(), collide.Box(geom.R(500, -5, 10, 10))) // never added
	r.game.Director().ReplaceScene(scene)
	r.run(0.1)
	level.SetScale(2)
	expect("under a scaled parent", 210)
	wall.SetPosition(v(300, 0))
	expect("moved", 810)
}

func TestTheFirstHitIsTheNearestOfAll(t *testing.T) {
	r, random := arcade(t), rand.New(rand.NewPCG(3, 3))
	point := func() geom.Vec { return v(random.Float64(), random.Float64()).Mul(3000) }
	var rocks []collide.Shape
	for range 500 {
		rocks = append(rocks, collide.Circle(point(), 2+100*math.Pow(random.Float64(), 4)))
	}
	r.AddStatic(r.scene, rocks...)
	for range 300 {
		from, to := point(), point()
		nearest, crossed := math.Inf(1), 0
		for _, rock := range rocks {
			for p := range rock.Parts() {
				way, centre := to.Sub(from).Unit(), p.Points[0].Sub(from)
				along := centre.Dot(way) - math.Sqrt(p.Radius*p.Radius-math.Pow(centre.Cross(way), 2))
				if along >= 0 && along <= from.Dist(to) {
					nearest, crossed = min(nearest, along), crossed+1
				}
			}
		}
		for range r.RayCastAll(from, to, collide.Query{}) {
			crossed--
		}
		if hit, ok := r.RayCast(from, to, collide.Query{}); crossed != 0 || ok == math.IsInf(nearest, 1) || ok && math.Abs(hit.Point.Dist(from)-nearest) > 1e-4 {
			t.Fatalf("from %v to %v: the first hit is at %v, want %v away; %d are missing", from, to, hit.Point, nearest, crossed)
		}
	}
}

func TestRunawayNumbersPanicNoLaterTick(t *testing.T) { both(t, runaway, runaway) }

func runaway[B body[B]](r *rig[B]) {
	r.SetGravity(v(0, -1e308))
	r.floor()
	var all []B
	for i := range 6 {
		b := r.AddDynamic(r.at(float64(3*i), 20), made(box(10, 10), 1000, 1000))
		b.SetGravityScale(float64(i) * 1e300)
		b.SetMass(1e-20)
		b.ApplyImpulse(v(1e308, 0))
		all = append(all, b)
	}
	r.AddKinematic(r.at(0, 0), ball(5)).SetVelocity(v(1e308, 1e308))
	r.run(5)
	for _, b := range all {
		if !b.Position().IsFinite() || !b.Velocity().IsFinite() {
			r.Errorf("a body is at %v, going at %v", b.Position(), b.Velocity())
		}
	}
}

func TestAnyStiffnessHolds(t *testing.T) {
	r := chipmunk(t)
	r.SetGravity(down)
	var last *rigid.Body
	for i := range 5 {
		b := r.AddDynamic(r.at(0, float64(-20*i)), box(8, 8))
		b.SetMass(0.1)
		rigid.Spring(b, last, b.Position(), b.Position().Add(v(0, 20)), rigid.SpringOptions{Stiffness: 1e12})
		rigid.RotarySpring(b, last, 1e12, 0)
		b.SetAngularVelocity(100)
		last = b
	}
	r.run(10)
	r.nearVec("the end of the chain", last.Position(), v(0, -80), 5)
	r.near("its angle", last.Node().AsNode().Rotation(), 0, 10)
}

func TestAWorldGoesOnAfterARecoveredPanic(t *testing.T) { both(t, recovering, recovering) }

func recovering[B body[B]](r *rig[B]) {
	r.SetGravity(down)
	lift := r.AddKinematic(r.at(0, -5), box(1000, 10))
	lift.SetVelocity(v(0, 10))
	contacts, bugs := count(r), 12
	bug := func(*collide.Contact[B]) {
		if bugs > 0 {
			bugs--
			panic("a bug in the game")
		}
	}
	r.OnContactBegin(bug)
	r.OnContactStay(bug)
	r.OnContactEnd(bug)
	var all []B
	for i := range 5 {
		all = append(all, r.AddDynamic(r.at(float64(20*i), float64(10+5*i)), box(10, 10)))
	}
	survive := func(f func()) {
		defer func() { _ = recover() }()
		f()
	}
	for range 120 {
		survive(r.game.Tick)
	}
	for _, b := range all {
		r.near("a box's height over the lift", b.Position().Y-lift.Position().Y, 10, 0.2)
	}
	bugs = 5
	survive(lift.Remove)
	r.wantContacts(contacts, contacts.begins, contacts.begins)
}

func TestWhatStaysGoesOnWhenMostOfAWorldIsRemoved(t *testing.T) {
	r := chipmunk(t)
	r.SetGravity(down)
	crowd := r.at(0, 0)
	for i := range 2000 {
		r.AddDynamic(childAt(crowd, float64(100+20*i), 0), ball(5))
	}
	bob, stone := r.AddDynamic(r.at(0, 0), ball(5)), r.AddDynamic(r.at(-100, 0), ball(5))
	rigid.Distance(bob, nil, v(0, 0), v(0, 50))
	r.run(0.5)
	crowd.RemoveFromParent()
	r.run(0.5)
	r.nearVec("the bob", bob.Position(), v(0, 0), 0.1)
	r.nearVec("the stone's velocity", stone.Velocity(), down, 1e-6)
}

func TestAnActionIsSweptFromABodysFirstTick(t *testing.T) { both(t, firstTick, firstTick) }

func firstTick[B body[B]](r *rig[B]) {
	r.AddStatic(r.scene, collide.Segment(v(100, -100), v(100, 100)))
	n := r.at(90, 0)
	b := r.AddDynamic(n, box(8, 8))
	n.RunAction(action.MoveBy(0.3, v(300, 0)))
	r.run(0.5)
	r.nearVec("the body", b.Position(), v(96, 0), 0.5)
}

func TestAFlipperDoesNotPassThroughABall(t *testing.T) { both(t, flipper, flipper) }

func flipper[B body[B]](r *rig[B]) {
	r.SetGravity(v(0, -1500))
	for i, seconds := range []float64{0.03, 0.05, 0.1, 0.2} {
		pivot := v(5000*float64(i), 0)
		bat := r.at(pivot.X, pivot.Y)
		r.AddKinematic(bat, collide.Box(geom.R(0, -2, 100, 4)))
		b := r.AddDynamic(r.at(pivot.X+70, 6.1), ball(4))
		r.run(0.2)
		bat.RunAction(action.RotateBy(seconds, -60))
		for range 15 {
			r.game.Tick()
			if p := bat.ConvertToNodeSpace(b.Position()); p.Y < 0 && p.Len() < 100 {
				r.Fatalf("in a swing of %v s the ball is at %v, under the flipper", seconds, p)
			}
		}
	}
}

func TestAOneWayFloorHoldsWhatTurnsCrouchesOrTumbles(t *testing.T) { both(t, oneWayHolds, oneWayHolds) }

func oneWayHolds[B body[B]](r *rig[B]) {
	r.SetGravity(v(0, -1500))
	floor := collide.Segment(v(-5000, 0), v(50000, 0))
	floor.OneWay = true
	r.AddStatic(r.scene, floor)
	turned, tilted := r.at(0, 9), r.at(-500, 9)
	croucher := r.AddDynamic(r.at(-1000, 9), box(16, 16))
	all := []B{r.AddDynamic(turned, box(40, 16)), r.AddDynamic(tilted, box(40, 16)), croucher}
	for i := range 20 {
		n := r.at(1000*float64(i+1), 900+3*float64(i))
		n.SetRotation(4.5 * float64(i))
		all = append(all, r.AddDynamic(n, box(8, 8)))
	}
	r.run(0.3)
	turned.RunAction(action.RotateBy(0.5, 90))
	tilted.SetRotation(5)
	for ticks := range 6 {
		croucher.SetShapes(box(8, 8))
		r.run(float64(ticks) / 60)
		croucher.SetShapes(box(16, 16))
		r.run(0.4)
	}
	for i, b := range all {
		if b.Position().Y < 0 {
			r.Errorf("body %d has fallen to %v", i, b.Position())
		}
	}
}
