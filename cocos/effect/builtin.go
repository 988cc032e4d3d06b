package effect

import (
	"embed"
	"fmt"
	"image/color"
	"math"
	"sync"

	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// Amount names the uniform that sets the strength of every ready-made filter, from 0 to 1.
// At 0 the filter is passed over, and costs next to nothing.
const Amount = "Amount"

//go:embed kage
var sources embed.FS

var (
	greyShader    = builtIn("grey")
	flashShader   = builtIn("flash")
	outlineShader = builtIn("outline")
	blurShader    = builtIn("blur")
	maskShader    = builtIn("mask")

	bloomShader    = builtIn("bloom")
	vignetteShader = builtIn("vignette")
	gradeShader    = builtIn("grade")
)

func builtIn(name string) func() *Shader {
	return sync.OnceValue(func() *Shader {
		source, _ := sources.ReadFile("kage/" + name + ".kage")
		s, err := Compile(source)
		if err != nil {
			panic(fmt.Sprintf("effect: the built-in shader %s: %v", name, err))
		}
		return s
	})
}

func readyMade(shader *Shader, amount float64, apply func(*Filter, node.Subtree)) *Filter {
	f := NewFilter(shader)
	f.find(Amount).values = f.amount[:]
	f.Set(Amount, amount)
	f.apply = apply
	return f
}

// Gray returns a filter that drains the colour away. Its [Amount] starts at 1. Like [Flash], it
// leaves a sprite, or a few, in the batch.
func Gray() *Filter {
	f := readyMade(greyShader(), 1, applyRecoloring)
	f.recoloring = func(f *Filter) render.Recoloring { return render.Recoloring{Gray: float32(f.Value(Amount))} }
	return f
}

// Flash returns a filter that turns every pixel to the colour in its uniform Color, and keeps
// the shape. Its [Amount] starts at 0: set that to 1 on a hit, and run [Filter.To] back.
func Flash(c color.Color) *Filter {
	f := readyMade(flashShader(), 0, applyRecoloring)
	f.SetColor("Color", c)
	f.recoloring = func(f *Filter) render.Recoloring {
		c := f.find("Color").floats
		return render.Recoloring{Fill: render.Color{R: c[0], G: c[1], B: c[2], A: c[3] * float32(min(f.Value(Amount), 1))}}
	}
	return f
}

// applyRecoloring changes the vertices where that gives the same picture as the shader would.
func applyRecoloring(f *Filter, s node.Subtree) {
	if f.blend != render.BlendNormal || !node.OnlyQuads(s, keepsQuads) || !render.Recolor(s.Canvas, f.recoloring(f), s.Draw) {
		f.applyOnce(s)
	}
}

// keepsQuads reports whether an effect leaves quads to be drawn as quads.
func keepsQuads(e node.Effect) bool {
	f, ok := e.(*Filter)
	return ok && (f.Idle() || f.recoloring != nil && f.blend == render.BlendNormal)
}

// Outline returns a filter that draws a line round the shape, with the uniforms Color and
// Width. The width is in the node's points, and stops at 127 pixels. Its [Amount] starts at
// 1, and scales the width.
func Outline(c color.Color, width float64) *Filter {
	f := readyMade(outlineShader(), 1, applyOutline)
	f.SetColor("Color", c)
	f.Set("Width", width)
	return f
}

func applyOutline(f *Filter, s node.Subtree) {
	reach := clampPixels(f.Value("Width")*f.Value(Amount)*pixelsPerPoint(s), 127)
	// The shape is found at full opacity, so that the line fades with it and not out of it.
	c, opacity := s.Canvas, s.At.Tint.A
	s.At.Tint.A = 1
	picture := widened(c.Layer(s.Draw), reach+1)

	f.Set("Reach", reach)
	f.Set("Second", 0)
	rows := c.Layer(func() { f.draw(s, picture, render.BlendCopy) })
	f.Set("Second", 1)
	f.pass.Second, f.pass.At.Tint.A = picture, opacity
	f.draw(s, rows, f.blend)
	f.pass.Second = render.Layer{}
	c.Release(rows)
	c.Release(picture)
}

// Blur returns a Gaussian blur, whose uniform Radius is the standard deviation in the node's
// points, as in CSS. Its [Amount] starts at 1, and scales the radius.
func Blur(radius float64) *Filter {
	f := readyMade(blurShader(), 1, applyBlur)
	f.Set("Radius", radius)
	return f
}

func applyBlur(f *Filter, s node.Subtree) {
	deviation := clampPixels(f.Value("Radius")*f.Value(Amount)*pixelsPerPoint(s), 1000)
	layer := f.blurButLast(s, widened(s.Canvas.Layer(s.Draw), 3*deviation), deviation)
	f.draw(s, layer, f.blend)
	s.Canvas.Release(layer)
}

// blurButLast exchanges a layer for one that is blurred once it is drawn through the filter.
// It works in rounds, whose variances add up. Each smooths the picture enough for the next to
// space its taps further apart, so a wide blur costs little more than a narrow one.
func (f *Filter) blurButLast(s node.Subtree, layer render.Layer, deviation float64) render.Layer {
	const widestSpread, faintest = 3, 0.2
	f.Set("Spread", 0)
	for step, left := 1.0, deviation; left > faintest; step *= 4 {
		spread := min(left, widestSpread*step)
		left = math.Sqrt((left - spread) * (left + spread))
		stride := min(step, max(math.Floor(spread), 1))
		f.Set("Spread", spread/stride)
		f.Set("Step", stride, 0)
		layer = f.redraw(s, layer)
		f.Set("Step", 0, stride)
		if left > faintest {
			layer = f.redraw(s, layer)
		}
	}
	return layer
}

// redraw exchanges a layer for what the shader makes of it.
func (f *Filter) redraw(s node.Subtree, layer render.Layer) render.Layer {
	next := s.Canvas.Layer(func() { f.draw(s, layer, render.BlendCopy) })
	s.Canvas.Release(layer)
	return next
}

// clampPixels also makes 0 of the NaN that an overflowed transform gives.
func clampPixels(pixels, most float64) float64 {
	if pixels > 0 {
		return min(pixels, most)
	}
	return 0
}
