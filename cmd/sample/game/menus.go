package game

import (
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/transition"
	"github.com/gocos/gocos/cocos/ui"
)

func newScene(name string) *node.Scene {
	scene := node.NewScene()
	scene.SetName("game/" + name)
	return scene
}

// button returns a button that clicks aloud, and swells while it is pointed at.
func (g *game) button(name string, width float64, onClick func()) *ui.Button {
	b := ui.NewButton(name, func() {
		g.sound("click")
		onClick()
	})
	b.SetName(name)
	b.SetContentSize(geom.Size{W: width})
	b.OnStateChange(func(state ui.State) {
		scale := 1.0
		if state == ui.Focused || state == ui.Hovered {
			scale = 1.05
		}
		b.StopAllActions()
		b.RunAction(action.ScaleTo(0.08, scale))
	})
	return b
}

// addMenu pins a box to a scene's screen, and gives it the keys and the pad.
func addMenu(scene *node.Scene, box *ui.Box, where ui.Pinning) {
	box.SetTheme(theme)
	ui.Pin(box, where)
	scene.HUD().AddChild(box)
	box.Focus()
}

// openPanel shows a panel of rows over the running scene, which waits behind a shade.
func (g *game) openPanel(name string, back func(), rows ...node.Noder) *node.Scene {
	scene := newScene(name)
	shade := shape.NewRect(geom.Size{}, faint(ink, 0.55))
	ui.Pin(shade, ui.Pinning{To: ui.AllEdges, UnderNotch: true})
	scene.AddChild(shade)

	padding := geom.Insets{Top: 16, Right: 24, Bottom: 22, Left: 24}
	panel := ui.NewColumn(ui.Layout{Gap: geom.V(0, 12), Padding: padding, Panel: true}, rows...)
	addMenu(scene, panel, ui.Pinning{})
	panel.RunAction(action.Ease(action.Tween(0.25, 0.85, 1, panel.SetScale), ease.OutBack))
	scene.OnDismiss(back)
	g.WithTransition(transition.CrossFade(0.15)).PushOverlayAlone(scene)
	return scene
}

func (g *game) closePanel() { g.WithTransition(transition.CrossFade(0.12)).PopScene() }
