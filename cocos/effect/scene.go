package effect

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// Vignette returns a filter that takes the edges of the view towards its uniform Color, at first black.
// It begins at Inner and is complete at Outer, at first 0.4 and 1.2, where 0 is the middle of the view
// and 1 is a corner. Its [Amount] starts at 1.
func Vignette() *Filter {
	f := readyMade(vignetteShader(), 1, func(f *Filter, s node.Subtree) {
		layer := s.Canvas.Layer(s.Draw)
		layer.Bounds = s.Canvas.Target().Clip
		f.draw(s, layer, f.blend)
		s.Canvas.Release(layer)
	})
	f.SetColor("Color", color.Black)
	f.Set("Inner", 0.4)
	f.Set("Outer", 1.2)
	return f
}

// Grade returns a filter for colour grading. It multiplies by the uniforms Brightness and Color, then
// applies Contrast and Saturation. All start at 1, or white, which changes nothing, as does an [Amount] of 0.
//
// Last, it looks each colour up in texture 1, if there is one. That is a strip of N squares of N pixels,
// such as 256 by 16. Red grows to the right in a square, green downwards, and blue from square to square.
func Grade() *Filter {
	f := readyMade(gradeShader(), 1, (*Filter).applyOnce)
	f.SetColor("Color", color.White)
	f.Set("Brightness", 1)
	f.Set("Contrast", 1)
	f.Set("Saturation", 1)
	return f
}

// Bloom returns a filter that makes bright parts spill over what is round them. What counts as bright
// rises from nothing at the uniform Threshold, from 0 to 1, to all of a colour at full brightness. Radius
// is as in [Blur]. Its [Amount] starts at 1, and scales the light that is added.
func Bloom(threshold, radius float64) *Filter {
	b := &bloom{blur: Blur(0)}
	f := readyMade(bloomShader(), 1, b.apply)
	f.Set("Threshold", threshold)
	f.Set("Radius", radius)
	return f
}

type bloom struct {
	blur *Filter
	quad [4]ebiten.Vertex
}

// apply blurs a smaller copy of the bright parts, which lies in the corner of a layer.
func (b *bloom) apply(f *Filter, s node.Subtree) {
	const greatestShrink = 8
	c := s.Canvas
	deviation := clampPixels(f.Value("Radius")*pixelsPerPoint(s), 1000)
	shrink := min(max(int(deviation/2), 1), greatestShrink)
	picture := widened(c.Layer(s.Draw), 3*deviation)
	area := picture.Bounds.Intersect(c.Target().Clip)
	small := image.Rectangle{area.Min, area.Min.Add(area.Size().Add(image.Pt(shrink-1, shrink-1)).Div(shrink))}

	f.Set("Shrink", float64(shrink))
	f.Set("Enlarging", 0)
	bright := c.Layer(func() { b.draw(f, c, picture, area, small) })
	bright.Bounds = small
	// Shrinking and enlarging blur a little too.
	variance := deviation*deviation/float64(shrink*shrink) - 0.25*(1-1/float64(shrink*shrink))
	bright = b.blur.redraw(s, b.blur.blurButLast(s, bright, math.Sqrt(variance)))

	f.Set("Enlarging", 1)
	c.DrawLayer(picture, &render.Pass{At: render.Placement{Tint: render.ColorOf(nil)}, Blend: f.blend})
	b.draw(f, c, bright, small, area)
	c.Release(bright)
	c.Release(picture)
}

// draw adds what the shader makes of one part of a layer to another part of the target.
func (b *bloom) draw(f *Filter, c *render.Canvas, layer render.Layer, from, to image.Rectangle) {
	target := c.Direct()
	if target == nil || to.Empty() {
		return
	}
	for i := range b.quad {
		x, y := float32(i%2*to.Dx()), float32(i/2*to.Dy())
		b.quad[i] = ebiten.Vertex{DstX: float32(to.Min.X) + x, DstY: float32(to.Min.Y) + y, Custom0: x, Custom1: y}
	}
	source := layer.Image().RecyclableSubImage(from)
	options := ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendLighter, Uniforms: f.pass.Uniforms}
	options.Images[0] = source
	target.DrawTrianglesShader32(b.quad[:], quadIndices, f.pass.Shader, &options)
	source.Recycle()
}

var quadIndices = []uint32{0, 1, 2, 1, 3, 2}
