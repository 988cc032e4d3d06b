package action

import (
	"image/color"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

type tinter interface {
	RGB() (r, g, b float64)
	SetRGB(r, g, b float64)
}

type rgb struct{ r, g, b float64 }

func readRGB(n tinter) rgb {
	r, g, b := n.RGB()
	return rgb{r, g, b}
}

// TintTo changes the colour to another, whose alpha it ignores.
func TintTo(seconds float64, to color.Color) Action {
	must.Have("action: TintTo", to != nil, "colour")
	goal := color.NRGBA64Model.Convert(to).(color.NRGBA64)
	r, g, b := float64(goal.R)/0xffff, float64(goal.G)/0xffff, float64(goal.B)/0xffff
	return Define(Definition[tinter, rgb]{
		Name: "TintTo", Seconds: seconds, Start: readRGB,
		Apply: func(n tinter, start rgb, t float64) {
			n.SetRGB(geom.Lerp(start.r, r, t), geom.Lerp(start.g, g, t), geom.Lerp(start.b, b, t))
		},
	})
}

// TintBy adds to the colour's channels, which stay between 0 and 1.
func TintBy(seconds, r, g, b float64) Action {
	must.Finite("action: TintBy", r, g, b)
	return Define(Definition[tinter, rgb]{
		Name: "TintBy", Seconds: seconds, Start: readRGB,
		Apply:   func(n tinter, start rgb, t float64) { n.SetRGB(start.r+r*t, start.g+g*t, start.b+b*t) },
		Reverse: func() Action { return TintBy(seconds, -r, -g, -b) },
	})
}
