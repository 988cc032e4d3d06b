package conformance

import (
	"fmt"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/node"
)

type scenesCase struct {
	header
	WithChild bool
	Steps     []struct{ Ops []sceneOp }
	Expected  []struct {
		Log, Stack []string
		Running    string
	}
}

type sceneOp struct {
	Op, Scene string
	Level     int
}

// theatre is a Director whose scenes log their lives.
type theatre struct {
	*cocostest.Game
	t         *testing.T
	withChild bool
	scenes    map[string]*node.Scene
	log       []string
}

func newTheatre(t *testing.T, withChild bool) *theatre {
	game := cocostest.New(t, cocos.App{OnLaunch: func(*cocos.Director) error { return nil }})
	return &theatre{Game: game, t: t, withChild: withChild, scenes: map[string]*node.Scene{}}
}

func (th *theatre) scene(name string) *node.Scene {
	if scene := th.scenes[name]; scene != nil {
		return scene
	}
	scene := node.NewScene()
	scene.SetName(name)
	scene.ScheduleUpdate(0, func(float64) { th.log = append(th.log, name+".update") })
	logLife(scene.AsNode(), name, &th.log, func(string) {})
	if th.withChild {
		child := node.New()
		logLife(child, name+"/child", &th.log, func(string) {})
		scene.AddChild(child)
	}
	th.scenes[name] = scene
	return scene
}

// step applies ops, runs a tick, and returns what was logged.
func (th *theatre) step(ops ...sceneOp) []string {
	th.log = nil
	d := th.Director()
	for _, op := range ops {
		switch op.Op {
		case "runWithScene":
			d.RunWithScene(th.scene(op.Scene))
		case "push":
			d.PushScene(th.scene(op.Scene))
		case "replace":
			d.ReplaceScene(th.scene(op.Scene))
		case "pop":
			d.PopScene()
		case "popToRoot":
			d.PopToRoot()
		case "popToLevel":
			d.PopToLevel(op.Level)
		case "end":
			d.End()
		case "pauseDirector":
			d.Pause()
		case "resumeDirector":
			d.Resume()
		default:
			th.t.Fatalf("unknown op %q", op.Op)
		}
	}
	th.Tick()
	return th.log
}

func TestScenes(t *testing.T) {
	replay(t, "scenes.json", func(t *testing.T, c scenesCase) {
		th := newTheatre(t, c.WithChild)
		for i, step := range c.Steps {
			log, want := th.step(step.Ops...), c.Expected[i]
			if !c.compared(i) {
				continue
			}
			expectList(t, fmt.Sprint("step ", i, ": log"), log, want.Log)
			var stack []string
			for _, scene := range th.Director().Scenes() {
				stack = append(stack, scene.Name())
			}
			expectList(t, fmt.Sprint("step ", i, ": stack"), stack, want.Stack)
			if got := th.Director().RunningScene(); got != th.scenes[want.Running] {
				t.Errorf("step %d: the running scene is not %q", i, want.Running)
			}
		}
	})
}
