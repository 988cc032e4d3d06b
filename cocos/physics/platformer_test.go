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
)

func platformer(t *testing.T) *rig[*physics.Body] {
	r := arcade(t)
	r.SetGravity(down)
	return r
}

// hold sets a speed across in each tick for some seconds.
func hold(r *rig[*physics.Body], b *physics.Body, speed, seconds float64, check func()) {
	for range int(seconds * 60) {
		b.SetVelocity(v(speed, b.Velocity().Y))
		r.game.Tick()
		check()
	}
}

func TestBodyKnowsFloorWallAndCeiling(t *testing.T) {
	r := platformer(t)
	r.AddStatic(r.at(0, 0), tiles(-10, 20)...)
	r.AddStatic(r.at(0, 116), tiles(-10, 20)...)
	for y := range 6 {
		r.AddStatic(r.at(96, 16*float64(y+1)), tiles(0, 1)...)
	}
	b := r.AddDynamic(r.at(0, 10), box(12, 20))
	touches := func(floor, wall, ceiling bool) {
		t.Helper()
		if b.IsOnFloor() != floor || b.IsOnWall() != wall || b.IsOnCeiling() != ceiling {
			t.Fatalf("at %v floor, wall and ceiling are %v, %v and %v", b.Position(), b.IsOnFloor(), b.IsOnWall(), b.IsOnCeiling())
		}
	}
	hold(r, b, 61, 1, func() { touches(true, false, false) })
	hold(r, b, 200, 1, func() {})
	touches(true, true, false)
	r.nearVec("wall normal", b.WallNormal(), v(-1, 0), 0)

	for b.SetVelocity(v(200, 600)); b.Velocity().Y > 0; r.game.Tick() {
		b.SetVelocity(v(200, b.Velocity().Y))
	}
	touches(false, true, true)
	hold(r, b, 200, 0.3, func() { touches(false, true, false) })
	r.near("the fall down a wall of tiles", b.Position().Y, 90-500*0.3*0.3, 1000*0.3/60+0.2)
}

func TestWalkerFollowsSlopes(t *testing.T) {
	var tiled []collide.Shape
	for i := range 5 { // a hill as a map would have it
		x, y := 100+20*float64(i), 20*float64(i)
		up := collide.Polygon(v(x, y), v(x+20, y), v(x+20, y+20))
		tiled = append(tiled, up, up.Transform(geom.Scaling(-1, 1).Then(geom.Translation(v(500, 0)))), collide.Box(geom.R(x+20, y, 460-2*x, 20)))
	}
	for _, hill := range [][]collide.Shape{tiled, {collide.Chain(v(100, 0), v(200, 100), v(300, 100), v(400, 0))}} {
		for _, shape := range []collide.Shape{box(12, 20), ball(10)} {
			r := platformer(t)
			r.floor()
			r.AddStatic(r.at(0, 0), hill...)
			b := r.AddDynamic(r.at(0, 10), shape)
			onFloor := func() {
				if !b.IsOnFloor() || b.IsOnWall() {
					t.Fatalf("at %v floor is %v and wall %v", b.Position(), b.IsOnFloor(), b.IsOnWall())
				}
			}
			hold(r, b, 150, 1, onFloor)
			r.nearVec("floor normal", b.FloorNormal(), v(-1, 1).Unit(), 1e-6)
			halfway := b.Position()
			hold(r, b, 0, 1, onFloor)
			r.nearVec("standing on the slope", b.Position(), halfway, 1e-6)
			hold(r, b, 350, 1, onFloor)
			r.nearVec("beyond the hill", b.Position(), v(500, 10), 0.05)
		}
	}
}

func TestSteepSlopesCannotBeClimbed(t *testing.T) {
	r := platformer(t)
	r.floor()
	r.AddStatic(r.at(100, 0), collide.Polygon(v(0, 0), v(100, 0), v(100, 170)))
	b := r.AddDynamic(r.at(0, 10), box(12, 20))
	hold(r, b, 300, 1, func() { r.near("height", b.Position().Y, 10, 0.02) })
	b.Teleport(v(150, 120))
	hold(r, b, 300, 2, func() {})
	r.near("height after sliding down", b.Position().Y, 10, 0.02)
}

func TestSliderSpeedsDownASlope(t *testing.T) {
	r := platformer(t)
	n := r.at(0, 0)
	n.SetRotation(30)
	r.AddStatic(n, box(4000, 20))
	start := v(0, 20.01).Rotate(30)
	b := r.AddDynamic(r.at(start.X, start.Y), made(ball(10), 0.2, 0))
	b.SetSlides(true)
	r.run(1)
	r.near("distance", b.Position().Dist(start), 1000*(0.5-0.2*math.Sqrt(0.75))/2, 2)
}

func TestDropThroughLeavesOnlyOneWayFloors(t *testing.T) {
	r := platformer(t)
	r.floor()
	r.AddStatic(r.at(0, 50), oneWay(collide.Segment(v(-50, 0), v(50, 0))))
	b := r.AddDynamic(r.at(0, 100), box(12, 20))
	for _, c := range []struct {
		height float64
		drops  bool
	}{{60, true}, {10, false}, {10, false}} {
		r.run(1)
		r.near("height", b.Position().Y, c.height, 0.02)
		if b.DropThrough() != c.drops {
			t.Errorf("at %v DropThrough is not %v", c.height, c.drops)
		}
	}
}

