package quest

import (
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/cocos/ui"
)

// means is a way of playing.
type means struct {
	walkRight, strike, flare, pause func(*player)
	// choose works a widget. The keys and the pad first go some steps to the right, and down.
	choose func(p *player, w node.Noder, right, down int)
}

func tapOn(name string) func(*player) { return func(p *player) { p.Tap(p.placeOf(name)) } }

var everyMeans = map[string]means{
	"keys": {
		func(p *player) {
			p.PressKey(input.KeyD)
			p.Advance(0.5)
			p.ReleaseKey(input.KeyD)
		},
		func(p *player) { p.TapKey(input.KeySpace) }, func(p *player) { p.TapKey(input.KeyF) }, func(p *player) { p.TapKey(input.KeyEscape) },
		func(p *player, _ node.Noder, right, down int) {
			for _, k := range slices.Concat(slices.Repeat([]input.Key{input.KeyArrowRight}, right), slices.Repeat([]input.Key{input.KeyArrowDown}, down)) {
				p.TapKey(k)
			}
			p.TapKey(input.KeyEnter)
		},
	},
	"pad": {
		func(p *player) {
			p.MoveAnalog(0, input.LeftStick, geom.V(1, 0))
			p.Advance(0.5)
			p.MoveAnalog(0, input.LeftStick, geom.Vec{})
		},
		func(p *player) { p.TapPad(0, input.PadSouth) }, func(p *player) { p.TapPad(0, input.PadWest) }, func(p *player) { p.TapPad(0, input.PadStart) },
		func(p *player, _ node.Noder, right, down int) {
			for _, b := range slices.Concat(slices.Repeat([]input.PadButton{input.PadRight}, right), slices.Repeat([]input.PadButton{input.PadDown}, down)) {
				p.TapPad(0, b)
			}
			p.TapPad(0, input.PadSouth)
		},
	},
	"touch": {
		func(p *player) {
			at := p.placeOf("stick").Add(geom.V(30, 0))
			p.Touch(1, at)
			p.Advance(0.5)
			p.Lift(1, at)
		},
		tapOn("quest strike"), tapOn("quest flare"), tapOn("open bag"),
		func(p *player, w node.Noder, _, _ int) { p.Tap(middle(w)) },
	},
}

func TestEachMeansAloneWalksFightsTalksAndUsesTheBag(t *testing.T) {
	for name, by := range everyMeans {
		t.Run(name, func(t *testing.T) {
			p := launch(t, alone(new(storage.Memory)))
			by.choose(p, find[node.Noder](p, slotKey(1)), 0, 1)
			p.waitFor("level")
			l := p.level()
			want(t, "the slot", l.game.slot, 1)
			want(t, "the touch controls show", l.hud.touch.Visible(), name == "touch")

			by.walkRight(p)
			want(t, "the hero has walked", l.hero.Position().X > l.entrance.X+25, true)
			by.strike(p)
			want(t, "the hero swings", l.hero.Playing(), "attack")
			by.flare(p)
			want(t, "the flare is spent", l.hero.charge < 0.1, true)

			p.beside("herbalist")
			by.strike(p)
			p.listen()
			by.choose(p, find[node.Noder](p, "The potions."), 1, 0)
			p.Advance(0.5)
			l.progress.Health = 1
			by.pause(p)
			p.waitFor("pause")
			by.choose(p, find[*ui.Slots[string]](p, "bag").Slot(0), 0, 1)
			p.Advance(0.5)
			want(t, "the health after a potion", l.progress.Health, firstHearts)
			by.choose(p, find[node.Noder](p, "Resume"), 0, 2)
			p.Advance(0.5)
			want(t, "the scene", p.scene(), "level")
		})
	}
}
