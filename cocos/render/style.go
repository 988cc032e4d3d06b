package render

import "github.com/hajimehoshi/ebiten/v2"

// Style says how a picture is sampled and mixed with what lies under it. The zero
// Style is smooth and normally blended. A change of blend starts a new batch.
type Style struct {
	Blend  Blend
	Filter Filter
}

// Blend is a way of mixing what is drawn with what is already there.
type Blend uint8

// The blend modes.
const (
	BlendNormal   Blend = iota // covers what is there, as far as it is opaque
	BlendAdd                   // brightens: light, fire
	BlendMultiply              // darkens: shadows, stains
	BlendScreen                // brightens without burning out
	BlendSubtract              // takes its colour away from what is there
	BlendErase                 // cuts a hole of its own shape
	BlendCopy                  // replaces what is there, transparency included
)

// brightensOrDarkens reports whether what lies under a picture stays in sight through it.
func (b Blend) brightensOrDarkens() bool { return b >= BlendAdd && b <= BlendSubtract }

func (b Blend) ebiten() ebiten.Blend {
	mode := ebiten.BlendSourceOver
	switch b {
	case BlendAdd:
		mode.BlendFactorDestinationRGB = ebiten.BlendFactorOne
	case BlendMultiply:
		mode.BlendFactorSourceRGB = ebiten.BlendFactorDestinationColor
	case BlendScreen:
		mode.BlendFactorDestinationRGB = ebiten.BlendFactorOneMinusSourceColor
	case BlendSubtract:
		mode.BlendFactorDestinationRGB = ebiten.BlendFactorOne
		mode.BlendOperationRGB = ebiten.BlendOperationReverseSubtract
	case BlendErase:
		return ebiten.BlendDestinationOut
	case BlendCopy:
		return ebiten.BlendCopy
	}
	return mode
}

// Filter is a way of sampling a picture that is scaled or turned.
type Filter uint8

// The filters. Linear and nearest never show a texel from outside the frame drawn.
const (
	// FilterDefault is the image's filter, or else the game's, which is at first FilterLinear, or
	// FilterNearest in pixel-art mode.
	FilterDefault Filter = iota
	// FilterLinear blends the four nearest texels.
	FilterLinear
	// FilterNearest keeps texels square and sharp.
	FilterNearest
	// FilterMipmap is for large pictures drawn at less than half their size, which
	// shimmer under FilterLinear. It mixes in the neighbours of a frame in a sheet.
	// A picture small enough to share a texture gets FilterLinear instead.
	FilterMipmap
	// FilterPixel is for pixel art. At a whole scale it is FilterNearest. At any other, it blends the
	// one pixel that an edge of a texel crosses, so that texels stay even and do not shimmer.
	FilterPixel

	filterDisc // what [Disc] draws with
)
