package render

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// A batch goes to Ebitengine in slices of this many vertices, which it joins into
// one GPU draw. A slice stays in the processor's cache while Ebitengine copies and
// converts it, which a whole frame's vertices would not.
const sliceVertices = 4 * 512

var quadIndices = appendQuadIndices(nil, 0, sliceVertices)

func appendQuadIndices(indices []uint32, from, to int) []uint32 {
	for i := uint32(from); i < uint32(to); i += 4 {
		indices = append(indices, i, i+1, i+2, i+1, i+3, i+2)
	}
	return indices
}

// batch is the triangles waiting to be drawn with one page and style.
type batch struct {
	page     *page // nil if there is a material
	shading  shading
	style    Style  // of the latest quad
	filter   Filter // what they are all drawn with, or FilterAny while none has cared
	vertices []ebiten.Vertex
	// Quads get indices only when a mesh joins them. The first indexed vertices have them.
	indices []uint32
	indexed int
}

// Flush sends off what has been drawn so far, and ends the batch.
func (c *Canvas) Flush() {
	c.submit()
	c.batch.page, c.batch.shading = nil, shading{}
}

// reserve makes the batch one that takes count more vertices of img in style.
func (c *Canvas) reserve(img *Image, style Style, count int) {
	c.prepare(img)
	b := &c.batch
	joins := b.page == img.page && b.style.Blend == style.Blend
	switch {
	case joins && img == c.white: // which looks the same under any filter
	case joins && style.Filter == FilterAny:
		b.style = style
	case joins && (b.filter == FilterAny || b.filter == c.filterOf(style)):
		b.style, b.filter = style, c.filterOf(style)
	default:
		c.Flush()
		b.page, b.style, b.filter = img.page, style, c.filterOf(style)
		c.counts.Batches++
	}
	c.makeRoom(count)
}

func (c *Canvas) filterOf(style Style) Filter {
	switch {
	case style.Filter != FilterDefault:
		return style.Filter
	case c.sharp:
		return FilterNearest
	}
	return FilterLinear
}

func (c *Canvas) makeRoom(count int) {
	b := &c.batch
	if len(b.vertices)+count > sliceVertices {
		c.submit()
	}
	b.vertices = slices.Grow(b.vertices, max(count, sliceVertices-len(b.vertices)))
}

func (b *batch) indexQuads() {
	b.indices = appendQuadIndices(b.indices, b.indexed, len(b.vertices))
	b.indexed = len(b.vertices)
}

func (c *Canvas) submit() {
	b := &c.batch
	if len(b.vertices) == 0 {
		return
	}
	if surface := c.beginDraw(b.vertices); surface != nil {
		if b.indexed == 0 {
			c.drawTriangles(surface, quadIndices[:len(b.vertices)/4*6])
		} else {
			b.indexQuads()
			c.drawTriangles(surface, b.indices)
		}
		c.endDraw(surface)
	}
	c.counts.Vertices += len(b.vertices)
	b.vertices, b.indices, b.indexed = b.vertices[:0], b.indices[:0], 0
}

func (c *Canvas) drawTriangles(surface *ebiten.Image, indices []uint32) {
	b := &c.batch
	if b.page == nil {
		c.drawShaded(surface, indices)
		return
	}
	if b.page.texture == c.target.Image {
		return // no texture can be drawn on itself
	}
	filter := b.filter
	if filter == FilterMipmap && !b.page.shared {
		surface.DrawTriangles32(b.vertices, indices, b.page.texture, &ebiten.DrawTrianglesOptions{
			Blend:          b.style.Blend.ebiten(),
			Filter:         ebiten.FilterLinear,
			ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha,
		})
		return
	}
	options := ebiten.DrawTrianglesShaderOptions{Blend: b.style.Blend.ebiten()}
	// Ebitengine shifts every vertex by the origin of the first image, unless there is none.
	// A shared page is a texture of its own, so it needs no shift and can go second.
	image := 0
	if b.page.shared {
		image = 1
	}
	options.Images[image] = b.page.texture
	surface.DrawTrianglesShader32(b.vertices, indices, c.samplers.shader(filter, image), &options)
}
