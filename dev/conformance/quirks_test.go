package conformance

import (
	"fmt"
	"image/color"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/scheduler"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// trial is a world with one node, and a log.
type trial struct {
	*world
	n   *node.Node
	log []string
}

func newTrial(t *testing.T) *trial {
	w := newWorld(t)
	return &trial{world: w, n: w.add("main")}
}

func (q *trial) note(id string) action.Action {
	return action.Call(func() { q.log = append(q.log, id) })
}

func (q *trial) timer(id string) func(float64) {
	return func(dt float64) { q.log = append(q.log, fmt.Sprintf("%s:%.3g", id, dt)) }
}

// after runs a tick, and checks what it logged.
func (q *trial) after(dt float64, want string) {
	q.t.Helper()
	q.log = nil
	q.Step(dt)
	expectList(q.t, "log", q.log, strings.Fields(want))
}

func (q *trial) want(what string, got, want float64) {
	q.t.Helper()
	expect(q.t, what, 1e-6, []float64{want}, got)
}

func right(seconds, by float64) action.Action { return action.MoveBy(seconds, geom.V(by, 0)) }

// quirks holds a test of the right behaviour for each fault that the recordings show.
var quirks = map[string]func(q *trial){
	"repeat-lag": func(q *trial) {
		q.n.RunAction(action.Repeat(right(0.5, 100), 3))
		q.Step(0.4)
		q.Step(0.2)
		q.want("x", q.n.Position().X, 120)
	},
	"repeat-instant": func(q *trial) {
		q.n.RunAction(action.Repeat(q.note("a"), 3))
		q.n.RunAction(action.Sequence(action.Delay(0.15), action.Repeat(q.note("b"), 3)))
		q.after(0.1, "a a a")
		q.after(0.1, "b b b")
		q.want("runs", float64(q.n.ActionCount()), 0)
	},
	"forever-drops-laps": func(q *trial) {
		q.n.RunAction(action.RepeatForever(action.Sequence(right(0.5, 40), q.note("lap"))))
		q.after(2.25, "lap lap lap lap")
		q.want("x", q.n.Position().X, 180)
	},
	"forever-nested": func(q *trial) {
		q.n.RunAction(action.Sequence(right(0.25, 1), action.RepeatForever(action.RotateBy(0.5, 90)), q.note("never")))
		q.after(10.25, "")
		q.want("rotation", q.n.Rotation(), 1800)
		q.want("runs", float64(q.n.ActionCount()), 1)
	},
	"ease-replays-sequence": func(q *trial) {
		for i, curve := range []ease.Func{ease.OutElastic, ease.OutBounce} {
			q.n.RunAction(action.Ease(action.Sequence(right(0.9, 100), q.note("a"), action.MoveBy(0.1, geom.V(0, 50))), curve))
			q.Advance(1)
			q.want("calls", float64(len(q.log)), float64(i+1))
			q.want("distance from the goal", q.n.Position().Dist(geom.V(100, 50).Mul(float64(i+1))), 0)
		}
	},
	"ease-reverse": func(q *trial) {
		plain := maps.Clone(plainCurves)
		delete(plain, "expoIn") // Cocos2d-x is right to swap these two, which do not quite mirror
		delete(plain, "expoOut")
		curves := slices.AppendSeq([]ease.Func{ease.InRate(2), ease.InOutRate(3), ease.Bezier(0, 0.8, 0.9, 1)}, maps.Values(plain))
		for _, curve := range curves {
			q.n.SetPosition(geom.V(100, 0))
			q.n.RunAction(action.Reverse(action.Ease(right(1, 100), curve)))
			for i := 1.0; i <= 8; i++ {
				q.Step(1.0 / 8)
				q.want("x", q.n.Position().X, 100*curve(1-i/8))
			}
		}
	},
	"expo-in-short": func(q *trial) {
		q.n.RunAction(action.Ease(right(1, 200), ease.InExpo))
		q.Step(1)
		if q.n.Position().X != 200 {
			q.t.Errorf("x = %v, want exactly 200", q.n.Position().X)
		}
	},
	"byte-wrap": func(q *trial) {
		q.n.SetColor(color.Gray{Y: 200})
		q.n.SetOpacity(0)
		q.n.RunAction(action.Spawn(action.TintBy(0.5, 1, -1, 0), action.Ease(action.FadeIn(1), ease.OutBack)))
		q.Step(0.6)
		r, g, _ := q.n.RGB()
		expect(q.t, "red, green and opacity", 0, []float64{1, 0, 1}, r, g, q.n.Opacity())
	},
	"rotate-to-extra-turn": func(q *trial) {
		q.n.RunAction(action.RotateTo(1, 720+40))
		q.Step(0.5)
		q.want("rotation", q.n.Rotation(), 20)
	},
	"spline-stacking": func(q *trial) {
		q.n.RunAction(action.MoveBy(0.5, geom.V(0, 60)))
		q.n.RunAction(action.CatmullRomBy(1.5, geom.V(0, 0), geom.V(80, 20), geom.V(-40, 60)))
		q.Advance(1.5)
		q.want("distance from the sum", q.n.Position().Dist(geom.V(-40, 120)), 0)
	},
	"blink-stop": func(q *trial) {
		visible := func(want bool) { q.want("visible", truth(q.n.Visible())[0], truth(want)[0]) }
		run := q.n.RunAction(action.RepeatForever(action.Sequence(action.Delay(0.3), action.Blink(0.4, 1))))
		q.Step(0.35)
		visible(false)
		q.Step(0.45)
		visible(true)
		q.Step(0.25)
		visible(false)
		run.Stop()
		visible(true)
	},
	"pause-forgotten": func(q *trial) {
		q.n.Pause()
		q.n.RunAction(q.note("action"))
		q.n.Schedule(scheduler.Timing{}, q.timer("t"))
		q.after(1, "")
		q.n.Resume()
		q.after(0.5, "action t:0.5")
	},
	"pause-mid-frame": func(q *trial) {
		first := true
		q.n.Schedule(scheduler.Timing{Interval: 0.3}, func(dt float64) {
			q.timer("t")(dt)
			if first {
				first = false
				q.n.Pause()
			}
		})
		q.after(1.3, "t:0.3")
		q.after(5, "")
		q.n.Resume()
		q.after(0, "t:0.3 t:0.3 t:0.3")
	},
	"update-added-mid-frame": func(q *trial) {
		q.n.ScheduleUpdate(0, func(dt float64) {
			if dt == 1 {
				q.n.ScheduleUpdate(0, q.timer("new"))
			}
		})
		q.n.ScheduleUpdate(0, q.timer("old"))
		q.after(1, "old:1")
		q.after(2, "old:2 new:2")
	},
	"delay-double-fire": func(q *trial) {
		q.n.Schedule(scheduler.Timing{Delay: 0.3}, q.timer("t"))
		q.after(0.4, "t:0.3")
		q.after(0.4, "t:0.5")
		q.after(0.4, "t:0.4")
	},
	"reschedule-keeps-callback": func(q *trial) {
		q.n.Schedule(scheduler.Timing{Interval: 0.2, Key: "k"}, q.timer("old"))
		q.n.Schedule(scheduler.Timing{Interval: 0.3, Key: "k"}, q.timer("new"))
		q.after(0.3, "new:0.3")
	},
	"reschedule-inside-callback": func(q *trial) {
		q.n.Schedule(scheduler.Timing{Interval: 0.2, Key: "loop"}, func(float64) {
			q.n.Schedule(scheduler.Timing{Interval: 0.3, Key: "loop"}, q.timer("loop"))
		})
		q.n.Schedule(scheduler.Timing{Delay: 0.2, Times: 1, Key: "once"}, func(float64) {
			q.n.Unschedule("once")
			q.n.Schedule(scheduler.Timing{Delay: 0.3, Times: 1, Key: "once"}, q.timer("once"))
		})
		q.after(0.25, "")
		q.after(0.3, "loop:0.3 once:0.3")
		q.after(0.3, "loop:0.3")
	},
	"stale-cascade": func(q *trial) {
		middle, leaf := node.New(), node.New()
		q.n.AddChild(middle)
		middle.AddChild(leaf)
		q.n.SetOpacity(0.5)
		middle.SetColor(color.Black)
		middle.SetCascadeColor(true)
		expect(q.t, "inherited", 0, []float64{0.5, 0}, leaf.DisplayedOpacity(), float64(leaf.DisplayedColor().R))
		leaf.RemoveFromParent()
		expect(q.t, "once removed", 0, []float64{1, 1}, leaf.DisplayedOpacity(), float64(leaf.DisplayedColor().R))
		middle.SetCascadeOpacity(false)
		q.want("opacity with its own cascade off", middle.DisplayedOpacity(), 0.5)
	},
	"two-scene-calls": func(q *trial) {
		pop := sceneOp{Op: "pop"}
		for want, ops := range map[string][]sceneOp{
			"C.update C.exitDidStart C.exit C.cleanup E.enter E.enterDidFinish": {{Op: "replace", Scene: "D"}, {Op: "push", Scene: "E"}},
			"D.cleanup C.update C.exitDidStart C.exit E.enter E.enterDidFinish": {{Op: "push", Scene: "D"}, {Op: "replace", Scene: "E"}},
			"D.cleanup C.update": {{Op: "push", Scene: "D"}, pop},
			"B.cleanup C.update C.exitDidStart C.exit C.cleanup A.enter A.enterDidFinish": {pop, pop},
			"C.update C.exitDidStart C.exit C.cleanup D.enter D.enterDidFinish":           {pop, {Op: "push", Scene: "D"}},
		} {
			expectList(q.t, fmt.Sprint(ops), stackOfThree(q.t).step(ops...), strings.Fields(want))
		}
	},
	"end-skips-events": func(q *trial) {
		expectList(q.t, "end", stackOfThree(q.t).step(sceneOp{Op: "end"}), strings.Fields("C.exitDidStart C.exit C.cleanup B.cleanup A.cleanup"))
		expectList(q.t, "level 0", stackOfThree(q.t).step(sceneOp{Op: "popToLevel"}), strings.Fields("B.cleanup A.cleanup C.exitDidStart C.exit C.cleanup"))
	},
}

func stackOfThree(t *testing.T) *theatre {
	th := newTheatre(t, false)
	for _, name := range []string{"A", "B", "C"} {
		th.step(sceneOp{Op: "push", Scene: name})
	}
	return th
}

func TestQuirks(t *testing.T) {
	format, err := os.ReadFile(filepath.Join(testenv.Root(t), "testdata", "reference", "FORMAT.md"))
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(format), "## Quirks")
	listed := regexp.MustCompile("(?m)^\\| `([a-z-]+)` \\|").FindAllStringSubmatch(table, -1)
	if len(listed) != len(quirks) {
		t.Errorf("%d quirks are listed, and %d have tests", len(listed), len(quirks))
	}
	for _, match := range listed {
		t.Run(match[1], func(t *testing.T) {
			test, ok := quirks[match[1]]
			if !ok {
				t.Fatal("this quirk has no test")
			}
			test(newTrial(t))
		})
	}
}

func TestTimersBegunLateInATickLoseNoTime(t *testing.T) {
	q := newTrial(t)
	q.n.Schedule(scheduler.Timing{Interval: 9}, q.timer("keep"))
	q.add("later").ScheduleOnce(0.1, func() { q.n.Schedule(scheduler.Timing{}, q.timer("earlier")) })
	q.Director().Scheduler().Post(func() { q.n.Schedule(scheduler.Timing{}, q.timer("posted")) })
	q.after(0.1, "")
	q.after(0.2, "earlier:0.2 posted:0.2")
}
