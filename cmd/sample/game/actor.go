package game

import (
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
)

// feet is the anchor of all that stands on the ground.
var feet = geom.V(0.5, 0)

// actor is a sprite that plays the sheet's animations by name.
type actor struct {
	*sprite.Sprite
	art     *art
	playing string
	run     action.Run
	bounce  action.Run
}

func (a *art) actor(animation string) *actor {
	made := &actor{Sprite: sprite.NewFromFrame(a.animation(animation).Steps[0].Frame), art: a}
	made.SetAnchor(feet)
	made.loop(animation)
	return made
}

// loop repeats an animation, unless it is doing so already.
func (a *actor) loop(name string) {
	if name != a.playing {
		a.play(name, action.RepeatForever(sprite.Animate(a.art.animation(name))))
	}
}

// once plays an animation through, and stays on its last frame.
func (a *actor) once(name string) { a.play(name, sprite.Animate(a.art.animation(name))) }

func (a *actor) play(name string, frames action.Action) {
	a.run.Stop()
	a.playing, a.run = name, a.RunAction(frames)
}

// squash makes the actor wider and flatter, or below 1 thinner and taller, and springs back.
func (a *actor) squash(width float64) {
	a.bounce.Stop()
	a.SetScaleXY(geom.V(width, 1/width))
	a.bounce = a.RunAction(action.Ease(action.ScaleTo(0.25, 1), ease.OutBack))
}

// sway repeats an action there and back, slowing at each end.
func sway(a action.Action) action.Action {
	return action.RepeatForever(action.Yoyo(action.Ease(a, ease.InOutSine)))
}

// pop grows a node from nothing after a delay.
func pop(n node.Noder, delay float64) {
	grow := action.Ease(action.Tween(0.35, 0.0, 1, n.AsNode().SetScale), ease.OutBack)
	n.AsNode().RunAction(action.Sequence(action.Hide(), action.Delay(delay), action.Show(), grow))
}
