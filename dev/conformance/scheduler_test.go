package conformance

import (
	"cmp"
	"encoding/json"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/scheduler"
)

type schedulerCase struct {
	header
	Nodes     []string
	Reactions []struct {
		Callback string
		Call     int
		Ops      []schedulerOp
	}
	Steps []struct {
		DT  float64
		Ops []schedulerOp
	}
	Expected []firing
}

type schedulerOp struct {
	Op, Node, Key, ID      string
	Priority               int
	Interval, Delay, Scale float64
	Repeat                 *int
}

type firing struct {
	step int
	id   string
	dt   float64
}

func (f *firing) UnmarshalJSON(data []byte) error {
	return json.Unmarshal(data, &[]any{&f.step, &f.id, &f.dt})
}

// schedulerReplay keeps the handle of each node's update, as Cocos2d-x allows only one.
type schedulerReplay struct {
	*world
	schedulerCase
	updates map[string]scheduledUpdate
	calls   map[string]int
	step    int
	log     []firing
}

type scheduledUpdate struct {
	event.Handle
	priority int
}

func TestScheduler(t *testing.T) {
	replay(t, "scheduler.json", func(t *testing.T, c schedulerCase) {
		r := &schedulerReplay{world: newWorld(t), schedulerCase: c, updates: map[string]scheduledUpdate{}, calls: map[string]int{}}
		for _, id := range c.Nodes {
			r.add(id)
		}
		for i, step := range c.Steps {
			r.step = i
			r.stepWith(step.DT, func() { r.apply(step.Ops) })
		}

		quirky := func(f firing) bool { return !c.compared(f.step) }
		got, want := slices.DeleteFunc(r.log, quirky), slices.DeleteFunc(c.Expected, quirky)
		if !slices.EqualFunc(got, want, func(g, w firing) bool { return g.step == w.step && g.id == w.id && near(g.dt, w.dt, fine) }) {
			t.Errorf("log = %v\nwant %v", got, want)
		}
	})
}

func (r *schedulerReplay) callback(id string) func(float64) {
	return func(dt float64) {
		r.log = append(r.log, firing{r.step, id, dt})
		r.calls[id]++
		for _, reaction := range r.Reactions {
			if reaction.Callback == id && (reaction.Call == 0 || reaction.Call == r.calls[id]) {
				r.apply(reaction.Ops)
			}
		}
	}
}

func (r *schedulerReplay) apply(ops []schedulerOp) {
	for _, op := range ops {
		switch op.Op {
		case "scheduleUpdate":
			if old, ok := r.updates[op.Node]; !ok || old.priority != op.Priority {
				old.Cancel()
				r.updates[op.Node] = scheduledUpdate{r.node(op.Node).ScheduleUpdate(op.Priority, r.callback(op.Node+".update")), op.Priority}
			}
		case "schedule", "scheduleOnce":
			timing := scheduler.Timing{Interval: op.Interval, Delay: op.Delay, Key: op.Key}
			ifSet(op.Repeat, func(repeats int) { timing.Times = repeats + 1 })
			if op.Op == "scheduleOnce" {
				timing.Times = 1
			}
			r.node(op.Node).Schedule(timing, r.callback(cmp.Or(op.ID, op.Key)))
		case "unschedule":
			r.node(op.Node).Unschedule(op.Key)
		case "unscheduleUpdate":
			r.updates[op.Node].Cancel()
			delete(r.updates, op.Node)
		case "unscheduleAll":
			r.node(op.Node).UnscheduleAll()
			delete(r.updates, op.Node)
		case "pause":
			r.node(op.Node).Pause()
		case "resume":
			r.node(op.Node).Resume()
		case "timeScale":
			r.Director().Scheduler().SetTimeScale(op.Scale)
		case "perform":
			r.Director().Scheduler().Post(func() { r.callback(op.ID)(0) })
		default:
			r.t.Fatalf("unknown op %q", op.Op)
		}
	}
}
