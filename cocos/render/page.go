package render

import (
	"image"
	"math/bits"

	"github.com/hajimehoshi/ebiten/v2"
)

// page is one GPU texture. Unless it is shared, it is collected with its image.
type page struct {
	size    image.Point
	shared  bool
	drawnOn bool // it would keep moving on and off an atlas of Ebitengine's
	texture *ebiten.Image
}

func (p *page) open() *ebiten.Image {
	if p.texture == nil {
		bounds := image.Rect(0, 0, max(p.size.X, 1), max(p.size.Y, 1))
		p.texture = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: p.apart()})
	}
	return p.texture
}

// apart reports whether the page stays off Ebitengine's own atlas, which a large page would
// make it grow and copy.
func (p *page) apart() bool { return p.drawnOn || max(p.size.X, p.size.Y) >= sharedPageSide }

// free gives the GPU's memory back without waiting for the collector.
func (p *page) free() {
	if p.texture != nil {
		p.texture.Deallocate()
		p.texture = nil
	}
}

// bytes returns the GPU memory that the page takes once it is open.
func (p *page) bytes() int64 {
	if p.apart() {
		return 4 * textureSide(p.size.X) * textureSide(p.size.Y)
	}
	return 4 * int64(p.size.X) * int64(p.size.Y)
}

// textureSide rounds a side up as Ebitengine does for a texture.
func textureSide(pixels int) int64 {
	const shortest = 16
	return 1 << bits.Len(uint(max(pixels, shortest)-1))
}

// fitGPU shortens each side that the GPU cannot hold. The limit is unknown until the game starts.
func fitGPU(size image.Point) image.Point {
	if limit := ebiten.MaxImageSize(); limit > 0 {
		return image.Pt(min(size.X, limit), min(size.Y, limit))
	}
	return size
}
