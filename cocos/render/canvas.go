package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
)

// Canvas draws quads and meshes in batches. The zero Canvas is ready for
// [Canvas.SetTarget]. Keep it from frame to frame: it then allocates nothing.
type Canvas struct {
	batch    batch
	clip     Box
	target   Target
	sharp    bool
	filter   Filter
	counts   Counts
	atlas    atlas
	samplers samplers
	white    *Image
	dot      *Image
	stamping stamping
	scratch  *ebiten.Image // drawn on to force uploads
	sheets   []*sheet      // spare
	pressure pressure
	onBatch  func(Cause, *Image)

	override     override // nil unless Recolor, Shade or DrawSurfaces is under way
	idleOverride override // kept so that those allocate nothing
	surfaces     bool     // DrawSurfaces is under way
	mapsDrawn    int
}

// Target is where a canvas draws.
type Target struct {
	// Image is drawn on. If it is nil the canvas only counts, and needs no GPU.
	Image *ebiten.Image
	// Clip is the part of the image that may change, in its pixels.
	Clip image.Rectangle

	sheet *sheet // if it is a layer
}

// Placement says where and in what colour something is drawn.
type Placement struct {
	// Transform maps its points to the target's pixels.
	Transform geom.Affine
	// Tint multiplies its colours.
	Tint Color
}

// Counts is the work that a canvas has done.
type Counts struct {
	// Batches is the number of runs of triangles with one texture and style.
	Batches int
	// Vertices is the number of vertices in them. Quads off the target have none.
	Vertices int
}

// SetTarget sends off what has been drawn so far and directs the rest to target.
// It returns the target before.
func (c *Canvas) SetTarget(target Target) Target {
	c.endBatch(CauseTarget)
	c.atlas.compact()
	before := c.target
	c.target = target
	clip := target.Clip
	c.clip = Box{float32(clip.Min.X), float32(clip.Min.Y), float32(clip.Max.X), float32(clip.Max.Y)}
	return before
}

// Target returns where the canvas draws.
func (c *Canvas) Target() Target { return c.target }

// SetSharp makes [FilterDefault] mean nearest instead of linear.
func (c *Canvas) SetSharp(sharp bool) {
	c.Flush()
	c.sharp = sharp
}

// Sharp reports whether the canvas draws pixel art, where [FilterDefault] means nearest and
// what moves should keep to whole pixels.
func (c *Canvas) Sharp() bool { return c.sharp }

// Direct sends off what has been drawn so far and returns the clipped target, for
// plain Ebitengine calls. It returns nil if there is nothing to draw on, or if what is being
// drawn is not colours: see [DrawSurfaces].
func (c *Canvas) Direct() *ebiten.Image {
	if c.surfaces {
		return nil
	}
	c.Flush()
	img, clip := c.target.Image, c.target.Clip
	if s := c.target.sheet; s != nil {
		s.used = s.used.Union(clip)
	}
	if img == nil || !clip.Overlaps(img.Bounds()) {
		return nil
	}
	if img.Bounds().In(clip) {
		return img
	}
	return img.SubImage(clip).(*ebiten.Image)
}

// Sees reports whether any of a rectangle may fall on the target once placed.
func (c *Canvas) Sees(r geom.Rect, at *Placement) bool {
	return at.Transform.Bounds(r).Overlaps(c.clip.Rect())
}

// TakeCounts returns the work done since it was last called.
func (c *Canvas) TakeCounts() Counts {
	counts := c.counts
	c.counts = Counts{}
	return counts
}

// Upload sends about maxBytes more of an image to the GPU ahead of its
// first use, and reports whether all of it is there.
func (c *Canvas) Upload(img *Image, maxBytes int) (done bool) {
	img, _ = c.resolve(img, Box{})
	if img.ready != nil {
		return true
	}
	if img.page == nil {
		c.atlas.place(img)
	}
	img.send(maxBytes)
	if img.page.shared {
		return img.unsent.empty() // too small to be worth a draw of its own
	}

	// Ebitengine holds written pixels back until something draws them.
	if c.scratch == nil {
		c.scratch = ebiten.NewImageWithOptions(image.Rect(0, 0, 1, 1), &ebiten.NewImageOptions{Unmanaged: true})
	}
	c.scratch.DrawImage(img.page.texture, nil)
	return img.unsent.empty()
}

// resolve brings an image up to date, and returns the image that holds its pixels, with the
// place of src in that.
func (c *Canvas) resolve(img *Image, src Box) (*Image, Box) {
	if img.update != nil && c.target.Image != nil {
		img.runUpdate(c)
	}
	for {
		if img.maps != (Maps{}) {
			c.mapsDrawn++
		}
		img.shrinkToFit()
		if img.standIn == nil {
			return img, src
		}
		img, src = img.standIn.image, img.standIn.boxOf(src)
	}
}

// prepare gives an image its place and, if there is a GPU to draw with, its pixels.
func (c *Canvas) prepare(img *Image) {
	if img.page == nil {
		c.atlas.place(img)
	} else if img.asksToShare && !img.page.shared {
		c.atlas.move(img)
	}
	if img.ready == nil && c.target.Image != nil {
		c.open(img.page)
		img.send(math.MaxInt)
	}
}

// solid returns the one white texel that untextured shapes are drawn from.
func (c *Canvas) solid() *Image {
	// It follows the atlas to each new page, to batch with the newest images.
	if c.white == nil || c.white.page != c.atlas.page {
		c.white = NewImage(&image.RGBA{Pix: []byte{0xff, 0xff, 0xff, 0xff}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)})
		c.atlas.place(c.white)
	}
	return c.white
}
