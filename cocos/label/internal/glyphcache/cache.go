// Package glyphcache keeps drawn glyphs in images small enough to share a texture with
// sprites, within a fixed budget.
package glyphcache

import (
	"image"

	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/format/typeface"
)

const (
	pageSide  = 256 // the largest image that shares a texture
	pageBytes = 4 * pageSide * pageSide
	maxPages  = 64
	// Glyphs too large for a page have images of their own, and a budget of their own.
	maxLargeBytes = 16 << 20
	maxBlanks     = 4096
	shelfStep     = 4

	// MaxBytes is the most that a cache's pixels take.
	MaxBytes = maxPages*pageBytes + maxLargeBytes
)

// Key names one picture of a face's glyph.
type Key struct {
	ID uint32
	// Em, Shift and Swell are in pixels: the size, how far it is moved to the right, and
	// the width of the outline whose silhouette is wanted instead.
	Em, Shift, Swell float32
}

type faceKey struct {
	face *typeface.Identity
	Key
}

// Entry is a picture in the cache.
type Entry struct {
	// Quad has its Dst in pixels from the pen, with y up. A blank has no Image.
	Quad    render.Quad
	Colored bool
	// Gone says that the picture has made way for others, and must be asked for again.
	Gone bool
	key  faceKey
}

// Cache is the glyphs of one canvas. When it is full, the oldest page makes way. The
// zero Cache is ready.
type Cache struct {
	entries    map[faceKey]*Entry
	pages      []*page // oldest first
	large      []*Entry
	largeBytes int
	blanks     []*Entry
}

// Get returns a picture, drawing it if need be, which may flush the canvas.
func (c *Cache) Get(canvas *render.Canvas, face typeface.Face, glyph Key) *Entry {
	key := faceKey{face.Identity(), glyph}
	if e, ok := c.entries[key]; ok {
		return e
	}
	picture := face.Render(key.ID, float64(key.Em), float64(key.Shift))
	pixels := picture.Pixels
	if pixels != nil && key.Swell > 0 {
		pixels, picture.Colored = typeface.Swell(pixels, float64(key.Swell)), false
	}
	e := &Entry{key: key, Colored: picture.Colored}
	switch {
	case pixels == nil:
		c.addBlank(e)
	case max(pixels.Rect.Dx(), pixels.Rect.Dy()) > pageSide:
		c.addLarge(e, pixels)
	default:
		c.addToPage(canvas, e, pixels)
	}
	if c.entries == nil {
		c.entries = map[faceKey]*Entry{}
	}
	c.entries[key] = e
	return e
}

// Bytes returns what the cache's pixels take.
func (c *Cache) Bytes() int { return len(c.pages)*pageBytes + c.largeBytes }

// Clear drops every picture.
func (c *Cache) Clear() {
	for _, e := range c.entries {
		c.drop(e)
	}
	*c = Cache{}
}

func (c *Cache) drop(entries ...*Entry) {
	for _, e := range entries {
		delete(c.entries, e.key)
		*e = Entry{Gone: true}
	}
}

func (c *Cache) addBlank(e *Entry) {
	if len(c.blanks) == maxBlanks {
		c.drop(c.blanks...)
		c.blanks = nil
	}
	c.blanks = append(c.blanks, e)
}

func (c *Cache) addLarge(e *Entry, pixels *image.RGBA) {
	c.largeBytes += len(pixels.Pix)
	for c.largeBytes > maxLargeBytes && len(c.large) > 0 {
		size := c.large[0].Quad.Image.Size()
		c.largeBytes -= 4 * size.X * size.Y
		c.drop(c.large[0])
		c.large = c.large[1:]
	}
	e.show(render.NewImage(pixels), image.Point{}, pixels.Rect)
	c.large = append(c.large, e)
}

func (c *Cache) addToPage(canvas *render.Canvas, e *Entry, pixels *image.RGBA) {
	const stillFilling = 4 // older pages are soon to go, and seldom have room
	size := pixels.Rect.Size()
	for _, p := range c.pages[max(len(c.pages)-stillFilling, 0):] {
		if at, ok := p.reserve(size); ok {
			p.put(e, at, pixels)
			return
		}
	}
	p := c.newPage(canvas)
	at, _ := p.reserve(size)
	p.put(e, at, pixels)
}

// newPage reuses the oldest image once there are enough, as a dropped one would keep its
// place in the shared texture.
func (c *Cache) newPage(canvas *render.Canvas) *page {
	p := new(page)
	if len(c.pages) < maxPages {
		p.image = render.NewBlankImage(image.Pt(pageSide, pageSide))
	} else {
		canvas.Flush() // what is waiting may show the old glyphs
		oldest := c.pages[0]
		c.drop(oldest.entries...)
		c.pages = append(c.pages[:0], c.pages[1:]...)
		p.image = oldest.image
		// With no GPU to take them, the old pixels would wait in the image for ever.
		p.image.Replace(image.NewRGBA(image.Rect(0, 0, pageSide, pageSide)))
	}
	c.pages = append(c.pages, p)
	return p
}

func (e *Entry) show(img *render.Image, at image.Point, r image.Rectangle) {
	e.Quad = render.Quad{
		Image: img,
		Src:   render.Box{X0: float32(at.X), Y0: float32(at.Y), X1: float32(at.X + r.Dx()), Y1: float32(at.Y + r.Dy())},
		Dst:   render.Box{X0: float32(r.Min.X), Y0: float32(-r.Max.Y), X1: float32(r.Max.X), Y1: float32(-r.Min.Y)},
	}
}

// page packs glyphs onto shelves.
type page struct {
	image   *render.Image
	shelves []image.Rectangle // the room left on each
	used    int
	entries []*Entry
}

func (p *page) reserve(size image.Point) (at image.Point, ok bool) {
	for i := range p.shelves {
		if s := &p.shelves[i]; size.X <= s.Dx() && size.Y <= s.Dy() && s.Dy() <= size.Y*3/2+shelfStep {
			at = s.Min
			s.Min.X += size.X
			return at, true
		}
	}
	height := (size.Y + shelfStep - 1) / shelfStep * shelfStep
	if p.used+height > pageSide {
		return at, false
	}
	p.shelves = append(p.shelves, image.Rect(size.X, p.used, pageSide, p.used+height))
	p.used += height
	return image.Pt(0, p.used-height), true
}

func (p *page) put(e *Entry, at image.Point, pixels *image.RGBA) {
	p.image.Write(at, pixels)
	e.show(p.image, at, pixels.Rect)
	p.entries = append(p.entries, e)
}
