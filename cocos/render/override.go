package render

import "github.com/hajimehoshi/ebiten/v2"

// override changes how quads, stamps and meshes are coloured. It is an interface so that a game
// which never asks for that links none of it.
type override interface {
	// reserve is [Canvas.reserve], with the filter settled. It reports false to leave that to the canvas.
	reserve(c *Canvas, img, asked *Image, style Style, count int) bool
	// finish changes the vertices of one picture, which have just been added to the batch.
	finish(c *Canvas, vertices []ebiten.Vertex, rotated bool)
}

// overrider is the one kind of override. Recolor, Shade, DrawSurfaces and Glow nest, so each changes
// a part of its settings and then puts them back.
type overrider struct {
	settings
	latest reservation

	surfaceShader, coverShader *ebiten.Shader
}

type settings struct {
	recoloring recoloring
	material   Material // with no shader if there is none
	values     [4]float32
	glow       float32
}

// reservation is what reserve found out about a picture, for finish.
type reservation struct {
	filter Filter
	hidden bool
	// These lead from the vertices' source positions to those on the textures that the shader reads.
	toPicture, toNormal, toGlow mapping
}

// overrideState is what a nested call puts back.
type overrideState struct {
	override override
	settings settings
	surfaces bool
}

func (c *Canvas) beginOverride() (*overrider, overrideState) {
	o, made := c.idleOverride.(*overrider)
	if !made {
		o = new(overrider)
		c.idleOverride = o
	}
	before := overrideState{c.override, o.settings, c.surfaces}
	if c.override == nil {
		o.settings = settings{}
	}
	c.override = o
	return o, before
}

// end is deferred, or a panic in a drawer would leave its mark on every later frame.
func (o *overrider) end(c *Canvas, before overrideState) {
	c.override, o.settings, c.surfaces = before.override, before.settings, before.surfaces
}

// endPlainBatch keeps quads from joining a batch that has no shader, which they do without asking.
func (c *Canvas) endPlainBatch() {
	if c.batch.page != nil {
		c.endBatch(CauseShader)
	}
}

func (o *overrider) reserve(c *Canvas, img, asked *Image, style Style, count int) bool {
	var s shading
	o.latest = reservation{filter: style.Filter}
	switch {
	case o.material.Shader != nil:
		s = c.resolveMaterial(&o.material)
	case c.surfaces:
		s = o.shadeSurface(c, img, asked)
	default:
		return false
	}
	if c.surfaces && style.Blend.brightensOrDarkens() {
		style.Blend, o.latest.hidden = BlendNormal, o.glow == 0
	}
	c.prepare(img)
	s.pages[0] = img.page
	o.latest.toPicture = img.page.fromCorner()
	c.reserveShaded(&s, Style{Blend: style.Blend}, count)
	return true
}

func (o *overrider) finish(c *Canvas, vertices []ebiten.Vertex, rotated bool) {
	if o.material.Shader == nil && !c.surfaces {
		o.recoloring.mark(vertices)
		c.batch.recolored = c.batch.page != nil
		return
	}
	frame := o.latest.frameMarks(&vertices[0], rotated, c.surfaces)
	for i := range vertices {
		v := &vertices[i]
		tint, values := Color{v.ColorR, v.ColorG, v.ColorB, v.ColorA}, o.values
		if c.surfaces {
			tint = Color{B: o.glow, A: tint.A}
		}
		if o.material.Shader == nil {
			values[0], values[1] = o.latest.toNormal.apply(v.SrcX, v.SrcY)
			values[2], values[3] = o.latest.toGlow.apply(v.SrcX, v.SrcY)
		}
		if o.latest.hidden {
			v.DstX, v.DstY = vertices[0].DstX, vertices[0].DstY
		}
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = unit(tint.R)+frame[0], unit(tint.G)+frame[1], unit(tint.B)+frame[2], unit(tint.A)+frame[3]
		v.Custom0, v.Custom1, v.Custom2, v.Custom3 = values[0], values[1], values[2], values[3]
	}
}

// fromCorner returns the mapping to pixels from the top left of the page, which for a wrapped
// sub-image is not at zero.
func (p *page) fromCorner() mapping {
	if p.texture == nil {
		return mapping{scaleX: 1, scaleY: 1}
	}
	corner := p.texture.Bounds().Min
	return mapping{1, 1, -float32(corner.X), -float32(corner.Y)}
}
