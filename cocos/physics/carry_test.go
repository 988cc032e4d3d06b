package physics_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/node"
)

func TestPlaceTeleports(t *testing.T) { both(t, placing, placing) }

func placing[B body[B]](r *rig[B]) {
	between, beyond := count(r.AddStatic(r.at(500, 0), box(1, 10))), count(r.AddStatic(r.at(1010, 0), box(1, 10)))
	// It lies where the move before the jump would be swept, if that were put after it.
	behind := count(r.AddStatic(r.at(990, 0), box(1, 10)))
	for i := range 3 {
		group := r.at(0, 0)
		n := childAt(group, 0, 0)
		b := r.AddKinematic(n, sensor(ball(1)))
		r.game.Tick()
		jump := action.Place(v(1000, 0))
		if i == 2 {
			jump = action.Call(func() { b.Teleport(v(1000, 0)) })
		}
		// All three fall in one tick.
		[]*node.Node{n, group, n}[i].RunAction(action.Sequence(action.MoveBy(0.004, v(20, 0)), jump, action.MoveBy(0.004, v(20, 0))))
		r.run(0.1)
		r.nearVec("position", b.Position(), v(1020, 0), 1e-9)
		r.wantContacts(between, 0, 0)
		r.wantContacts(behind, 0, 0)
		r.wantContacts(beyond, i+1, i+1)
		b.Remove()
	}
}

func TestCarriedSceneryIsFoundWhereItIs(t *testing.T) { both(t, carriedScenery, carriedScenery) }

func carriedScenery[B body[B]](r *rig[B]) {
	n := r.at(0, 0)
	door := r.AddStatic(n, box(100, 10))
	seen := count(r.AddKinematic(r.at(300, 40), sensor(ball(1))))
	r.game.Tick()
	n.RunAction(action.MoveBy(0.5, v(300, 0)))
	n.RunAction(action.RotateBy(0.5, 90))
	for _, seconds := range []float64{0.6, 2} { // before and after it has settled
		r.run(seconds)
		hit, ok := r.RayCast(v(200, 40), v(400, 40), collide.Query{})
		if !ok || hit.Body != door {
			r.Fatal("a ray missed the door")
		}
		r.nearVec("the hit", hit.Point, v(295, 40), 1e-3)
		r.wantContacts(seen, 1, 0)
	}
}

func TestASplineLeapsToItsStartMeetingNothing(t *testing.T) { both(t, leaping, leaping) }

func leaping[B body[B]](r *rig[B]) {
	r.AddStatic(r.at(200, 0), sensor(ball(10))) // between the ends of the arch
	flyer := r.at(0, 0)
	r.AddStatic(r.at(200, 300), sensor(ball(10)))
	met := count(r.AddKinematic(flyer, sensor(ball(10))))
	run := flyer.RunAction(action.RepeatForever(action.CatmullRomTo(1, v(0, 0), v(200, 300), v(400, 0))))
	r.run(3.2)
	r.wantContacts(met, 3, 3) // at the top of each lap
	run.SetSpeed(-1)
	r.run(2)
	r.wantContacts(met, 5, 5)
}
