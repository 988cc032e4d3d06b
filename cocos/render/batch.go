package render

import (
	"cmp"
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
	page    *page // nil if there is a material
	shading shading
	cause   Cause // why the latest batch ended
	// style and imageFilter are those of the latest quad, which the next can join at once.
	style       Style
	imageFilter Filter
	runs        []filterRun // never empty while there is a page
	recolored   bool        // some of its vertices carry a Recoloring
	vertices    []ebiten.Vertex
	// The first primed vertices of that buffer, in use or not, are quads with the same frame and tint.
	// Writing vertices is most of what a quad costs, and one like those needs only its corners.
	primed int
	// Quads get indices only when a mesh joins them. The first indexed vertices have them.
	indices []uint32
	indexed int
}

// Flush sends off what has been drawn so far, and ends the batch.
func (c *Canvas) Flush() { c.endBatch(CauseFlush) }

// reserve makes the batch one that takes count more vertices of img in style. The image that was
// asked for, which img may stand in for, has a filter of its own.
func (c *Canvas) reserve(img, asked *Image, style Style, count int) {
	b, filter := &c.batch, cmp.Or(style.Filter, asked.filter, c.DefaultFilter())
	if c.override != nil && c.override.reserve(c, img, asked, Style{style.Blend, filter}, count) {
		return
	}
	c.prepare(img)
	if filter == FilterMipmap && img.page.shared {
		filter = FilterLinear
	}
	if b.page != img.page || b.style.Blend != style.Blend || (filter == FilterMipmap) != (b.filter() == FilterMipmap) {
		c.beginBatch(b.causeOfChange(img, style.Blend), asked)
		b.page, b.runs = img.page, append(b.runs[:0], filterRun{filter: filter})
	}
	c.makeRoom(count)
	b.style, b.imageFilter = style, asked.filter
	b.useFilter(filter)
}

func (c *Canvas) makeRoom(count int) {
	b := &c.batch
	if len(b.vertices)+count > sliceVertices {
		c.submit()
	}
	if room := max(count, sliceVertices-len(b.vertices)); room > cap(b.vertices)-len(b.vertices) {
		b.vertices, b.primed = slices.Grow(b.vertices, room), 0
	}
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
	b.runs = append(b.runs[:0], filterRun{filter: b.filter()})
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
	filter := b.markFilters()
	if filter == FilterMipmap {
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
