package quest

import (
	"math"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/ui"
)

type hud struct {
	level        *level
	hearts       [mostHearts]*sprite.Sprite
	full, empty  *texture.Frame
	flare, enemy *ui.Progress
	notice, keys *ui.Text
	touch        *ui.Box
	most         int // glooms awake at once
}

func (l *level) newHUD() *hud {
	g, margin := l.game, geom.EvenInsets(5)
	h := &hud{level: l, full: g.frame("heart"), empty: g.frame("no heart"), flare: ui.NewProgressBar(), enemy: ui.NewProgressBar()}
	hearts := row(0)
	for i := range h.hearts {
		h.hearts[i] = g.icon("heart")
		hearts.AddChild(h.hearts[i])
	}
	h.flare.SetContentSize(geom.Size{W: 46})
	pin(l.Scene, ui.NewColumn(ui.Layout{Gap: geom.V(0, 2), Align: ui.Start}, hearts, row(2, g.icon("ember"), h.flare)), ui.Pinning{To: ui.Top | ui.Left, Margin: margin})
	h.enemy.SetContentSize(geom.Size{W: 140})
	pin(l.Scene, h.enemy, ui.Pinning{To: ui.Top, Margin: geom.EvenInsets(8)})
	h.notice = pin(l.Scene, named("notice", caption("", 0, gold)), ui.Pinning{To: ui.Top, Margin: geom.EvenInsets(58)})
	h.keys = pin(l.Scene, caption("", 0, cream), ui.Pinning{To: ui.Bottom, Margin: margin})

	bag := named("open bag", ui.NewImageButton(g.frame("bag"), nil, l.pause))
	bag.SetFocusable(false)
	bag.SetHitArea(geom.R(-8, -8, 30, 30).Contains)
	pin(l.Scene, ui.NewRow(ui.Layout{Gap: geom.V(8, 0), Align: ui.Start}, bag, l.newMinimap()), ui.Pinning{To: ui.Top | ui.Right, Margin: margin})

	h.touch = pin(l.Scene, g.newTouchControls(), ui.Pinning{To: ui.Bottom | ui.Left | ui.Right, Margin: geom.EvenInsets(10)})
	h.update(0)
	return h
}

func (g *game) newTouchControls() *ui.Box {
	press := func(control *input.Control, icon string) node.Noder {
		b := named(control.Name(), ui.NewControlButton(control.Name(), ""))
		b.SetContentSize(geom.Size{W: 36, H: 36})
		node.AddAt(b, g.icon(icon), geom.V(18, 18))
		return b
	}
	stick := named("stick", ui.NewStick(g.walk.Name()))
	stick.SetContentSize(geom.Size{W: 64, H: 64})
	return ui.NewRow(ui.Layout{Gap: geom.V(8, 0), Align: ui.End}, stick, ui.NewSpacer(), press(g.flare, "ember"), press(g.strike, "sword"))
}

func (h *hud) update(awake int) {
	l := h.level
	h.showHearts()
	h.flare.SetValue(l.hero.charge)
	h.flare.SetOpacity(0.6 + 0.4*math.Floor(l.hero.charge))

	// The long bar shows the king's health, or what is left of a horde.
	h.most = max(h.most, awake)
	share := 0.0
	if l.king != nil && l.king.awake {
		share = float64(l.king.health) / kingHealth
	} else if h.most > 200 {
		share = float64(awake) / float64(h.most)
	}
	h.enemy.SetValue(share)
	h.enemy.SetVisible(share > 0)

	means := l.game.Input().LastMeans()
	h.touch.SetVisible(means == input.ByTouch)
	h.keys.SetVisible(means != input.ByTouch && l.place == "Village" && !l.cleared())
	if means == input.ByPad {
		h.keys.SetText("South: strike, talk    West: flare    Start: bag")
	} else {
		h.keys.SetText("Arrows: walk    Space: strike, talk    F: flare    Esc: bag")
	}
}

func (h *hud) showHearts() {
	for i, heart := range h.hearts {
		heart.SetVisible(i < h.level.progress.Hearts)
		if i < h.level.progress.Health {
			heart.SetFrame(h.full)
		} else {
			heart.SetFrame(h.empty)
		}
	}
}

func (h *hud) announce(text string) {
	h.notice.SetText(text)
	h.notice.StopAllActions()
	h.notice.RunAction(action.Sequence(action.Show(), action.Delay(4), action.Hide()))
}
