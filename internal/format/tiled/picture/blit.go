package picture

import (
	"image"
	"image/color"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/internal/format/tiled"
)

// tint multiplies the four premultiplied channels.
type tint [4]float64

func tintOf(c color.Color) tint {
	if c == nil {
		return tint{1, 1, 1, 1}
	}
	r, g, b, a := c.RGBA()
	return tint{float64(r) / 0xffff, float64(g) / 0xffff, float64(b) / 0xffff, float64(a) / 0xffff}
}

func (t tint) times(u tint) tint { return tint{t[0] * u[0], t[1] * u[1], t[2] * u[2], t[3] * u[3]} }

func (t tint) faded(opacity float64) tint { return t.times(tint{opacity, opacity, opacity, opacity}) }

// blit draws a part of src, whose top left corner is the origin of at, with no smoothing.
func blit(dst, src *image.RGBA, part image.Rectangle, at geom.Affine, t tint, mode tiled.Mode) {
	back, ok := at.Inverse()
	if !ok {
		return
	}
	size := geom.Size{W: float64(part.Dx()), H: float64(part.Dy())}
	area := pixelsOf(at.Bounds(size.Rect()), dst.Rect)
	// A pixel whose middle is right on an edge belongs to what lies left or above.
	const middle = 0.5 - 1e-6
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			p := back.Apply(geom.V(float64(x)+middle, float64(y)+middle))
			if !(p.X >= 0 && p.X < size.W && p.Y >= 0 && p.Y < size.H) {
				continue
			}
			if c := src.RGBAAt(part.Min.X+int(p.X), part.Min.Y+int(p.Y)); c.A != 0 {
				over(dst, x, y, mixed(mode, dst.RGBAAt(x, y), tint{float64(c.R), float64(c.G), float64(c.B), float64(c.A)}.times(t)))
			}
		}
	}
}

func pixelsOf(r geom.Rect, bounds image.Rectangle) image.Rectangle {
	r = outward(r.Intersect(geom.R(0, 0, float64(bounds.Dx()), float64(bounds.Dy()))))
	return image.Rect(int(r.X), int(r.Y), int(r.X+r.W), int(r.Y+r.H)).Intersect(bounds)
}

// mixed returns the channels that, laid on a pixel, give what a mode would.
func mixed(mode tiled.Mode, under color.RGBA, c tint) tint {
	if mode == tiled.Normal || under.A == 0 || c[3] == 0 {
		return c
	}
	for i, channel := range [...]uint8{under.R, under.G, under.B} {
		own := c[i] / c[3]
		c[i] = c[3] * geom.Lerp(own, mode.Mix(float64(channel)/float64(under.A), own), float64(under.A)/0xff)
	}
	return c
}

// over lays channels from 0 to 255 on a pixel.
func over(dst *image.RGBA, x, y int, c tint) {
	pixel, rest := dst.Pix[dst.PixOffset(x, y):][:4], 1-c[3]/0xff
	for i, under := range pixel {
		pixel[i] = uint8(min(c[i]+float64(under)*rest+0.5, 0xff))
	}
}
