package gallery

import (
	"image"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

// relief is a picture with its normal map and its glow map.
type relief struct{ colors, normals, glow *texture.Texture }

// texel is one spot of a relief. Its height is in points.
type texel struct {
	color        render.Color
	height, glow float64
}

// carve paints a square from a function of the way from its middle, and finds its normals from the heights.
func carve(side int, at func(p geom.Vec) texel) relief {
	const pixelsPerPoint = 2
	n := side * pixelsPerPoint
	texels := make([]texel, n*n)
	for i := range texels {
		texels[i] = at(geom.V(float64(i%n-n/2)+0.5, float64(n/2-i/n)-0.5).Mul(1.0 / pixelsPerPoint))
	}
	height := func(x, y int) float64 { return texels[(y+n)%n*n+(x+n)%n].height }
	paint := func(colorAt func(x, y int, t texel) render.Color) *texture.Texture {
		pixels := image.NewRGBA(image.Rect(0, 0, n, n))
		for i, t := range texels {
			pixels.Set(i%n, i/n, colorAt(i%n, i/n, t))
		}
		return texture.Wrap(render.NewImage(pixels), pixelsPerPoint)
	}
	return relief{
		colors: paint(func(_, _ int, t texel) render.Color { return t.color }),
		glow:   paint(func(_, _ int, t texel) render.Color { return render.Color{R: float32(t.glow), A: 1} }),
		normals: paint(func(x, y int, _ texel) render.Color {
			lean := geom.V(height(x-1, y)-height(x+1, y), height(x, y+1)-height(x, y-1)).Mul(pixelsPerPoint / 2.0)
			out := 1 / math.Sqrt(1+lean.Dot(lean))
			return render.Color{R: float32(1+lean.X*out) / 2, G: float32(1+lean.Y*out) / 2, B: float32(1+out) / 2, A: 1}
		}),
	}
}

// chance is a number from 0 to 1 that depends only on two others.
func chance(x, y int) float64 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	return float64((h^h>>13)&0xffff) / 0xffff
}

// grain is smooth noise with features of some size, which repeats every 128 points.
func grain(p geom.Vec, size int) float64 {
	x, across := math.Modf((p.X + 256) / float64(size))
	y, up := math.Modf((p.Y + 256) / float64(size))
	corner := func(right, above int) float64 {
		return chance((int(x)+right)%(128/size), (int(y)+above)%(128/size)+size)
	}
	across, up = rise(across), rise(up)
	return geom.Lerp(geom.Lerp(corner(0, 0), corner(1, 0), across), geom.Lerp(corner(0, 1), corner(1, 1), across), up)
}

// rise goes smoothly from 0 to 1 as t does.
func rise(t float64) float64 {
	t = min(max(t, 0), 1)
	return t * t * (3 - 2*t)
}

func shaded(rgb uint32, brightness, cover float64) render.Color {
	return render.ColorOf(opaque(rgb)).Mul(render.Color{R: float32(brightness), G: float32(brightness), B: float32(brightness), A: float32(min(max(cover, 0), 1))})
}

// carveCobbles gives each point to the nearest of some scattered stones, and leaves a groove between two.
func carveCobbles() relief {
	const across, size = 5, 128.0 / 5
	return carve(128, func(p geom.Vec) texel {
		cell, nearest, second, tone := p.Add(geom.V(128, 128)).Mul(1/size), 9.0, 9.0, 0.0
		for i := range 9 {
			x, y := int(cell.X)+i%3-1, int(cell.Y)+i/3-1
			stone := geom.V(float64(x)+0.15+0.7*chance(x%across, y%across), float64(y)+0.15+0.7*chance(y%across, 9+x%across))
			if d := cell.Dist(stone); d < nearest {
				nearest, second, tone = d, nearest, chance(20+x%across, y%across)
			} else {
				second = min(second, d)
			}
		}
		top := rise((second - nearest) * 5)
		color := shaded(0x7c787a, (0.3+0.7*rise(top*3))*(0.7+0.2*tone+0.1*grain(p, 4)), 1)
		moss := rise((grain(p, 32)-0.55)*5) * (1 - top)
		return texel{color: color.Mix(shaded(0x3c5c2c, 1, 1), moss), height: 1.6*top - 2.5*nearest*nearest + 0.5*grain(p, 4)}
	})
}

