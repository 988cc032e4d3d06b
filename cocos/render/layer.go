package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
)

// Layer is a picture that was drawn aside, in the pixels of the target, to be drawn again
// as a whole. It is valid until [Canvas.Release].
type Layer struct {
	// Bounds holds every pixel that was drawn on. Drawing the layer covers just these, so
	// widen it for a shader that spreads the picture out.
	Bounds image.Rectangle
	sheet  *sheet
}

// Image returns the layer's texture, for plain Ebitengine calls, or nil if the canvas only counts.
// Its pixels lie where those of the target do.
func (l Layer) Image() *ebiten.Image {
	if l.sheet == nil {
		return nil
	}
	return l.sheet.image
}

// sheet is the texture under a layer. It is as large as the target, but only the part
// that is used is ever cleared or drawn.
type sheet struct {
	image *ebiten.Image // nil where the canvas only counts
	used  image.Rectangle
	idle  bool // it has not been taken since the last Trim
}

// Layer calls draw with a clear picture standing in for the target, and returns it.
// Layers nest. The canvas keeps a texture for each that is in use at once.
func (c *Canvas) Layer(draw func()) Layer {
	s := c.takeSheet()
	outer := c.SetTarget(Target{Image: s.image, Clip: c.target.Clip, sheet: s})
	draw()
	c.SetTarget(outer)
	return Layer{Bounds: s.used, sheet: s}
}

// Release hands a layer back for the next to use.
func (c *Canvas) Release(l Layer) { c.sheets = append(c.sheets, l.sheet) }

func (c *Canvas) takeSheet() *sheet {
	var s *sheet
	if end := len(c.sheets) - 1; end >= 0 {
		s, c.sheets = c.sheets[end], c.sheets[:end]
	} else {
		s = new(sheet)
	}
	switch target := c.target.Image; {
	case target == nil:
		s.free()
	case s.image == nil || !target.Bounds().In(s.image.Bounds()):
		s.grow(target.Bounds())
	case !s.used.Empty():
		used := s.image.RecyclableSubImage(s.used)
		used.Clear()
		used.Recycle()
	}
	s.used, s.idle = image.Rectangle{}, false
	return s
}

// grow makes a texture for a target, which also serves the earlier ones if the GPU allows.
func (s *sheet) grow(bounds image.Rectangle) {
	if s.image != nil {
		if both := s.image.Bounds().Union(bounds); fitGPU(both.Size()) == both.Size() {
			bounds = both
		}
	}
	s.free()
	bounds.Max = bounds.Min.Add(fitGPU(bounds.Size()))
	s.image = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
}

func (s *sheet) free() {
	if s.image != nil {
		s.image.Deallocate()
		s.image = nil
	}
}

// Trim frees the textures that are kept for layers and have not been used since it was last
// called. A Director calls it every few seconds.
func (c *Canvas) Trim() {
	for _, s := range c.sheets {
		if s.idle {
			s.free()
		}
		s.idle = true
	}
}

// cover notes that vertices have been drawn on the sheet, within a clip.
func (s *sheet) cover(vertices []ebiten.Vertex, clip Box) {
	b := Box{clip.X1, clip.Y1, clip.X0, clip.Y0}
	for i := range vertices {
		x, y := vertices[i].DstX, vertices[i].DstY
		// Most lie within the box so far, and testing that is much quicker than min and max.
		if !(x >= b.X0 && x <= b.X1 && y >= b.Y0 && y <= b.Y1) {
			b = Box{min(b.X0, x), min(b.Y0, y), max(b.X1, x), max(b.Y1, y)}
		}
	}
	if math.IsNaN(float64(b.X0 + b.Y0)) {
		b = clip
	}
	down := func(v float32) int { return int(math.Floor(float64(v))) }
	s.used = s.used.Union(image.Rectangle{
		Min: image.Pt(down(max(b.X0, clip.X0)), down(max(b.Y0, clip.Y0))),
		Max: image.Pt(-down(-min(b.X1, clip.X1)), -down(-min(b.Y1, clip.Y1))),
	})
}

