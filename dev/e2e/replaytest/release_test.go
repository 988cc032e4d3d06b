package replaytest

import (
	"path/filepath"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics/rigid"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// swinging is the game that a release recorded testdata/replays/version1.replay with. Space moves a node by
// eases, and kicks a damped weight on a rod and a spring.
func swinging() cocos.App {
	return cocos.App{DesignSize: geom.Size{W: 400, H: 300}, OnLaunch: func(d *cocos.Director) error {
		scene, eased, weight := node.NewScene(), node.New(), node.New()
		eased.SetName("eased")
		weight.SetName("weight")
		weight.SetPosition(geom.V(60, 0))
		scene.AddChild(eased)
		scene.AddChild(weight)
		world := rigid.NewWorld(scene, rigid.Options{Gravity: geom.V(0, -500), Damping: 0.3})
		body := world.AddDynamic(weight, collide.Circle(geom.Vec{}, 10))
		rigid.Distance(nil, body, geom.Vec{}, geom.V(60, 0))
		rigid.Spring(nil, body, geom.V(80, 50), geom.V(60, 0), rigid.SpringOptions{Stiffness: 5, Damping: 0.5})
		scene.ScheduleUpdate(0, func(float64) {
			if d.Input().KeyJustPressed(input.KeySpace) {
				move := action.MoveBy(0.7, geom.V(50, 20))
				eased.RunAction(action.Sequence(action.Ease(move, ease.OutElastic), action.Ease(move, ease.InRate(2.3))))
				body.SetVelocity(geom.V(-150, 40))
			}
		})
		d.RunWithScene(scene)
		return nil
	}}
}

func TestAPlayThatTheFirstReleaseRecordedStillMatches(t *testing.T) {
	t.Setenv("GOCOS_UPDATE_GOLDEN", "") // The file must never change.
	g := cocostest.Replay(t, swinging(), filepath.Join(testenv.Root(t), "testdata/replays/version1.replay"))
	mentions(t, g.Dump(), `"eased" position=(500,200)`)
}
