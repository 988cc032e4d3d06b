package render

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Shade calls draw with a material colouring its quads, stamps and meshes, but for meshes that have
// one of their own. The four values travel in the vertices, so pictures that differ only in those
// share a batch. The material's shader must come from [ShadeSource]. The innermost call counts,
// so one with the zero Material draws plainly.
func Shade(c *Canvas, m Material, values [4]float32, draw func()) {
	if m.Shader == nil && c.override == nil {
		draw()
		return
	}
	c.endPlainBatch()
	o, before := c.beginOverride()
	defer o.end(c, before)
	o.material, o.values = m, values
	o.drawWithMaps(c, draw)
}

// ShadeSource completes a Kage shader for [Shade]. It adds to the end of a source that has
//
//	func Shade(frame mat4, uv vec2, values vec4) vec4
//
// in place of Fragment. That returns a premultiplied colour, which the tint then multiplies. uv runs
// from 0 at the top left of the picture to 1 at its bottom right, however a sheet stores it. Shade
// may call these:
//
//	func frameAt(frame mat4, uv vec2) vec4 // the picture there, filtered, and clear outside it
//	func frameSize(frame mat4) vec2        // its width and height in texels
//	func image1At(pixel vec2) vec4         // one of the material's images; likewise 2 and 3
func ShadeSource(source []byte) []byte { return append(slices.Clip(source), shadeSource...) }

const shadeSource = frameSource + `
func frameSize(frame mat4) vec2 {
	size := frame[0].zw - frame[0].xy
	return mix(size, size.yx, frame[1].z)
}

func frameAt(frame mat4, uv vec2) vec4 {
	box := frame[0]
	p := mix(box.xy, box.zw, mix(uv, vec2(1-uv.y, uv.x), frame[1].z))
	inside := step(box.xy-0.25, p) * step(p, box.zw+0.25)
	return storedAt(frame, p) * inside.x * inside.y
}

func image1At(pixel vec2) vec4 {
	return imageSrc1AtFromSrc0Pos(imageSrc0Origin() + pixel)
}

func image2At(pixel vec2) vec4 {
	return imageSrc2AtFromSrc0Pos(imageSrc0Origin() + pixel)
}

func image3At(pixel vec2) vec4 {
	return imageSrc3AtFromSrc0Pos(imageSrc0Origin() + pixel)
}

func Fragment(_ vec4, src vec2, marked vec4, values vec4) vec4 {
	frame := frameOf(src, marked)
	uv := clamp((src-frame[0].xy)/max(frame[0].zw-frame[0].xy, 1), 0, 1)
	c, tint := Shade(frame, mix(uv, vec2(uv.y, 1-uv.x), frame[1].z), values), frame[2]
	return mix(c*tint, vec4(vec2(128.0/255), tint.b, 1)*c.a*tint.a, frame[1].w)
}
`

// A frame is a matrix, as Kage has no structs. Column 0 is its box on the texture. Column 1 is the
// width of the filter's fade, whether it is rotated, and whether surfaces are being drawn. Column 2
// is the tint. The filters are those of mixedSource.
const frameSource = `
func frameOf(src vec2, marked vec4) mat4 {
	marks := floor((marked + 0.5) / 2)
	flags := step(marks, vec4(0))
	pixel := max(fwidth(src), vec2(1.0/1024))
	uneven := step(vec2(1.0/64), abs(1/pixel-floor(1/pixel+0.5)))
	fade := mix(vec2(1-flags.y), min(pixel, vec2(1))*uneven, flags.z)
	box := abs(marks) - 1 + imageSrc0Origin().xyxy
	return mat4(box, vec4(fade, flags.x, flags.w), clamp(marked-2*marks, 0, 1), vec4(0))
}

// texelsAround returns the middle of the first of four texels, and the share of the second each way.
func texelsAround(frame mat4, p vec2) vec4 {
	fade, share := frame[1].xy, fract(p-0.5)
	share = mix(step(vec2(0.5-1.0/256), share), clamp((share-0.5)/max(fade, vec2(1.0/1024))+0.5, 0, 1), sign(fade))
	return vec4(floor(p-0.5)+0.5, share)
}

func keptInFrame(frame mat4, p vec2) vec2 {
	return min(max(p, frame[0].xy+0.5), frame[0].zw-0.5)
}

func storedAt(frame mat4, p vec2) vec4 {
	t := texelsAround(frame, keptInFrame(frame, p))
	upper := mix(imageSrc0UnsafeAt(t.xy), imageSrc0UnsafeAt(t.xy+vec2(1, 0)), t.z)
	lower := mix(imageSrc0UnsafeAt(t.xy+vec2(0, 1)), imageSrc0UnsafeAt(t.xy+1), t.z)
	return mix(upper, lower, t.w)
}
`

// frameMarks returns what to add to the channels of a picture's tint, for frameOf to read. The values
// take the place of the way to the frame's edges, so each channel carries an edge as a whole number of
// twos, and a flag as the sign of that.
func (r *reservation) frameMarks(v *ebiten.Vertex, rotated, surfaces bool) (marks [4]float32) {
	box := r.toPicture.boxOf(Box{v.SrcX + v.Custom0 - 0.5, v.SrcY + v.Custom1 - 0.5, v.SrcX + v.Custom2 + 0.5, v.SrcY + v.Custom3 + 0.5})
	flags := [...]bool{rotated, r.filter == FilterNearest, r.filter == FilterPixel, surfaces}
	const slack = 1.0 / 64 // An edge between texels moves outwards, but not for a rounding error.
	for i, edge := range [...]float32{box.X0 + slack, box.Y0 + slack, box.X1 + 1 - slack, box.Y1 + 1 - slack} {
		marks[i] = 2 * float32(max(int(edge), 0)+1)
		if flags[i] {
			marks[i] = -marks[i]
		}
	}
	return marks
}
