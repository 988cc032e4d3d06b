package quest

import (
	"image/color"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/ui"
)

func row(gap float64, children ...node.Noder) *ui.Box {
	return ui.NewRow(ui.Layout{Gap: geom.V(gap, 0)}, children...)
}

func column(gap float64, children ...node.Noder) *ui.Box {
	return ui.NewColumn(ui.Layout{Gap: geom.V(0, gap)}, children...)
}

func panel(children ...node.Noder) *ui.Box {
	return ui.NewColumn(ui.Layout{Gap: geom.V(0, 6), Panel: true}, children...)
}

func button(text string, onClick func()) *ui.Button { return named(text, ui.NewButton(text, onClick)) }

// caption returns a text that can be read over the world.
func caption(text string, size float64, tint color.Color) *ui.Text {
	return ui.NewText(text).SetStyle(label.Style{Size: size, Color: tint, Outline: label.Outline{Width: 1, Color: ink}})
}

func pin[N node.Noder](scene *node.Scene, n N, where ui.Pinning) N {
	ui.Pin(n, where)
	scene.HUD().AddChild(n)
	return n
}

// openPanel shows a box over the running scene, which waits until it is dismissed.
func (g *game) openPanel(name string, box *ui.Box, where ui.Pinning) *node.Scene {
	scene := named("quest/"+name, node.NewScene())
	pin(scene, box, where).Focus()
	scene.OnDismiss(g.PopScene)
	g.PushOverlay(scene)
	return scene
}

// openMenu is openPanel for rows in the middle of the screen, over a shade.
func (g *game) openMenu(name string, rows ...node.Noder) {
	scene := g.openPanel(name, panel(rows...), ui.Pinning{})
	node.AddAt(scene, shape.NewRect(designSize, ink), geom.Vec{}).SetOpacity(0.5)
}

// listenForPause opens the bag for Escape, Start, east or a phone's back button, and when the game is put away.
func (l *level) listenForPause() {
	l.OnDismiss(l.pause)
	l.OnPad(func(e *node.PadEvent) {
		if e.Button == input.PadStart && e.Pressed {
			l.pause()
		}
	})
	l.Listen(message.EnteredBackground.InFrame(message.FrameOptions{}, func(message.Message[message.Moment]) { l.pause() }))
}

func (g *game) waysOn() node.Noder {
	return row(4, button("Resume", g.PopScene), button("Save and quit", func() {
		g.save()
		g.showTitle()
	}))
}

func (l *level) pause() {
	g := l.game
	if !l.onTop() {
		return
	}
	g.save()
	tabs := named("tabs", ui.NewTabs([]ui.Tab{{Title: "Bag", Page: l.newBag()}, {Title: "Settings", Page: g.newSettings()}}, nil))
	tabs.OnExit(g.save)
	g.openMenu("pause", tabs, g.waysOn())
}

func (l *level) showEnding() {
	g := l.game
	took := ui.NewText("").SetFunc(func() string { return g.words.Get("Morning has come, after {time}.", l.progress.clock()) })
	box := panel(caption("The End", 24, gold), took, g.waysOn())
	g.openPanel("ending", box, ui.Pinning{To: ui.Bottom, Margin: geom.EvenInsets(8)})
}
