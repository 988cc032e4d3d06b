package render

import (
	"image"
	"image/draw"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
)

// Image is a picture that a [Canvas] can draw. Its pixels stay in ordinary memory
// until it is first drawn or uploaded, so a game with no window never touches the
// GPU. Its GPU memory goes when it is collected. One that is too large for the GPU is
// held at the finest resolution that fits.
type Image struct {
	ready  *page // the page if it can be drawn from just as it is, else nil
	x, y   float32
	filter Filter
	page   *page // nil until it has a place
	size   image.Point

	unsent  backlog
	standIn *standIn      // if not nil, it has the pixels
	update  func(*Canvas) // what must be drawn on it before it is next shown

	// self lets [Canvas.Mesh] keep the image. Were it to keep the pointer in a Mesh, the compiler
	// would move every caller's vertices to the heap with it.
	self        *Image
	maps        Maps
	asksToShare bool
	lease       lease // zero unless the page is shared
	cleanup     runtime.Cleanup
}

// NewImage returns an image of the pixels, which the caller must not change
// afterwards. Any goroutine may call it.
func NewImage(pixels *image.RGBA) *Image {
	img := NewBlankImage(pixels.Rect.Size())
	img.Replace(pixels)
	return img
}

// NewBlankImage returns a clear image, to be filled with [Image.Write].
func NewBlankImage(size image.Point) *Image {
	img := &Image{size: size}
	img.self = img
	return img
}

// WrapImage returns an image that shows whatever an Ebitengine image holds when it
// is drawn.
func WrapImage(source *ebiten.Image) *Image {
	bounds := source.Bounds()
	own := &page{size: bounds.Size(), texture: source}
	img := NewBlankImage(own.size)
	img.ready, img.page, img.x, img.y = own, own, float32(bounds.Min.X), float32(bounds.Min.Y)
	return img
}

// Size returns the width and height in pixels.
func (img *Image) Size() image.Point { return img.size }

// Box returns the whole image as a source for a [Quad].
func (img *Image) Box() Box { return Box{0, 0, float32(img.size.X), float32(img.size.Y)} }

// Bytes returns the GPU memory that the image takes once it is drawn. That is four bytes a
// pixel, but from 1,024 pixels a side, both sides are rounded up to powers of two. After
// [Image.Refine] it takes none of its own.
func (img *Image) Bytes() int64 {
	if img.standIn != nil && img.standIn.finer {
		return 0
	}
	own := page{size: fitGPU(img.size), drawnOn: img.page != nil && img.page.drawnOn}
	return own.bytes()
}

// Share puts an image of up to 512 pixels a side on a shared page, where those up to 256 go anyway,
// so that it batches with them. It is for a sheet whose frames alternate with text.
func (img *Image) Share() {
	if max(img.size.X, img.size.Y) <= largestAskingSide && (img.page == nil || !img.page.shared && !img.page.drawnOn) {
		img.asksToShare, img.ready = true, nil
	}
}

// Replace gives the image new pixels, of any size, which the caller must not change
// afterwards. Whatever draws the image shows them from then on.
func (img *Image) Replace(pixels *image.RGBA) {
	if size := pixels.Rect.Size(); size != img.size || img.standIn != nil && img.standIn.finer {
		img.leavePage()
		*img = Image{size: size, self: img, filter: img.filter, maps: img.Maps()}
	}
	img.Write(image.Point{}, pixels)
}

// Write replaces the part of the image whose top left corner is at. The caller must
// not change the pixels afterwards. Any that fall outside the image are ignored. However
// often it is written to between draws, an image keeps little more than one copy of itself.
func (img *Image) Write(at image.Point, pixels *image.RGBA) {
	shift := at.Sub(pixels.Rect.Min)
	inside := pixels.Rect.Add(shift).Intersect(image.Rectangle{Max: img.size})
	if inside.Empty() {
		return
	}
	written := patch{inside.Min, crop(pixels, inside.Sub(shift))}
	if img.standIn != nil {
		img.standIn.write(written)
		return
	}
	img.unsent.add(written, img.size)
	img.ready = nil
}

// bounds returns where the image lies on its page.
func (img *Image) bounds() image.Rectangle {
	corner := image.Pt(int(img.x), int(img.y))
	return image.Rectangle{corner, corner.Add(img.size)}
}

func (img *Image) leavePage() {
	if img.lease != (lease{}) {
		img.cleanup.Stop()
		img.lease.end()
	}
	img.ready, img.page, img.x, img.y, img.lease = nil, nil, 0, 0, lease{}
}

// send passes about maxBytes of the waiting pixels, and at least a row, to the page.
func (img *Image) send(maxBytes int) {
	texture := img.page.open()
	for !img.unsent.empty() {
		next := img.unsent.take(maxBytes)
		part := texture.RecyclableSubImage(next.bounds().Add(img.bounds().Min))
		pixels := packed(next.pixels)
		part.WritePixels(pixels)
		part.Recycle()
		maxBytes -= len(pixels)
		if maxBytes < 4*next.pixels.Rect.Dx() {
			break
		}
	}
	if img.unsent.empty() && img.update == nil && img.maps == (Maps{}) {
		img.ready = img.page
	}
}

func crop(pixels *image.RGBA, part image.Rectangle) *image.RGBA {
	return pixels.SubImage(part).(*image.RGBA)
}

// packed returns the pixels with no gap between rows.
func packed(pixels *image.RGBA) []byte {
	size := pixels.Rect.Size()
	if pixels.Stride == 4*size.X {
		return pixels.Pix[:4*size.X*size.Y]
	}
	tight := image.NewRGBA(pixels.Rect)
	draw.Draw(tight, tight.Rect, pixels, pixels.Rect.Min, draw.Src)
	return tight.Pix
}
