package game

import (
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/tilemap"
)

const stompSpeed = 560 // how fast the hero bounces off an enemy, in points a second

// addCrab adds an enemy that walks up and down a line.
func (l *level) addCrab(o *tilemap.Object) {
	crab := l.addPatrol(o, "crab-walk", 55)
	l.fight(crab, geom.R(6, 0, 28, 20), func() {
		crab.once("crab-flat")
		crab.RunAction(action.Sequence(action.Delay(0.5), action.FadeOut(0.3), action.RemoveSelf()))
	})
}

// addGull adds an enemy that flies up and down a line, dipping as it goes.
func (l *level) addGull(o *tilemap.Object) {
	gull := l.addPatrol(o, "gull-fly", 80)
	gull.RunAction(sway(action.MoveBy(0.6, geom.V(0, 14)))) // moves add up
	l.fight(gull, geom.R(8, 6, 28, 18), func() {
		tumble := action.Spawn(action.JumpBy(0.7, geom.V(30, -160), 70, 1), action.RotateBy(0.7, 300), action.FadeOut(0.7))
		gull.RunAction(action.Sequence(tumble, action.RemoveSelf()))
	})
}

func (l *level) addPatrol(o *tilemap.Object, animation string, speed float64) *actor {
	from, by := path(o)
	enemy := node.AddAt(l.things, l.game.art.actor(animation), from)
	enemy.SetName(o.Class())
	walk := func(by geom.Vec) action.Action {
		return action.Sequence(action.FlipX(by.X < 0), action.MoveBy(by.Len()/speed, by), action.Delay(0.2))
	}
	enemy.RunAction(action.RepeatForever(action.Sequence(walk(by), walk(by.Neg()))))
	return enemy
}

// fight has the hero beat an enemy by coming down on it. Any other touch hurts.
func (l *level) fight(enemy *actor, area geom.Rect, beaten func()) {
	var body *physics.Body
	body = l.whileTouched(enemy, area, func() {
		h := l.hero
		falling := h.body.Velocity().Y < 0
		above := h.Position().Y-enemy.Position().Y >= area.Y+area.H/3
		if !falling || !above {
			h.hurt(enemy.Position())
			return
		}
		body.Remove()
		enemy.StopAllActions()
		beaten()
		h.launch(stompSpeed)
		l.game.sound("stomp")
		l.puff(sparkle, h.Position())
		l.jolt(1)
	})
}
