package cookbook

import (
	"fmt"
	"image/color"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/scheduler"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/transition"
	"github.com/gocos/gocos/cocos/ui"
)

func addHealthBar(owner node.Noder) (show func(share float64)) {
	size := owner.AsNode().ContentSize()
	bar := node.AddAt(owner, ui.NewProgressBar(), geom.V(size.W/2, size.H+10))
	bar.SetTheme(ui.Theme{Accent: render.Hex(0xe5484d)})
	bar.SetContentSize(geom.Size{W: size.W, H: 8})
	bar.SetValue(1)
	return func(share float64) {
		bar.StopAllActions()
		bar.RunAction(action.Tween(0.2, bar.Value(), share, bar.SetValue))
	}
}

func addPauseMenu(d *cocos.Director, scene *node.Scene) {
	pause := d.Input().Control("pause") // bind it once, in OnLaunch
	scene.ScheduleUpdate(0, func(float64) {
		if pause.JustPressed() {
			d.PushOverlay(newPauseMenu(d))
		}
	})
}

func newPauseMenu(d *cocos.Director) *node.Scene {
	shade := shape.NewRect(geom.Size{}, color.NRGBA{A: 140})
	ui.Pin(shade, ui.Pinning{To: ui.AllEdges, UnderNotch: true})

	layout := ui.Layout{Gap: geom.V(0, 12), Padding: geom.EvenInsets(24), Align: ui.Stretch, Panel: true}
	menu := ui.NewColumn(layout, ui.NewButton("Resume", d.PopScene), ui.NewButton("Quit", d.End))
	ui.Pin(menu, ui.Pinning{})
	menu.Focus()

	overlay := node.NewScene()
	overlay.AddChild(shade)
	overlay.AddChild(menu)
	overlay.OnDismiss(d.PopScene)
	return overlay
}

func say(scene *node.Scene, line string, answers []string, chosen func(answer int)) {
	text := ui.NewText(line).SetStyle(label.Style{Width: 420})
	buttons := ui.NewRow(ui.Layout{Gap: geom.V(12, 0)})
	dialog := ui.NewDialog(ui.NewColumn(ui.Layout{Gap: geom.V(0, 16)}, text, buttons))
	for i, answer := range answers {
		buttons.AddChild(ui.NewButton(answer, func() {
			dialog.Close()
			chosen(i)
		}))
	}
	dialog.Show(scene)
	text.Label().RunAction(text.Label().TypeOut(40))
}

func addCountdown(scene *node.Scene, seconds int, timeUp func()) {
	clock := label.New("", label.Style{Size: 32})
	ui.Pin(clock, ui.Pinning{To: ui.Top, Margin: geom.EvenInsets(12)})
	scene.HUD().AddChild(clock)

	show := func() { clock.SetText(fmt.Sprintf("%d:%02d", seconds/60, seconds%60)) }
	show()
	clock.Schedule(scheduler.Timing{Interval: 1, Times: seconds}, func(float64) {
		seconds--
		show()
		if seconds == 0 {
			timeUp()
		}
	})
}

func newLoadingScreen(d *cocos.Director, files *asset.Group, newLevel func() *node.Scene) *node.Scene {
	scene, bar := node.NewScene(), ui.NewProgressBar()
	ui.Pin(bar, ui.Pinning{})
	scene.AddChild(bar)

	files.OnProgress(func(p asset.Progress) { bar.SetValue(p.Fraction()) })
	files.Start(scene.Context(), func(err error) {
		if err != nil {
			ui.NewMessage("The level cannot be loaded", err.Error(), ui.Choice{Text: "Quit", Do: d.End}).Show(scene)
			return
		}
		d.WithTransition(transition.CrossFade(0.3)).ReplaceScene(newLevel())
	})
	return scene
}