func TestRidersStayOnAPlatformThatIsRewoundAfterItsActionFinished(t *testing.T) {
	for _, movesParent := range []bool{false, true} {
		r := platformer(t)
		parent, lift := r.at(0, 0), node.New()
		parent.AddChild(lift)
		r.AddKinematic(lift, oneWay(box(100, 10)))
		rider := r.AddDynamic(r.at(0, 15), box(20, 20))
		r.run(0.2)
		mover := lift
		if movesParent {
			mover = parent
		}
		mover.RunAction(action.MoveBy(0.5, v(300, -100))).Keep()
		r.run(0.6)
		mover.SetTimeScale(-1)
		r.run(0.7)
		if at := rider.Position(); !rider.IsOnFloor() || at.Dist(v(0, 15)) > 0.05 {
			t.Errorf("with the parent moving: %v, the rider ends at %v, want it back at the start", movesParent, at)
		}
	}
}

func TestRidersStayOnFastPlatforms(t *testing.T) {
	r := platformer(t)
	lift := r.at(0, 0)
	r.AddKinematic(lift, oneWay(box(100, 10)))
	riders := []*physics.Body{r.AddDynamic(r.at(0, 15), box(20, 20)), r.AddDynamic(r.at(0, 35), box(20, 20)), r.AddDynamic(r.at(20.01, 15), box(20, 20))}
	r.run(0.2)
	var seats []geom.Vec
	for _, b := range riders {
		seats = append(seats, b.Position())
	}
	seen := count(r)
	trip := action.MoveBy(0.5, v(700, 900))
	lift.RunAction(action.Sequence(trip, action.Reverse(trip), action.MoveBy(0.5, v(300, -900))))
	for range 90 {
		r.game.Tick()
		for i, b := range riders {
			if at := b.Position().Sub(lift.Position()); !b.IsOnFloor() || at.Dist(seats[i]) > 0.05 {
				t.Fatalf("rider %d is at %v of the lift, on the floor: %v", i, at, b.IsOnFloor())
			}
		}
	}
	if seen.ends > 0 {
		t.Errorf("%d contacts ended on the way", seen.ends)
	}
}

func TestPlatformCrushesNothingThroughAWall(t *testing.T) {
	r := arcade(t)
	r.AddStatic(r.at(100, 0), collide.Segment(v(0, -500), v(0, 500)))
	r.AddKinematic(r.at(0, 0), box(40, 200)).SetVelocity(v(300, 0))
	b := r.AddDynamic(r.at(50, 0), box(10, 10))
	for range 60 {
		r.game.Tick()
		if b.Position().X > 95 {
			t.Fatalf("the crate is at %v", b.Position())
		}
	}
}

func TestMoveAndSlide(t *testing.T) {
	r := platformer(t)
	r.floor()
	r.AddStatic(r.at(105, 0), box(10, 500))
	n := r.at(0, 50)
	b := r.AddKinematic(n, box(20, 20))
	seen := count(b)
	r.nearVec("the first move", b.MoveAndSlide(v(30, -100)), v(30, -40), 0.02)
	r.nearVec("the second", b.MoveAndSlide(v(1e6, -1)), v(60, 0), 0.02)
	r.run(0.1)
	r.nearVec("the node", n.Position(), v(90, 10), 0.02)
	if !b.IsOnFloor() || !b.IsOnWall() {
		t.Error("it is not on both the floor and the wall")
	}
	r.wantContacts(seen, 2, 0)
}

func TestNothingEscapesAClosedRoom(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, gravity := range []geom.Vec{{}, down} {
		r := arcade(t)
		r.SetGravity(gravity)
		var ring []geom.Vec
		for i := range 14 {
			ring = append(ring, v(200+float64(i%2)*150, 0).Rotate(float64(i)*360/14+3))
		}
		r.AddStatic(r.at(0, 0), collide.Chain(append(ring, ring[0])...))
		plan := r.AddStatic(r.at(5000, 0), collide.Polygon(ring...))
		paddle := r.at(0, 0)
		r.AddKinematic(paddle, box(380, 6))
		paddle.RunAction(action.RepeatForever(action.RotateBy(1, 200)))
		var bodies []*physics.Body
		for i := range 60 {
			shape := []collide.Shape{ball(7), box(14, 9), collide.Polygon(v(-6, -4), v(6, -4), v(0, 8))}[i%3]
			bodies = append(bodies, r.AddDynamic(r.at(random.Float64()*100, random.Float64()*100), made(shape, 0, float64(i%2))))
		}
		for range 600 {
			bodies[random.IntN(len(bodies))].SetVelocity(v(random.Float64()*30000, 0).Rotate(random.Float64() * 360))
			r.game.Tick()
			for i, b := range bodies {
				if r.bodyAt(b.Position().Add(v(5000, 0))) != plan {
					t.Fatalf("body %d got out, to %v", i, b.Position())
				}
			}
		}
	}
}
