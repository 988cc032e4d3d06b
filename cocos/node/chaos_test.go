package node_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/scheduler"
	"github.com/gocos/gocos/cocos/transition"
)

// chaos is a game whose every callback meddles at random, and checks the rules as it goes.
type chaos struct {
	*cocostest.Game
	t      *testing.T
	random *rand.Rand
	nodes  []*node.Node
	jobs   []*job
	depth  int
	tick   int
	calm   bool
	// entered and touched say, of each node, whether it has had an enter with no exit
	// since, and the last tick in which something happened that may hold its work.
	entered map[*node.Node]bool
	touched map[*node.Node]int
}

// job is an update, timer or action that should be called once in every tick.
type job struct {
	kind         string
	node         *node.Node
	stop         func()
	over         func() bool
	born, called int
}

func TestCallbacksMayChangeAnything(t *testing.T) {
	for seed := range uint64(300) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			g, _ := runScene(t)
			c := &chaos{
				Game: g, t: t, random: rand.New(rand.NewPCG(seed, 3)),
				entered: map[*node.Node]bool{}, touched: map[*node.Node]int{},
			}
			for range 8 {
				c.watch(node.New())
			}
			for c.tick = 1; c.tick < 60 && !t.Failed(); c.tick++ {
				for range 4 {
					c.meddle()
				}
				c.Tick()
				c.Director().Draw(nil)
				c.check()
			}
			c.calm = true
			c.Director().Close()
			for n, entered := range c.entered {
				if entered || n.Running() {
					t.Error("a node never exited")
				}
			}
		})
	}
}

func (c *chaos) watch(n *node.Node) {
	c.nodes = append(c.nodes, n)
	pass := func(entered bool) func() {
		return func() {
			if c.entered[n] == entered {
				c.t.Errorf("tick %d: two enters or two exits in a row (enter: %v)", c.tick, entered)
			}
			c.entered[n] = entered
			c.meddle()
		}
	}
	n.OnEnter(pass(true))
	n.OnExit(pass(false))
	n.OnEnterFinished(c.meddle)
	n.OnExitStarted(c.meddle)
	n.OnCleanup(c.meddle)
	n.OnActiveChange(func(bool) { c.touched[n] = c.tick })
}

func (c *chaos) meddle() {
	if c.calm || c.depth > 3 || c.random.IntN(c.depth*2+1) > 0 {
		return
	}
	c.depth++
	defer func() { c.depth-- }()
	d := c.Director()
	n, other := c.nodes[c.random.IntN(len(c.nodes))], c.nodes[c.random.IntN(len(c.nodes))]
	if c.random.IntN(2) == 0 {
		other = d.RunningScene().AsNode()
	}
	switch choice := c.random.IntN(20); {
	case choice < 7:
		if other != n && !n.IsAncestorOf(other) && (choice < 2 || n.Parent() == nil) {
			n.Reparent(other)
		}
	case choice == 7:
		n.RemoveFromParent()
	case choice == 8:
		n.Detach()
	case choice == 9:
		n.SetParked(c.random.IntN(3) == 0)
	case choice == 10:
		c.touched[n] = c.tick
		if c.random.IntN(3) == 0 {
			n.Pause()
		} else {
			n.Resume()
		}
	case choice == 11:
		n.SetLocalZ(c.random.IntN(3) - 1)
		n.SetTimeScale(0.5 + c.random.Float64())
	case choice == 12 && c.random.IntN(4) == 0:
		d.WithTransition(transition.CrossFade(0.05 * float64(c.random.IntN(2))))
		[]func(){
			func() { d.PushScene(node.NewScene()) }, func() { d.PushOverlay(node.NewScene()) },
			func() { d.ReplaceScene(node.NewScene()) }, d.PopToRoot,
		}[c.random.IntN(4)]()
	case choice < 16 && len(c.jobs) > 0:
		c.jobs[c.random.IntN(len(c.jobs))].stop()
	case len(c.jobs) < 60:
		c.addJob(n)
	}
}

func (c *chaos) addJob(n *node.Node) {
	j := &job{node: n, born: c.tick}
	c.jobs = append(c.jobs, j)
	call := func(float64) {
		if j.called == c.tick || j.over() || !n.Active() || n.Paused() {
			c.t.Errorf("tick %d: %s was called again (%v), when over (%v), or when held", c.tick, j.kind, j.called == c.tick, j.over())
		}
		j.called = c.tick
		if c.random.IntN(3) == 0 {
			c.meddle()
		}
	}
	switch c.random.IntN(3) {
	case 0:
		handle, over := n.ScheduleUpdate(c.random.IntN(3)-1, call), false
		j.kind, j.stop, j.over = "an update", func() { over = true; handle.Cancel() }, func() bool { return over }
	case 1:
		timer := n.Schedule(scheduler.Timing{}, call)
		j.kind, j.stop, j.over = "a timer", timer.Cancel, func() bool { return !timer.Active() }
	default:
		run, ends := n.RunAction(action.RepeatForever(action.Call(func() { call(0) }))), 0
		j.kind, j.stop, j.over = "an action", run.Stop, func() bool { return run.Status() != action.Running }
		run.OnEnd(func(action.Status) {
			ends++
			if ends > 1 {
				c.t.Error("a run reported twice")
			}
			c.meddle()
		})
	}
}

func (c *chaos) check() {
	live := c.jobs[:0]
	for _, j := range c.jobs {
		if j.over() {
			continue
		}
		live = append(live, j)
		if owed := j.born < c.tick && c.touched[j.node] < c.tick && j.node.Active() && !j.node.Paused(); owed && j.called != c.tick {
			c.t.Errorf("tick %d: %s was skipped", c.tick, j.kind)
		}
	}
	c.jobs = live
	for _, n := range c.nodes {
		inScene := n.Parent() != nil && n.Parent().Running()
		if n.Running() != inScene || c.entered[n] != inScene || (n.Scene() != nil) != inScene {
			c.t.Errorf("tick %d: running %v and entered %v, but its parent's running is %v", c.tick, n.Running(), c.entered[n], inScene)
		}
	}
}