// Pass says how a layer is drawn.
type Pass struct {
	// Shader colours each pixel, with the layer as its image 0. Nil draws it as it is.
	Shader *ebiten.Shader
	// Uniforms holds the shader's variables.
	Uniforms map[string]any
	// Images are the shader's images 1 to 3. A layer in Second takes the place of the first.
	Images [3]*Image
	// Second, unless zero, is another layer, of which the shader sees the same pixels.
	Second Layer
	// At multiplies the result by its tint, if the shader applies its colour argument. The
	// shader's fourth argument is the pixel's place in At's points (xy), and the pixels
	// that a point covers (zw).
	At    Placement
	Blend Blend
	// Masks says that the shader only hides parts of the layer, and changes no colour. Inside
	// [DrawSurfaces], any other shader is left out.
	Masks bool
}

// DrawLayer draws a layer where it lies.
func (c *Canvas) DrawLayer(l Layer, pass *Pass) {
	area := l.Bounds.Intersect(c.target.Clip)
	if area.Empty() {
		return
	}
	if c.surfaces && !pass.Masks {
		if pass.Blend.brightensOrDarkens() {
			return
		}
		pass = &Pass{At: Placement{Tint: Color{1, 1, 1, pass.At.Tint.A}}, Blend: pass.Blend}
	}
	m := pass.At.Transform
	toPoints, _ := m.Inverse()
	across, up := float32(math.Hypot(m.A, m.B)), float32(math.Hypot(m.C, m.D))
	quad := corners(rectOf(area), geom.Identity())
	for i := range quad {
		v := &quad[i]
		var custom Box
		if pass.Shader != nil {
			p := toPoints.Apply(geom.V(float64(v.DstX), float64(v.DstY)))
			custom = Box{float32(p.X), float32(p.Y), across, up}
		}
		setVertex(v, v.DstX, v.DstY, v.SrcX, v.SrcY, pass.At.Tint.premultiplied(), custom)
	}

	options := ebiten.DrawTrianglesShaderOptions{Blend: pass.Blend.ebiten(), Uniforms: pass.Uniforms}
	if c.target.Image != nil {
		// Bringing one image up to date may move another, so none is placed before that.
		images := pass.Images
		for i, img := range images {
			if img != nil {
				images[i], _ = c.resolve(img, Box{})
			}
		}
		options.Images[0] = l.sheet.image.RecyclableSubImage(area)
		for i, img := range images {
			if i == 0 && pass.Second.sheet != nil {
				options.Images[1] = pass.Second.sheet.image.RecyclableSubImage(area)
			} else if img != nil && (img.page == nil || img.page.texture != c.target.Image) {
				c.prepare(img)
				options.Images[i+1] = img.page.texture.RecyclableSubImage(img.bounds())
			}
		}
	}
	c.drawPass(&quad, pass.Shader, &options)
	for _, img := range options.Images {
		if img != nil {
			img.Recycle()
		}
	}
}

// drawPass draws one quad as a batch of its own.
func (c *Canvas) drawPass(quad *[4]ebiten.Vertex, shader *ebiten.Shader, options *ebiten.DrawTrianglesShaderOptions) {
	c.beginBatch(CauseShader, nil)
	c.counts.Vertices += len(quad)
	if surface := c.beginDraw(quad[:]); surface != nil {
		if shader == nil {
			shader = c.samplers.shader(FilterNearest, 0)
		}
		surface.DrawTrianglesShader32(quad[:], quadIndices[:6], shader, options)
		c.endDraw(surface)
	}
}

// beginDraw returns the clipped target that vertices are about to be drawn on, or nil.
// Unlike a plain sub-image it costs no allocation when the clip moves.
func (c *Canvas) beginDraw(vertices []ebiten.Vertex) *ebiten.Image {
	if s := c.target.sheet; s != nil {
		s.cover(vertices, c.clip)
	}
	img, clip := c.target.Image, c.target.Clip
	switch {
	case img == nil || !clip.Overlaps(img.Bounds()):
		return nil
	case img.Bounds().In(clip):
		return img
	}
	return img.RecyclableSubImage(clip)
}

func (c *Canvas) endDraw(surface *ebiten.Image) {
	if surface != c.target.Image {
		surface.Recycle()
	}
}
