package render

import "github.com/hajimehoshi/ebiten/v2"

// Recoloring is a change of colour that vertices can carry, so that it needs no batch of its own.
type Recoloring struct {
	// Gray drains the colour away, from 0 to 1.
	Gray float32
	// Fill then takes each pixel towards a colour, as far as its alpha says, and keeps the shape.
	Fill Color
}

// Recolor calls draw with its quads, stamps and meshes recoloured. It is for those with no
// material and a filter other than [FilterMipmap]. Calls nest, and the innermost acts first.
// Inside [Shade] it does nothing and reports false: draw on a [Layer] then.
func Recolor(c *Canvas, r Recoloring, draw func()) bool {
	o, before := c.beginOverride()
	defer o.end(c, before)
	possible := o.material.Shader == nil || c.surfaces
	if possible {
		o.recoloring = o.recoloring.after(r)
		draw()
	}
	return possible
}

// recoloring is any number of Recolorings in a row. The zero value changes nothing.
type recoloring struct {
	gray float32
	lost float32    // the share of the picture's own colour that is replaced
	add  [3]float32 // what replaces it
}

func (r recoloring) after(inner Recoloring) recoloring {
	fill := inner.Fill.Clamp().premultiplied()
	luminance := 0.2126*fill.R + 0.7152*fill.G + 0.0722*fill.B
	both := recoloring{gray: 1 - (1-r.gray)*(1-unit(inner.Gray)), lost: 1 - (1-r.lost)*(1-fill.A)}
	for i, channel := range [...]float32{fill.R, fill.G, fill.B} {
		both.add[i] = r.add[i] + (1-r.lost)*(channel+(luminance-channel)*r.gray)
	}
	return both
}

// mark writes it into vertices, as mixedSource reads it.
func (r recoloring) mark(vertices []ebiten.Vertex) {
	level := func(v float32) float32 { return float32(int(v*255 + 0.5)) }
	kept := 1 - r.lost
	red, green, blue, gray := 4*level(r.add[0]), 4*level(r.add[1]), 4*level(r.add[2]), 16*level(r.gray)
	for i := range vertices {
		v := &vertices[i]
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = unit(v.ColorR)*kept-red, unit(v.ColorG)*kept-green, unit(v.ColorB)*kept-blue, unit(v.ColorA)-gray
	}
}
