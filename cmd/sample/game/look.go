package game

import (
	"fmt"
	"image/color"

	"golang.org/x/image/font/gofont/gobold"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/ui"
)

// The colours of the art.
var (
	ink    = render.Hex(0x3a2740)
	cream  = render.Hex(0xfdf6e8)
	sand   = render.Hex(0xeed9b4)
	coral  = render.Hex(0xe8544a)
	gold   = render.Hex(0xffc93d)
	sea    = render.Hex(0x1f8fc4)
	foam   = render.Hex(0xc8f8f4)
	violet = render.Hex(0x7d52bd)
)

var (
	bold  = must(label.ParseFont(gobold.TTF))
	theme = ui.Theme{Font: bold, Radius: 14, Text: ink, Accent: coral, OnAccent: cream, Surface: sand, Panel: cream, Focus: ink}
)

func faint(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(255 * opacity)
	return c
}

// text is dark, for a panel.
func text(s string, size float64) *label.Label {
	return label.New(s, label.Style{Font: bold, Size: size, Color: ink, Align: label.Center})
}

// caption is light and outlined, to be read over anything.
func caption(s string, size float64) *label.Label {
	outline := label.Outline{Width: size / 9, Color: ink}
	return label.New(s, label.Style{Font: bold, Size: size, Color: cream, Align: label.Center, Outline: outline})
}

func heading(s string, size float64) *label.Label { return label.New(s, headingStyle(size)) }

// title is a heading that follows the language, for a panel that is open while that changes.
func title(s string, size float64) *ui.Text { return ui.NewText(s).SetStyle(headingStyle(size)) }

func headingStyle(size float64) label.Style {
	return label.Style{
		Font: bold, Size: size, Color: gold, Align: label.Center,
		Outline: label.Outline{Width: size / 10, Color: ink},
		Shadow:  label.Shadow{Offset: geom.V(0, -size/12), Color: ink},
	}
}

func named[N node.Noder](name string, n N) N {
	n.AsNode().SetName(name)
	return n
}

func row(gap float64, children ...node.Noder) *ui.Box {
	return ui.NewRow(ui.Layout{Gap: geom.V(gap, 0)}, children...)
}

func column(gap float64, children ...node.Noder) *ui.Box {
	return ui.NewColumn(ui.Layout{Gap: geom.V(0, gap)}, children...)
}

// clock writes seconds as a stopwatch shows them.
func clock(seconds float64) string {
	return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60)
}
