package typeface

import (
	"image"
	"image/draw"
	"math"
)

// resample returns a picture scaled, with its top left corner at (left, top) and a clear
// border. A crisp one keeps its pixels square; any other is smoothed.
func resample(picture image.Image, left, top, scale float64, crisp bool) *image.RGBA {
	size := picture.Bounds().Size()
	bounds := image.Rect(int(math.Floor(left)), int(math.Floor(top)),
		int(math.Ceil(left+float64(size.X)*scale)), int(math.Ceil(top+float64(size.Y)*scale))).Inset(-1)
	if !drawable(bounds) || !(scale > 0) {
		return nil
	}
	src := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(src, src.Rect, picture, picture.Bounds().Min, draw.Src)

	// Each pixel is the mean of a square of the source. One as large as a source pixel
	// makes that a linear filter.
	reach := 0.5 / scale
	if !crisp {
		reach = max(reach, 0.5)
	}
	out := image.NewRGBA(bounds)
	for y := bounds.Min.Y + 1; y < bounds.Max.Y-1; y++ {
		for x := bounds.Min.X + 1; x < bounds.Max.X-1; x++ {
			mean(out.Pix[out.PixOffset(x, y):], src, (float64(x)+0.5-left)/scale, (float64(y)+0.5-top)/scale, reach)
		}
	}
	return out
}

func mean(out []byte, src *image.RGBA, u, v, reach float64) {
	var sum [4]float64
	for y := max(int(v-reach), 0); y < src.Rect.Max.Y && float64(y) < v+reach; y++ {
		height := min(float64(y+1), v+reach) - max(float64(y), v-reach)
		for x := max(int(u-reach), 0); x < src.Rect.Max.X && float64(x) < u+reach; x++ {
			area := height * (min(float64(x+1), u+reach) - max(float64(x), u-reach))
			for i, value := range src.Pix[src.PixOffset(x, y):][:4] {
				sum[i] += area * float64(value)
			}
		}
	}
	for i, total := range sum {
		out[i] = byte(min(total/(4*reach*reach)+0.5, 255))
	}
}

// Swell returns the white silhouette of a glyph, grown by radius pixels all round.
func Swell(glyph *image.RGBA, radius float64) *image.RGBA {
	reach := int(math.Ceil(radius))
	side := 2*reach + 1
	// What a full pixel gives those round it. A pixel that is part covered has its edge
	// that much nearer its middle.
	disc := make([]int, side*side)
	for i := range disc {
		disc[i] = int(255 * (radius - math.Hypot(float64(i%side-reach), float64(i/side-reach))))
	}
	out := image.NewRGBA(glyph.Rect.Inset(-reach))
	alpha := func(x, y int) int { return int(glyph.RGBAAt(x, y).A) }
	for y := glyph.Rect.Min.Y; y < glyph.Rect.Max.Y; y++ {
		for x := glyph.Rect.Min.X; x < glyph.Rect.Max.X; x++ {
			switch a := alpha(x, y); {
			case a < 8: // rounding in the rasteriser, not ink
			case min(a, alpha(x-1, y), alpha(x+1, y), alpha(x, y-1), alpha(x, y+1)) == 255:
				out.Pix[out.PixOffset(x, y)] = 255
			default:
				for row := range side {
					line := out.Pix[out.PixOffset(x-reach, y-reach+row):]
					for i, given := range disc[row*side:][:side] {
						line[4*i] = max(line[4*i], byte(min(max(given+a, 0), 255)))
					}
				}
			}
		}
	}
	for p := out.Pix; len(p) > 0; p = p[4:] {
		p[1], p[2], p[3] = p[0], p[0], p[0]
	}
	return out
}
