package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	sharedPageSide = 1024
	// Images with no side longer than this share pages.
	largestSharedSide = 256
	// Shelves come in heights of this step, so that similar images share one.
	shelfStep = 8
)

// page is one GPU texture. Only its images and, while it has room, the atlas refer
// to it, so it is collected with the last of them.
type page struct {
	size    image.Point
	shared  bool
	drawnOn bool // it would keep moving on and off an atlas of Ebitengine's
	texture *ebiten.Image
}

func (p *page) open() *ebiten.Image {
	if p.texture == nil {
		// A large page would make Ebitengine grow its own atlas, and copy all that is on it.
		apart := p.drawnOn || max(p.size.X, p.size.Y) >= sharedPageSide
		p.texture = ebiten.NewImageWithOptions(image.Rect(0, 0, max(p.size.X, 1), max(p.size.Y, 1)), &ebiten.NewImageOptions{Unmanaged: apart})
	}
	return p.texture
}

// atlas packs small images onto shelves. They need no gap, as the shaders keep to
// the frame drawn.
type atlas struct {
	page    *page
	shelves [largestSharedSide/shelfStep + 1]image.Rectangle // the room left, by height
	used    int                                              // rows that shelves have taken
}

func (a *atlas) place(img *Image) {
	if max(img.size.X, img.size.Y) > largestSharedSide {
		img.page = &page{size: img.size}
		return
	}
	steps := max((img.size.Y+shelfStep-1)/shelfStep, 1)
	shelf := &a.shelves[steps]
	if shelf.Dx() < max(img.size.X, 1) {
		height := steps * shelfStep
		if a.page == nil || a.used+height > sharedPageSide {
			*a = atlas{page: &page{size: image.Pt(sharedPageSide, sharedPageSide), shared: true}}
		}
		*shelf = image.Rect(0, a.used, sharedPageSide, a.used+height)
		a.used += height
	}
	img.page, img.x, img.y = a.page, float32(shelf.Min.X), float32(shelf.Min.Y)
	shelf.Min.X += img.size.X
}
