// Dial is a widget of the game's own. Turn it with the arrows, a pad or the mouse.
package main

import (
	"log"
	"math"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/ui"
)

var app = cocos.App{Title: "Dial", DesignSize: geom.Size{W: 400, H: 300}, OnLaunch: launch}

func main() {
	if err := cocos.Run(app); err != nil {
		log.Fatal(err)
	}
}

func launch(d *cocos.Director) error {
	volume := newDial(d.Audio().SetMasterVolume)
	page := ui.NewColumn(ui.Layout{Gap: geom.V(0, 24)}, volume, ui.NewButton("Reset", func() { volume.set(1) }))
	scene := node.NewScene()
	node.AddAt(scene, page, d.VisibleRect().Center())
	volume.Focus()
	d.RunWithScene(scene)
	return nil
}

// sweep is the degrees that a dial turns through, with its middle straight up.
const sweep = 270

// dial chooses a number from 0 to 1.
type dial struct {
	ui.Widget
	value    float64
	onChange func(float64)
}

func newDial(onChange func(value float64)) *dial {
	d := &dial{value: 1, onChange: onChange}
	d.Init(ui.Behavior{
		Measure:   func() geom.Size { return geom.Size{W: 3 * d.Theme().Height, H: 3 * d.Theme().Height} },
		Paint:     d.paint,
		Focusable: func() bool { return true },
		Step:      d.step,
	})
	d.OnPress(d.drag)
	d.Refit()
	return d
}

func (d *dial) set(value float64) {
	d.value = min(max(value, 0), 1)
	d.Repaint()
	d.onChange(d.value)
}

// step leaves up and down unused, so that they move the focus.
func (d *dial) step(toward geom.Vec) (used bool) {
	if toward.X != 0 {
		d.set(math.Round(10*d.value+toward.X) / 10)
	}
	return toward.X != 0
}

func (d *dial) drag(e *node.PointerEvent) {
	held := e.Phase == input.Down || e.Phase == input.Move
	d.SetPressed(held)
	if held {
		way := e.Local.Sub(d.ContentSize().Rect().Center())
		d.set(0.5 + math.Atan2(way.X, way.Y)*180/math.Pi/sweep)
	}
}

func (d *dial) paint() {
	area := d.ContentSize().Rect()
	middle, radius := area.Center(), 0.45*min(area.W, area.H)
	hand := geom.V(0, radius).Rotate((d.value - 0.5) * sweep)
	d.Art().Circle(middle, radius, shape.Style{Fill: d.SurfaceShade(), Stroke: d.AccentShade(), Width: 6})
	d.Art().Line(middle, middle.Add(hand.Mul(0.75)), shape.Style{Stroke: d.Theme().Text, Width: 6, Round: true})
}