func carvePillar() relief {
	return carve(48, func(p geom.Vec) texel {
		r := p.Len()
		_, flute := geom.SinCos(p.Angle() * 14)
		rim, top := rise((23-r)/6), rise((13-r)/3)
		return texel{color: shaded(0xbcb2a8, (0.25+0.75*rise((22.5-r)/1.5))*(0.8+0.1*top+0.1*grain(p, 4)), 23.5-r), height: 5*rim + 2*top + 0.6*flute*rise((r-14)/3) + 0.4*grain(p, 4)}
	})
}

func carveCrate() relief {
	return carve(40, func(p geom.Vec) texel {
		edge := 19 - max(math.Abs(p.X), math.Abs(p.Y))
		frame := max(rise((6-edge)/1.5), rise((4.5-math.Abs(p.X-p.Y))/2))
		plank := rise(math.Abs(math.Remainder(p.Y, 7)))
		wood := 0.75 + 0.25*grain(geom.V(p.X/4, p.Y*3), 4)
		return texel{color: shaded(0xb08454, wood*max(frame, 0.35+0.4*plank), edge+1), height: rise(edge/2) * (1.5 + 1.5*frame + 0.5*plank*(1-frame))}
	})
}

func carveBrazier() relief {
	return carve(36, func(p geom.Vec) texel {
		r := p.Len()
		coals := rise((11.5 - r) / 1.5)
		ember := shaded(0xff7a20, 0.3+0.7*grain(p, 2), 1)
		return texel{color: shaded(0x55505c, 1, 17-r).Mix(ember, coals), height: 3 * rise((3.5-math.Abs(r-13.5))/3), glow: coals}
	})
}

// carveCrystal is shards of six sides, in white to be tinted.
func carveCrystal() relief {
	return carve(56, func(p geom.Vec) (t texel) {
		for i := range 6 {
			length := 15 + 11*chance(i, 3)
			along := p.Rotate(float64(i)*60 + 25*chance(i, 4))
			height := min(5.5-math.Abs(along.Y), (length-along.X)*0.6, along.X+3)
			if height > t.height {
				facet := 0.5 + 0.4*rise(along.Y+0.5) + 0.1*along.X/length
				t = texel{color: shaded(0xffffff, facet, 2*height), height: height, glow: 0.7}
			}
		}
		return t
	})
}

// carveRunes is a ring of marks that glow, in white to be tinted.
func carveRunes() relief {
	return carve(128, func(p geom.Vec) texel {
		r, turn := p.Len(), (p.Angle()+360)/20
		line := func(distance float64) float64 { return 1.3 - math.Abs(distance) }
		cover := max(line(r-61), line(r-46))
		mark := geom.V(math.Remainder(turn, 1)*18, r-53.5)
		for i, distance := range [...]float64{mark.X, (mark.X - mark.Y) * 0.7, (mark.X + mark.Y) * 0.7, mark.Y - 3} {
			if chance(int(turn+0.5)%18, i) > 0.45 {
				cover = max(cover, min(line(distance), 4.5-max(math.Abs(mark.X), math.Abs(mark.Y))))
			}
		}
		for i := range 6 {
			cover = max(cover, min(line(p.Rotate(60*float64(i)).X-23), 46-r))
		}
		return texel{color: shaded(0xffffff, 1, cover), glow: 1}
	})
}

// carveSlime is a dome with two eyes that shine in the dark.
func carveSlime() relief {
	return carve(32, func(p geom.Vec) texel {
		r := geom.V(p.X, p.Y*1.12).Len()
		eye := rise(3.3 - geom.V(math.Abs(p.X)-5, (p.Y-1)*0.75).Len())
		body := shaded(0x7fd860, 1-0.3*rise((r-9)/5), 14.5-r)
		return texel{color: body.Mix(shaded(0xfff6b0, 1, 1), eye), height: 0.8 * math.Sqrt(max(14.5*14.5-r*r, 0)), glow: eye}
	})
}
