package game

import (
	"image/color"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

// addTouchControls adds a stick and two buttons, which show while a finger is what the
// player last used.
func (l *level) addTouchControls() {
	g := l.game
	addIcon := func(to node.Noder, name string, across, scale float64) {
		node.AddAt(to, g.art.sprite(name), to.AsNode().ContentSize().Rect().At(across, 0.5)).SetScale(scale)
	}
	dress := func(w *ui.Widget, name string, side float64, accent color.NRGBA) {
		w.SetName(name)
		w.SetContentSize(geom.Size{W: side, H: side})
		w.SetTheme(ui.Theme{Accent: faint(accent, 0.8), Text: color.White})
	}

	stick := ui.NewStick(g.controls.walk.Name())
	dress(&stick.Widget, "stick", 140, sea)
	addIcon(stick, "icon-left", 0.16, 0.7)
	addIcon(stick, "icon-right", 0.84, 0.7)
	rewind := ui.NewControlButton(g.controls.rewind.Name(), "")
	dress(&rewind.Widget, "rewind", 78, violet)
	addIcon(rewind, "icon-rewind", 0.5, 0.9)
	jump := ui.NewControlButton(g.controls.jump.Name(), "")
	dress(&jump.Widget, "jump", 100, coral)
	addIcon(jump, "icon-jump", 0.5, 1.1)

	pad := ui.NewRow(ui.Layout{Gap: geom.V(14, 0), Align: ui.End}, stick, ui.NewSpacer(), rewind, jump)
	pad.SetName("touch controls")
	ui.Pin(pad, ui.Pinning{To: ui.Bottom | ui.Left | ui.Right, Margin: geom.EvenInsets(14)})
	l.HUD().AddChild(pad)
	show := func(float64) { pad.SetVisible(g.Input().LastMeans() == input.ByTouch) }
	show(0)
	l.ScheduleUpdate(0, show)
}
