package node_test

import (
	"math"
	"testing"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/scheduler"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// stopwatch measures, three ways, the time that a node has been given.
type stopwatch struct {
	*node.Node
	updated, timed float64
}

func newStopwatch() *stopwatch {
	s := &stopwatch{Node: node.New()}
	s.RunAction(action.MoveBy(1000, geom.V(1000, 0)))
	s.ScheduleUpdate(0, func(dt float64) { s.updated += dt })
	s.Schedule(scheduler.Timing{Interval: 0.25}, func(dt float64) { s.timed += dt })
	return s
}

func (s *stopwatch) want(t *testing.T, acted, updated, timed float64) {
	t.Helper()
	if math.Abs(s.Position().X-acted)+math.Abs(s.updated-updated)+math.Abs(s.timed-timed) > 1e-9 {
		t.Errorf("action, update and timer had %v, %v and %v s, want %v, %v and %v", s.Position().X, s.updated, s.timed, acted, updated, timed)
	}
}

func TestWorkWaitsOutsideASceneAndRemovalEndsAllButUpdates(t *testing.T) {
	g, scene := runScene(t)
	holder, s := node.New(), newStopwatch()
	holder.AddChild(s)
	ctx := s.Context()
	g.Advance(1)
	scene.AddChild(holder)
	g.Advance(0.5)
	s.want(t, 0.5, 0.5, 0.5)

	holder.Detach()
	g.Advance(1)
	scene.AddChild(holder)
	g.Advance(0.5)
	s.want(t, 1, 1, 1)
	if ctx.Err() != nil {
		t.Error("detaching cancelled the context")
	}

	holder.RemoveFromParent()
	g.Advance(1)
	scene.AddChild(holder)
	g.Advance(0.5)
	s.want(t, 1, 1.5, 1)
	if ctx.Err() == nil || s.Context().Err() != nil {
		t.Error("removal must cancel the context, and leave a new one to use")
	}
}

func TestAnActionReadsItsStartWhenItsNodeEnters(t *testing.T) {
	g, scene := runScene(t)
	n := node.New()
	n.RunAction(action.MoveTo(0.5, geom.V(10, 10)))
	n.SetPosition(geom.V(90, 90))
	scene.AddChild(n)
	g.Advance(0.5)
	if n.Position() != geom.V(10, 10) || n.ActionCount() != 0 {
		t.Errorf("at %v with %d actions, want (10, 10) and none", n.Position(), n.ActionCount())
	}
}

func TestWorkBegunDuringATickGetsNoneOfIt(t *testing.T) {
	g, scene := runScene(t)
	s := newStopwatch()
	scene.ScheduleOnce(0, func() { scene.AddChild(s) })
	g.Step(1)
	s.want(t, 0, 0, 0)
	g.Step(1)
	s.want(t, 1, 1, 1)
}

func TestReparentingInATickNeitherSkipsNorDoubles(t *testing.T) {
	g, scene := runScene(t)
	homes, s := addNamed(scene, "ab"), newStopwatch()
	homes[0].AddChild(s)
	moves := 0
	move := func() { moves++; s.Reparent(homes[moves%2]) }
	s.RunAction(action.RepeatForever(action.Call(move)))
	homes[0].ScheduleUpdate(-1, func(float64) { move() })
	homes[0].ScheduleUpdate(1, func(float64) { move() })
	homes[0].Schedule(scheduler.Timing{}, func(float64) { move() })
	g.Advance(1)
	s.want(t, 1, 1, 1)
	if moves != 4*60 {
		t.Errorf("%d moves, want %d", moves, 4*60)
	}
}

func TestParkingHoldsASubtreeWithNoEventsAndNoAllocation(t *testing.T) {
	g, scene := runScene(t)
	pool, s := addNamed(scene, "p")[0], newStopwatch()
	pool.AddChild(s)
	s.OnExit(func() {
		if !g.Director().Ended() && pool.Parked() {
			t.Error("parking made the node exit")
		}
	})
	changes := 0
	s.OnActiveChange(func(bool) { changes++ })
	node.SetQuad(s, render.Quad{Dst: render.Box{X1: 1, Y1: 1}})
	s.SetContentSize(geom.Size{W: 5, H: 5})

	g.Advance(0.25)
	pool.SetParked(true)
	g.Advance(1)
	g.Director().Draw(nil)
	if s.Active() || !s.Running() || g.Director().Stats().Vertices != 0 {
		t.Error("a parked node must be running, but neither active nor drawn")
	}
	pool.SetParked(false)
	g.Advance(0.25)
	s.want(t, 0.5, 0.5, 0.5)
	if changes != 2 {
		t.Errorf("%d changes of activity, want 2", changes)
	}

	testenv.NoAllocs(t, "parking and waking", func() {
		pool.SetParked(true)
		g.Tick()
		pool.SetParked(false)
		g.Tick()
	})
}

func TestTimeScalesMultiplyAndAMenuCanIgnoreThem(t *testing.T) {
	g, scene := runScene(t)
	layers := addNamed(scene, "em")
	plain, enemy, menu := newStopwatch(), newStopwatch(), newStopwatch()
	scene.AddChild(plain)
	layers[0].AddChild(enemy)
	layers[1].AddChild(menu)
	enemy.SetTimeScale(0.5)
	layers[0].SetTimeScale(0.5)
	layers[1].SetUnscaledTime(true)
	g.Director().Scheduler().SetTimeScale(2)
	g.Advance(1)
	plain.want(t, 2, 2, 2)
	enemy.want(t, 0.5, 0.5, 0.5)
	menu.want(t, 1, 1, 1)

	g.Director().Scheduler().SetTimeScale(0)
	g.Advance(1)
	plain.want(t, 2, 2, 2)
	menu.want(t, 2, 2, 2)

	g.Director().Scheduler().SetTimeScale(-1)
	menu.Reparent(scene)
	g.Advance(0.5)
	menu.want(t, 1.5, 1.5, 2)
}

// impostor has a method that only happens to have a node's name.
type impostor struct {
	*node.Node
	hit bool
}

func (*impostor) SetPosition(geom.Vec) { panic("an action took the game's method for the node's") }

func TestActionsFindTheNodeFirstAndThenWhatEmbedsIt(t *testing.T) {
	g, scene := runScene(t)
	n := &impostor{Node: node.New()}
	n.RunAction(action.Sequence(action.Place(geom.V(3, 4)), action.Define(action.Definition[*impostor, bool]{
		Apply: func(n *impostor, _ bool, _ float64) { n.hit = true },
	})))
	scene.AddChild(n)
	g.Tick()
	if n.Position() != geom.V(3, 4) || !n.hit {
		t.Errorf("at %v and hit %v, want (3, 4) and true", n.Position(), n.hit)
	}
}

func TestAScriptEndsWithItsNode(t *testing.T) {
	g, scene := runScene(t)
	n, unwound := addNamed(scene, "n")[0], false
	run := n.RunAction(action.Script(func(s *action.Actor) {
		defer func() { unwound = true }()
		s.Wait(99)
	}))
	g.Tick()
	n.RemoveFromParent()
	if !unwound || run.Status() != action.Stopped {
		t.Errorf("unwound %v and %v, want true and cancelled", unwound, run.Status())
	}
}
