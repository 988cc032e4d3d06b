package render

import "fmt"

// Mesh is a set of triangles.
type Mesh struct {
	// Image is the source. If it is nil the triangles have only their vertices' colours.
	Image *Image
	// Src is the part of the image that may be sampled. The zero Box means all of it.
	Src Box
	Style
	// Rotated says that the picture lies in Src turned a quarter turn clockwise. U and V already
	// allow for that, but a normal map and a shader of [Shade] need to know which way is up.
	Rotated bool
	// Material, unless it is nil or has no shader, colours it in place of the style's filter.
	Material *Material
	Vertices []Vertex
	// Indices holds three indices into Vertices for each triangle.
	Indices []uint32
}

// Vertex is a corner of a triangle.
type Vertex struct {
	// X and Y are its place, in points.
	X, Y float32
	// U and V are its place in the image, in pixels from the top left.
	U, V float32
	// Color multiplies the image there, so a plain picture needs white.
	Color Color
}

// Mesh draws m. Ask [Canvas.Sees] first to leave out one that is off the target.
func (c *Canvas) Mesh(m *Mesh, at *Placement) {
	if len(m.Indices)%3 != 0 {
		panic(fmt.Sprintf("render: Mesh: %d indices do not make whole triangles; give three for each", len(m.Indices)))
	}
	if len(m.Indices) == 0 {
		return
	}
	var shaded shading
	if m.Material != nil && !c.surfaces {
		shaded = c.resolveMaterial(m.Material)
	}
	var img *Image
	var src Box
	if m.Image != nil && m.Image.self != nil {
		img, src = m.Image.self, m.Src
	} else {
		img = c.solid()
	}
	if src == (Box{}) {
		src = img.Box()
	}
	asked := img
	img, unit := c.resolve(img, Box{0, 0, 1, 1})
	toHeld := mapping{unit.X1 - unit.X0, unit.Y1 - unit.Y0, unit.X0, unit.Y0}
	src = toHeld.boxOf(src)
	if shaded.shader == nil {
		c.reserve(img, asked, m.Style, len(m.Vertices))
	} else {
		shaded.images[0] = img
		c.reserveShaded(&shaded, m.Style, len(m.Vertices))
	}

	b := &c.batch
	b.indexQuads()
	first, firstIndex := len(b.vertices), len(b.indices)
	b.indices = append(b.indices, m.Indices...)
	indices, count := b.indices[firstIndex:], uint32(len(m.Vertices))
	for i, index := range indices {
		if index >= count {
			b.indices = b.indices[:firstIndex]
			panic(fmt.Sprintf("render: Mesh: index %d is past the mesh's %d vertices", index, count))
		}
		indices[i] = uint32(first) + index
	}
	b.vertices = b.vertices[:first+len(m.Vertices)]
	b.indexed, b.primed = len(b.vertices), min(b.primed, first)
	t, tint, placed := &at.Transform, at.Tint.premultiplied(), b.vertices[first:]
	src = Box{src.X0 + 0.5, src.Y0 + 0.5, src.X1 - 0.5, src.Y1 - 0.5}
	for i := range m.Vertices {
		v := &m.Vertices[i]
		x, y := float64(v.X), float64(v.Y)
		srcX, srcY := toHeld.apply(v.U, v.V)
		reach := Box{src.X0 - srcX, src.Y0 - srcY, src.X1 - srcX, src.Y1 - srcY}
		setVertex(&placed[i], float32(t.A*x+t.C*y+t.TX), float32(t.B*x+t.D*y+t.TY), srcX+img.x, srcY+img.y, v.Color.premultiplied().Mul(tint), reach)
	}
	if c.override != nil && shaded.shader == nil {
		c.override.finish(c, placed, m.Rotated)
	}
}
