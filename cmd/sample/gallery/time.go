package gallery

import (
	"fmt"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
)

func newTime(g *gallery) (node.Scener, error) {
	art, err := g.Textures().Load("coco.png")
	if err != nil {
		return nil, err
	}
	scene := newPage("Time")

	// One action, on three clocks.
	lap := action.RepeatForever(action.Sequence(
		action.JumpBy(2, geom.V(520, 0), 36, 4),
		action.FlipX(true),
		action.Ease(action.Spawn(action.MoveBy(2, geom.V(-520, 0)), action.RotateBy(2, -1080)), ease.InOutSine),
		action.FlipX(false),
	))
	addLane := func(name string, y float64) *node.Node {
		lane := node.New()
		lane.SetPosition(geom.V(210, y))
		track := shape.NewRoundedRect(geom.Size{W: 590, H: 6}, 3, shape.Style{Fill: mist})
		track.SetAnchor(geom.Vec{})
		track.SetPosition(geom.V(-35, -30))
		track.SetOpacity(0.3)
		lane.AddChild(track)
		addCaption(lane, name, geom.V(-125, -10))
		hero := sprite.New(art)
		hero.SetName(name)
		hero.SetScale(0.75)
		hero.RunAction(lap)
		lane.AddChild(hero)
		scene.AddChild(lane)
		return lane
	}
	addLane("Game time", 355)
	addLane("Half of game time", 260).SetTimeScale(0.5)
	addLane("Unscaled time", 165).SetUnscaledTime(true)

	status := addCaption(scene, "", geom.V(400, 100))
	setScale := func(scale float64) func() {
		return func() {
			g.Scheduler().SetTimeScale(scale)
			status.SetText(fmt.Sprint("The time scale is ", scale))
		}
	}
	addRow(scene, geom.V(400, 50),
		namedButton("Rewind", setScale(-1)),
		namedButton("Pause", setScale(0)),
		namedButton("Slow", setScale(0.25)),
		namedButton("Normal", setScale(1)),
		namedButton("Fast", setScale(3)),
	).SetUnscaledTime(true)
	scene.OnEnter(setScale(1))
	scene.OnExitStarted(setScale(1))
	return scene, nil
}
