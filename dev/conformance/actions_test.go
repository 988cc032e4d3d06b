package conformance

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/node"
)

type actionsCase struct {
	header
	Nodes   map[string]properties
	Actions []actionSpec
	Steps   []struct {
		DT  float64
		Ops []actionOp
	}
	Expected struct {
		Nodes map[string]map[string][]numbers
		Calls [][]string
	}
}

type actionOp struct {
	properties
	Op, Node string
	Action   actionSpec
	Tag      int
	Speed    float64
	// Scale is a pair in a set, and one number in a timeScale.
	Scale numbers
}

type actionsReplay struct {
	*world
	calls []string
}

func TestActions(t *testing.T) {
	replay(t, "actions.json", func(t *testing.T, c actionsCase) {
		r := &actionsReplay{world: newWorld(t)}
		initial := map[string]map[string]reading{}
		for _, id := range slices.Sorted(maps.Keys(c.Nodes)) {
			c.Nodes[id].apply(r.add(id))
			initial[id] = read(r.node(id))
			for property := range c.Expected.Nodes[id] {
				if _, known := initial[id][property]; !known {
					t.Fatalf("unknown property %q", property)
				}
			}
		}

		for i, step := range c.Steps {
			r.calls = nil
			r.stepWith(step.DT, func() {
				if i == 0 {
					for _, spec := range c.Actions {
						r.run(r.node("main"), spec)
					}
				}
				r.apply(step.Ops)
			})
			if !c.compared(i) {
				continue
			}
			var wantCalls []string
			if c.Expected.Calls != nil {
				wantCalls = c.Expected.Calls[i]
			}
			expectList(t, fmt.Sprint("step ", i, ": calls"), r.calls, wantCalls)
			for id := range c.Nodes {
				for property, got := range read(r.node(id)) {
					want := initial[id][property].values
					if series := c.Expected.Nodes[id][property]; series != nil {
						want = series[i]
					}
					expect(t, fmt.Sprint("step ", i, ": ", id, " ", property), got.tolerance, want, got.values...)
				}
			}
		}
	})
}

type reading struct {
	values    numbers
	tolerance float64
}

func read(n *node.Node) map[string]reading {
	r, g, b := n.RGB()
	return map[string]reading{
		"position": {numbers{n.Position().X, n.Position().Y}, coarse},
		"rotation": {numbers{n.Rotation()}, coarse},
		"scale":    {numbers{n.ScaleXY().X, n.ScaleXY().Y}, medium},
		"skew":     {numbers{n.Skew().X, n.Skew().Y}, coarse},
		"opacity":  {numbers{255 * n.Opacity()}, 1},
		"color":    {numbers{255 * r, 255 * g, 255 * b}, 1},
		"visible":  {truth(n.Visible()), 0},
		"attached": {truth(n.Parent() != nil), 0},
		"running":  {numbers{float64(n.ActionCount())}, 0},
	}
}

// run turns a Speed at the top into the speed of the run, which is what can be changed.
func (r *actionsReplay) run(n *node.Node, spec actionSpec) {
	speed, tag := 1.0, spec.Tag
	if spec.Type == "Speed" {
		speed, spec = spec.Speed, spec.Children[0]
	}
	run := n.RunAction(r.build(spec)).SetSpeed(speed)
	ifSet(tag, func(tag int) { run.SetTag(tag) })
}

func (r *actionsReplay) apply(ops []actionOp) {
	for _, op := range ops {
		n := r.node(cmp.Or(op.Node, "main"))
		switch op.Op {
		case "run":
			r.run(n, op.Action)
		case "stopAll":
			n.StopAllActions()
		case "stopByTag":
			n.ActionByTag(op.Tag).Stop()
		case "stopAllByTag":
			n.StopActionsByTag(op.Tag)
		case "pause":
			n.Pause()
		case "resume":
			n.Resume()
		case "set":
			op.apply(n)
			if op.Scale != nil {
				n.SetScaleXY(op.Scale.vec())
			}
		case "setSpeed":
			n.ActionByTag(op.Tag).SetSpeed(op.Speed)
		case "timeScale":
			r.Director().Scheduler().SetTimeScale(op.Scale[0])
		default:
			r.t.Fatalf("unknown op %q", op.Op)
		}
	}
}
