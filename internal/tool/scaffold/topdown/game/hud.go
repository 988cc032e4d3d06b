package game

import (
	"image/color"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/ui"
)

// addText pins a label to edges of the screen, where the camera does not move it.
func (p *play) addText(name, text string, size float64, edges ui.Edges) *label.Label {
	l := label.New(text, label.Style{Size: size, Outline: label.Outline{Width: 2, Color: color.NRGBA{R: 0x3a, G: 0x27, B: 0x40, A: 0xff}}})
	l.SetName(name)
	ui.Pin(l, ui.Pinning{To: edges, Margin: geom.EvenInsets(16)})
	p.HUD().AddChild(l)
	return l
}

// addControls adds a hint, whose place a stick and a button take once the player uses a finger.
func (p *play) addControls() {
	hint := p.addText("hint", "Arrows walk, Space spins", 16, ui.Bottom)
	stick, button := ui.NewStick("move"), ui.NewControlButton("spin", "Spin")
	stick.SetName("stick")
	button.SetName("button")
	row := ui.NewRow(ui.Layout{Align: ui.End}, stick, ui.NewSpacer(), button)
	row.SetTheme(ui.Theme{Accent: color.NRGBA{R: 0xf8, G: 0x60, B: 0x4f, A: 0xd0}})
	ui.Pin(row, ui.Pinning{To: ui.Bottom | ui.Left | ui.Right, Margin: geom.EvenInsets(16)})
	p.HUD().AddChild(row)
	row.SetVisible(false)
	p.ScheduleUpdate(0, func(float64) {
		touching := p.director.Input().LastMeans() == input.ByTouch
		row.SetVisible(touching)
		hint.SetVisible(!touching)
	})
}
