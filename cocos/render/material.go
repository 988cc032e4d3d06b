package render

import (
	"reflect"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/internal/grow"
)

// Material is a shader with what it needs. It colours a [Mesh], or whatever is drawn inside [Shade].
// Meshes of one image, style and material make one batch. For a mesh, the shader counts in pixels,
// and its entry point is
//
//	func Fragment(dst vec4, src vec2, color vec4) vec4
//
// Image 0 is the mesh's own, and color is the vertex's times the node's, premultiplied as the
// result must be.
type Material struct {
	_ grow.Room

	Shader *ebiten.Shader
	// Uniforms holds the shader's variables as Ebitengine takes them: a float32 for a float, a
	// []float32 for a vector, and so on. An effect.Filter checks and converts them. They are read when the batch ends, so meshes that
	// need other values in one frame need another map.
	Uniforms map[string]any
	// Images are the shader's images 1 to 3, which lie over image 0 from its top left corner.
	Images [3]*Image
}

// shading is a material with the image that it is drawn with, all brought up to date.
type shading struct {
	shader   *ebiten.Shader
	uniforms map[string]any
	images   [4]*Image
	pages    [3]*page // whole, in place of images, so that all that is on them shares a batch
}

func (s *shading) equal(other *shading) bool {
	sameMap := reflect.ValueOf(s.uniforms).UnsafePointer() == reflect.ValueOf(other.uniforms).UnsafePointer()
	return s.shader == other.shader && s.images == other.images && s.pages == other.pages && sameMap
}

// resolveMaterial must come before any image of the mesh is placed, as bringing one up to date
// may move another.
func (c *Canvas) resolveMaterial(m *Material) shading {
	s := shading{shader: m.Shader, uniforms: m.Uniforms}
	for i, img := range m.Images {
		if img != nil {
			s.images[i+1], _ = c.resolve(img, Box{})
		}
	}
	return s
}

// reserveShaded is reserve for a mesh with a material.
func (c *Canvas) reserveShaded(s *shading, style Style, count int) {
	for _, img := range s.images {
		if img != nil {
			c.prepare(img)
		}
	}
	b := &c.batch
	if b.style != style || !b.shading.equal(s) {
		c.beginBatch(CauseShader, nil)
		b.style, b.shading = style, *s
	}
	c.makeRoom(count)
}

func (c *Canvas) drawShaded(surface *ebiten.Image, indices []uint32) {
	b := &c.batch
	options := ebiten.DrawTrianglesShaderOptions{Blend: b.style.Blend.ebiten(), Uniforms: b.shading.uniforms}
	for i, img := range b.shading.images {
		// No texture can be drawn on itself.
		if img != nil && img.page.texture != c.target.Image {
			options.Images[i] = img.page.texture.RecyclableSubImage(img.bounds())
		}
	}
	parts := options.Images
	for i, p := range b.shading.pages {
		if p != nil && p.texture != c.target.Image {
			options.Images[i] = p.texture
		}
	}
	surface.DrawTrianglesShader32(b.vertices, indices, b.shading.shader, &options)
	for _, img := range parts {
		if img != nil {
			img.Recycle()
		}
	}
}
