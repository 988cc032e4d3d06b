package main

import "image/color"

// The platformer's palette. All that can be touched is painted in these ramps and edged
// with outlineInk. Backdrops have paler colours of their own, in gamebackdrops.go.
var (
	outlineInk = rgb(0x3a2740)
	pureWhite  = rgb(0xffffff)

	turfRamp    = ramp{rgb(0xc0ef6e), rgb(0x7ad44f), rgb(0x45ad50)}
	leafRamp    = ramp{rgb(0x86dd62), rgb(0x42b65a), rgb(0x25875a)}
	soilRamp    = ramp{rgb(0xf3c488), rgb(0xdc9a60), rgb(0xb9724b)}
	woodRamp    = ramp{rgb(0xf0c27e), rgb(0xcf9254), rgb(0xa0633d)}
	huskRamp    = ramp{rgb(0xcf915b), rgb(0xa8683f), rgb(0x7c472f)}
	strawRamp   = ramp{rgb(0xfff0b0), rgb(0xf9d776), rgb(0xe0a64e)}
	goldRamp    = ramp{rgb(0xfff2a0), rgb(0xffc93d), rgb(0xf0952e)}
	coralRamp   = ramp{rgb(0xffa084), rgb(0xf8604f), rgb(0xc93d4b)}
	blossomRamp = ramp{rgb(0xffd3e0), rgb(0xff8fb4), rgb(0xe05f97)}
	urchinRamp  = ramp{rgb(0xb58ae8), rgb(0x7d52bd), rgb(0x55358f)}
	seaRamp     = ramp{rgb(0x9af0ea), rgb(0x2bbcd9), rgb(0x1f8fc4)}
	stoneRamp   = ramp{rgb(0xdcdde6), rgb(0xabaec2), rgb(0x8182a0)}
	shellRamp   = ramp{rgb(0xffffff), rgb(0xfdf6e8), rgb(0xd6cfe2)}
)

// ramp is one material in the light, plain, and in the shade.
type ramp struct{ light, base, dark color.NRGBA }

// dimmed is the material as it looks behind another part.
func (r ramp) dimmed() ramp { return ramp{r.base, r.dark, mix(r.dark, outlineInk, 0.2)} }

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = blend(0, c.A, opacity)
	return c
}
