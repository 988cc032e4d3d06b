package game

import (
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/tilemap"
)

const springSpeed = 1000 // points a second

func (l *level) addPearl(o *tilemap.Object) {
	l.result.Of++
	pearl := node.AddAt(l.things, l.game.art.actor("pearl"), o.Position())
	pearl.SetName("pearl")
	pearl.SetAnchor(geom.V(0.5, 0.5))
	pearl.RunAction(sway(action.MoveBy(0.8, geom.V(0, 4)))).Seek(o.Position().X / 200) // in a wave
	l.onTouch(pearl, pearl.ContentSize().Rect().Inset(-4), func() {
		l.result.Pearls++
		l.hud.showPearls()
		scale := [...]float64{1, 9.0 / 8, 5.0 / 4, 3.0 / 2} // a row of pearls plays a tune
		l.game.soundWith("pearl", audio.PlayOptions{Pitch: scale[(l.result.Pearls-1)%len(scale)]})
		l.puff(sparkle, pearl.Position())
		vanish := action.Spawn(action.MoveBy(0.25, geom.V(0, 30)), action.ScaleTo(0.25, 1.5), action.FadeOut(0.25))
		pearl.RunAction(action.Sequence(vanish, action.RemoveSelf()))
	})
}

func (l *level) addSpring(o *tilemap.Object) {
	spring := node.AddAt(l.things, l.game.art.actor("spring-rest"), o.Position())
	spring.SetName("spring")
	l.whileTouched(spring, geom.R(4, 0, 24, 16), func() {
		if l.hero.body.Velocity().Y < springSpeed/2 {
			l.hero.launch(springSpeed)
			spring.once("spring-bounce")
			l.game.sound("spring")
		}
	})
}

// addFlag adds a checkpoint. It reaches far up, so that it cannot be jumped over.
func (l *level) addFlag(o *tilemap.Object) {
	flag := node.AddAt(l.things, l.game.art.actor("flag-down"), o.Position())
	flag.SetName("flag")
	l.onTouch(flag, geom.R(0, 0, 32, 300), func() {
		l.checkpoint = flag.Position()
		l.hero.setHearts(maxHearts)
		flag.loop("flag-up")
		l.game.sound("checkpoint")
		l.puff(leaves, flag.Position().Add(geom.V(0, 50)))
	})
}

func (l *level) addGoal(o *tilemap.Object) { l.onTouch(o, geom.R(-24, 0, 200, 300), l.finish) }
