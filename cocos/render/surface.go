package render

import "github.com/gocos/gocos/cocos/internal/kage"

// Maps are the images that tell lights about the surface that an image shows. Each is stretched over
// all of that image, and may be nil.
type Maps struct {
	// Normal holds which way each pixel faces: red is to the right, green is up and blue is out.
	// For a rotated frame, those are the directions of the upright picture.
	Normal *Image
	// Glow is bright where the image shows its own colour whatever the light.
	Glow *Image
}

// Maps returns what SetMaps set.
func (img *Image) Maps() Maps { return img.finest().maps }

// SetMaps sets what [DrawSurfaces] draws for the image. They outlast [Image.Replace], and
// after [Image.Refine] the two images share them.
func (img *Image) SetMaps(maps Maps) {
	img = img.finest()
	img.maps, img.ready = maps, nil
}

// HasSurfaces calls draw, and reports whether it drew an image with [Maps], or called [Glow].
// If not, [DrawSurfaces] would find everything flat.
func HasSurfaces(c *Canvas, draw func()) bool {
	before := c.mapsDrawn
	draw()
	return c.mapsDrawn != before
}

// DrawSurfaces calls draw so that it draws the facts that lights need, in place of colours. Red and
// green are a normal's parts along the target's x and y, each as 128 + 127 times the part. Blue is
// the glow, and all are premultiplied. Normals follow the picture however it is turned, mirrored
// or bent. What only brightens or darkens is left out, unless it glows.
func DrawSurfaces(c *Canvas, draw func()) {
	c.Flush()
	o, before := c.beginOverride()
	defer o.end(c, before)
	c.surfaces = true
	o.drawWithMaps(c, draw)
	c.Flush()
}

// DrawsSurfaces reports whether the canvas is inside [DrawSurfaces].
func DrawsSurfaces(c *Canvas) bool { return c.surfaces }

// Glow calls draw so that, inside [DrawSurfaces], all it draws glows by at least a strength from 0 to 1.
func Glow(c *Canvas, strength float32, draw func()) {
	if !c.surfaces {
		c.mapsDrawn++
		draw()
		return
	}
	o, before := c.beginOverride()
	defer o.end(c, before)
	o.glow = max(o.glow, unit(strength))
	draw()
}

// noMap gives every vertex a place that tells the shader that there is none.
var noMap = mapping{shiftX: -1 << 10, shiftY: -1 << 10}

// shadeSurface returns how to draw the surface of an image, whose pixels another may hold.
func (o *overrider) shadeSurface(c *Canvas, held, asked *Image) shading {
	if o.surfaceShader == nil {
		o.surfaceShader = kage.MustCompile(surfaceSource)
	}
	s := shading{shader: o.surfaceShader}
	if c.batch.shading.shader == s.shader {
		s.pages = c.batch.shading.pages // An image with no maps can join any batch.
	}
	toMaps := [2]mapping{noMap, noMap}
	maps := asked.Maps()
	for i, m := range [...]*Image{maps.Normal, maps.Glow} {
		if m == nil {
			continue
		}
		m, to := c.resolve(m, m.Box())
		_, from := c.resolve(asked, asked.Box())
		c.prepare(m)
		c.prepare(held)
		toMaps[i] = mappingOf(held.onPage(from), m.page.fromCorner().boxOf(m.onPage(to)))
		s.pages[i+1] = m.page
		if b := &c.batch.shading; b.shader == s.shader && b.pages[i+1] == nil {
			b.pages[i+1] = m.page
		}
	}
	o.latest.toNormal, o.latest.toGlow = toMaps[0], toMaps[1]
	return s
}

func (img *Image) onPage(b Box) Box {
	return Box{b.X0 + img.x, b.Y0 + img.y, b.X1 + img.x, b.Y1 + img.y}
}

// drawWithMaps calls draw, and then adds any maps that the material has left out of the surfaces.
func (o *overrider) drawWithMaps(c *Canvas, draw func()) {
	maps := c.mapsDrawn
	draw()
	if c.surfaces && o.material.Shader != nil && c.mapsDrawn != maps {
		o.addMaps(c, draw)
	}
}

// addMaps draws the surfaces of pictures that have both a material and maps. Vertices have no room
// for both, so the two are drawn aside, and the material's alpha then cuts the maps out.
func (o *overrider) addMaps(c *Canvas, draw func()) {
	if o.coverShader == nil {
		o.coverShader = kage.MustCompile(coverSource)
	}
	cover := c.Layer(draw)
	o.material = Material{}
	maps := c.Layer(draw)
	c.DrawLayer(maps, &Pass{Shader: o.coverShader, Second: cover, Masks: true})
	c.Release(maps)
	c.Release(cover)
}

const coverSource = `//kage:unit pixels
package main

func Fragment(_ vec4, src vec2) vec4 {
	maps := imageSrc0UnsafeAt(src)
	return maps * min(imageSrc1UnsafeAtFromSrc0Pos(src).a/max(maps.a, 1.0/255), 1)
}
`

// The way that the source position changes from pixel to pixel says how the picture lies on the
// target, so no drawer has to. Graphics drivers differ in which way y runs, which dst shows.
const surfaceSource = `//kage:unit pixels
package main
` + frameSource + `
func normalAt(t vec4) vec4 {
	upper := mix(imageSrc1UnsafeAtFromSrc0Pos(t.xy), imageSrc1UnsafeAtFromSrc0Pos(t.xy+vec2(1, 0)), t.z)
	lower := mix(imageSrc1UnsafeAtFromSrc0Pos(t.xy+vec2(0, 1)), imageSrc1UnsafeAtFromSrc0Pos(t.xy+1), t.z)
	return mix(upper, lower, t.w)
}

func glowAt(t vec4) vec4 {
	upper := mix(imageSrc2UnsafeAtFromSrc0Pos(t.xy), imageSrc2UnsafeAtFromSrc0Pos(t.xy+vec2(1, 0)), t.z)
	lower := mix(imageSrc2UnsafeAtFromSrc0Pos(t.xy+vec2(0, 1)), imageSrc2UnsafeAtFromSrc0Pos(t.xy+1), t.z)
	return mix(upper, lower, t.w)
}

func Fragment(dst vec4, src vec2, marked vec4, places vec4) vec4 {
	frame := frameOf(src, marked)
	across, down := dfdx(src), dfdy(src)*sign(dfdy(dst.y))
	mapScale := fwidth(places) / max(fwidth(src), vec2(1.0/1024)).xyxy
	onMaps := places + (keptInFrame(frame, src)-src).xyxy*mapScale + imageSrc0Origin().xyxy

	normal, glow := vec2(0), frame[2].b
	if places.x > -512 {
		texel := normalAt(texelsAround(frame, onMaps.xy))
		slope := (texel.rg*255 - 128*texel.a) / 127 / max(texel.a, 1.0/255) * vec2(1, -1)
		slope = mix(slope, vec2(-slope.y, slope.x), frame[1].z)
		normal = vec2(dot(across, slope), dot(down, slope))
		normal *= min(length(slope), 1) / max(length(normal), 1e-9)
	}
	if places.z > -512 {
		texel := glowAt(texelsAround(frame, onMaps.zw))
		glow = max(max(glow, texel.r), max(texel.g, texel.b))
	}
	return vec4((128+127*normal)/255, glow, 1) * storedAt(frame, src).a * frame[2].a
}
`
