package render

import (
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"
)

// Image is a picture that a [Canvas] can draw. Its pixels stay in ordinary memory
// until it is first drawn or uploaded, so a game with no window never touches the
// GPU. Its GPU memory goes when it is collected.
type Image struct {
	ready  *page // the page once nothing is left to send, else nil
	x, y   float32
	page   *page // nil until it has a place
	size   image.Point
	unsent []patch
}

// patch is pixels waiting to go to a place in an image.
type patch struct {
	at     image.Point
	pixels *image.RGBA
}

// NewImage returns an image of the pixels, which the caller must not change
// afterwards. Any goroutine may call it.
func NewImage(pixels *image.RGBA) *Image {
	img := new(Image)
	img.Replace(pixels)
	return img
}

// NewBlankImage returns a clear image, to be filled with [Image.Write].
func NewBlankImage(size image.Point) *Image { return &Image{size: size} }

// WrapImage returns an image that shows whatever an Ebitengine image holds when it
// is drawn.
func WrapImage(source *ebiten.Image) *Image {
	bounds := source.Bounds()
	own := &page{size: bounds.Size(), texture: source}
	return &Image{ready: own, page: own, size: own.size, x: float32(bounds.Min.X), y: float32(bounds.Min.Y)}
}

// Size returns the width and height in pixels.
func (img *Image) Size() image.Point { return img.size }

// Box returns the whole image as a source for a [Quad].
func (img *Image) Box() Box { return Box{0, 0, float32(img.size.X), float32(img.size.Y)} }

// Replace gives the image new pixels, of any size, which the caller must not change
// afterwards. Whatever draws the image shows them from then on.
func (img *Image) Replace(pixels *image.RGBA) {
	if size := pixels.Rect.Size(); size != img.size {
		*img = Image{size: size}
	}
	img.unsent = nil
	img.Write(image.Point{}, pixels)
}

// Write replaces the part of the image whose top left corner is at. The caller must
// not change the pixels afterwards. Any that fall outside the image are ignored.
func (img *Image) Write(at image.Point, pixels *image.RGBA) {
	shift := at.Sub(pixels.Rect.Min)
	inside := pixels.Rect.Add(shift).Intersect(image.Rectangle{Max: img.size})
	if inside.Empty() {
		return
	}
	img.unsent = append(img.unsent, patch{inside.Min, crop(pixels, inside.Sub(shift))})
	img.ready = nil
}

// send passes about maxBytes of the waiting pixels, and at least a row, to the page.
func (img *Image) send(maxBytes int) {
	texture := img.page.open()
	for len(img.unsent) > 0 {
		next := &img.unsent[0]
		all := next.pixels.Rect
		rowBytes := 4 * all.Dx()
		strip := all
		strip.Max.Y = all.Min.Y + min(max(maxBytes/rowBytes, 1), all.Dy())

		corner := next.at.Add(image.Pt(int(img.x), int(img.y)))
		place := image.Rectangle{corner, corner.Add(strip.Size())}
		texture.SubImage(place).(*ebiten.Image).WritePixels(packed(crop(next.pixels, strip)))

		if strip != all {
			next.at.Y += strip.Dy()
			all.Min.Y = strip.Max.Y
			next.pixels = crop(next.pixels, all)
			return
		}
		*next = patch{}
		img.unsent = img.unsent[1:]
		maxBytes -= rowBytes * strip.Dy()
		if maxBytes <= 0 && len(img.unsent) > 0 {
			return
		}
	}
	img.unsent, img.ready = nil, img.page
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
