package render

import (
	"image"
	"runtime"
	"slices"
	"sync/atomic"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	sharedPageSide = 1024
	// Images with no side longer than this share pages.
	largestSharedSide = 256
	// So do those up to this, if they ask.
	largestAskingSide = 512
	// Shelves come in heights of this step, so that similar images share one.
	shelfStep = 8
)

// atlas packs small images onto shelves. They need no gap, as the shaders keep to the frame
// drawn. Only the newest page is filled, and the others are emptied as their images go.
type atlas struct {
	page    *page                                            // the newest
	shelves [largestAskingSide/shelfStep + 1]image.Rectangle // the room left on it, by height
	used    int                                              // rows that shelves have taken
	pages   []*sharedPage                                    // the newest last
	changed *atomic.Bool                                     // a page may have come to be worth emptying
}

// sharedPage is a page with what was put on it.
type sharedPage struct {
	page
	images  []weak.Pointer[Image]
	filled  int64         // pixels given to images
	vacated *atomic.Int64 // those of them that were given back
}

// lease is an image's room on a shared page. It refers to neither, so that it can end after
// the image is collected, on the collector's goroutine.
type lease struct {
	pixels  int64
	vacated *atomic.Int64
	changed *atomic.Bool
}

func (l lease) end() {
	l.vacated.Add(l.pixels)
	l.changed.Store(true)
}

func (a *atlas) place(img *Image) {
	if max(img.size.X, img.size.Y) > largestSharedSide && !img.asksToShare {
		img.page = &page{size: img.size}
		return
	}
	width, steps := max(img.size.X, 1), max((img.size.Y+shelfStep-1)/shelfStep, 1)
	height, shelf := steps*shelfStep, &a.shelves[steps]
	if shelf.Dx() < width {
		if a.page == nil || a.used+height > sharedPageSide {
			a.addPage()
		}
		*shelf = image.Rect(0, a.used, sharedPageSide, a.used+height)
		a.used += height
	}
	img.page, img.x, img.y = a.page, float32(shelf.Min.X), float32(shelf.Min.Y)
	shelf.Min.X += width

	p := a.pages[len(a.pages)-1]
	img.lease = lease{int64(width * height), p.vacated, a.changed}
	img.cleanup = runtime.AddCleanup(img, lease.end, img.lease)
	p.images = append(p.images, weak.Make(img))
	p.filled += img.lease.pixels
}

func (a *atlas) addPage() {
	p := &sharedPage{page: page{size: image.Pt(sharedPageSide, sharedPageSide), shared: true}, vacated: new(atomic.Int64)}
	if a.changed == nil {
		a.changed = new(atomic.Bool)
	}
	*a = atlas{page: &p.page, pages: append(a.pages, p), changed: a.changed}
	a.changed.Store(true)
}

// compact frees each full page that has lost half of what it held, by moving the rest to the
// newest. No more is ever moved than was dropped. No batch may be waiting.
func (a *atlas) compact() {
	if a.page == nil || !a.changed.Load() {
		return
	}
	a.changed.Store(false)
	var sparse []*sharedPage
	a.pages = slices.DeleteFunc(a.pages, func(p *sharedPage) bool {
		if &p.page == a.page || 2*p.vacated.Load() < p.filled {
			return false
		}
		sparse = append(sparse, p)
		return true
	})
	for _, p := range sparse {
		for _, placed := range p.images {
			if img := placed.Value(); img != nil && img.page == &p.page {
				a.move(img)
			}
		}
		p.free()
	}
}

func (a *atlas) move(img *Image) {
	source, from := img.page.texture, img.bounds()
	img.leavePage()
	a.place(img)
	if source == nil || from.Empty() {
		return
	}
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Translate(float64(img.x), float64(img.y))
	part := source.RecyclableSubImage(from)
	img.page.open().DrawImage(part, &options)
	part.Recycle()
}
