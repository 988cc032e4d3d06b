package game

import (
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/ui"
)

// rewind turns the rafts back while its button is held, and makes that seen and heard.
type rewind struct {
	level *level
	on    bool
	voice audio.Voice
	// switched outlasts a pause, or the rafts would sink under a player who resumes.
	switched bool

	strength   float64 // of what is seen, from 0 to 1
	gray, glow *effect.Filter
	tint       *shape.Rect
}

func (l *level) addRewind() {
	r := &rewind{level: l, gray: effect.Gray(), glow: effect.Outline(gold, 3)}
	node.AddEffect(l.ChildByName("backdrop"), r.gray)
	node.AddEffect(l.rafts, r.glow)

	r.tint = shape.NewGradient(geom.Size{}, shape.Gradient{From: faint(violet, 0.4), To: faint(violet, 0.05)})
	ui.Pin(r.tint, ui.Pinning{To: ui.AllEdges, UnderNotch: true})
	l.HUD().AddChild(r.tint)
	icon := l.game.art.sprite("icon-rewind")
	icon.RunAction(sway(action.ScaleBy(0.25, 1.25)))
	ui.Pin(icon, ui.Pinning{To: ui.Top, Margin: geom.EvenInsets(60)})
	r.tint.AddChild(icon)

	r.show(0)
	l.ScheduleUpdate(0, r.update)
	l.OnActiveChange(func(bool) { r.set(false) }) // a pause must stop the sound
}

func (r *rewind) update(dt float64) {
	r.set(r.wanted() && (r.on || r.level.onTop())) // none begins as the level fades out
	if r.on {
		r.show(geom.Approach(r.strength, 1, 6*dt))
	} else if r.strength > 0 {
		r.show(geom.Approach(r.strength, 0, 6*dt))
	}
}

// wanted makes the button a switch on a touch screen, where one thumb must also jump.
func (r *rewind) wanted() bool {
	g := r.level.game
	playing, button := r.level.hero.playing, g.controls.rewind
	if !playing || g.Input().LastMeans() != input.ByTouch {
		r.switched = false
		return playing && button.Pressed()
	}
	if button.JustPressed() {
		r.switched = !r.switched
	}
	return r.switched
}

func (r *rewind) set(on bool) {
	if on == r.on {
		return
	}
	r.on = on
	r.level.rafts.setRewinding(on)
	g := r.level.game
	if on {
		r.voice = g.soundWith("rewind", audio.PlayOptions{Loop: true, FadeIn: 0.1})
		g.Audio().Music().FadeTo(0.2, 0.3)
	} else {
		r.voice.FadeOut(0.15)
		g.Audio().Music().FadeTo(0.4, 1)
	}
}

func (r *rewind) show(strength float64) {
	r.strength = strength
	r.gray.Set(effect.Amount, strength)
	r.glow.Set(effect.Amount, strength)
	r.tint.SetOpacity(strength)
}
