package texture

import (
	"fmt"
	"image"
	"image/draw"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/render"
)

// Texture is a picture with a size in points. It keeps drawing after it leaves the
// cache, and its memory goes when nothing refers to it.
type Texture struct {
	_ grow.Room

	whole  Frame
	image  *render.Image
	scale  float64
	path   string
	loader *asset.Loader // nil unless it was loaded
	pixels *image.RGBA   // kept until the load is finished, for a reload to copy
}

// FromImage returns a texture with a copy of the picture, at one pixel to the point.
// It is not cached. Any goroutine may call it.
func FromImage(picture image.Image) *Texture {
	if picture == nil {
		panic("texture: FromImage: the picture is nil; check the error of whatever made it")
	}
	bounds := picture.Bounds()
	pixels := image.NewRGBA(image.Rectangle{Max: bounds.Size()})
	draw.Draw(pixels, pixels.Rect, picture, bounds.Min, draw.Src)
	return Wrap(render.NewImage(pixels), 1)
}

// Wrap returns a texture that shows an image, such as one that the game draws on. It
// is not cached. It panics unless pixelsPerPoint is positive.
func Wrap(img *render.Image, pixelsPerPoint float64) *Texture {
	if img == nil || !(pixelsPerPoint > 0) {
		panic(fmt.Sprintf("texture: Wrap: got image %p at %v pixels per point; pass an image and a positive scale", img, pixelsPerPoint))
	}
	t := &Texture{image: img, scale: pixelsPerPoint}
	t.whole = t.cut(image.Rectangle{Max: img.Size()})
	return t
}

// Size returns the size in points, which is the same for every variant of a picture.
// It leaves out the marker border of a .9.png.
func (t *Texture) Size() geom.Size { return t.whole.size }

// Scale returns the pixels per point: 2 for a texture loaded from hero@2x.png.
func (t *Texture) Scale() float64 { return t.scale }

// Path returns the file that the texture came from, from the root of the assets, or "".
func (t *Texture) Path() string { return t.path }

// Image returns the pixels, for drawing.
func (t *Texture) Image() *render.Image { return t.image }

// SetFilter sets how the texture is sampled wherever it is shown, unless a node has a filter of its
// own. [render.FilterPixel] suits pixel art.
func (t *Texture) SetFilter(filter render.Filter) { t.image.SetFilter(filter) }

// Frame returns the whole texture as a frame, the same one each time.
func (t *Texture) Frame() *Frame { return &t.whole }

// SubFrame returns a part of the texture, given in pixels from its top left. It panics
// if the part reaches outside the texture.
func (t *Texture) SubFrame(pixels image.Rectangle) *Frame {
	if size := t.image.Size(); !within(pixels, size) {
		panic(fmt.Sprintf("texture: SubFrame: %v is not inside the texture's %d×%d pixels; count from its top left", pixels, size.X, size.Y))
	}
	frame := t.cut(pixels)
	return &frame
}

// within is stricter than Rectangle.In, which accepts any empty rectangle.
func within(r image.Rectangle, size image.Point) bool {
	return 0 <= r.Min.X && r.Min.X <= r.Max.X && r.Max.X <= size.X && 0 <= r.Min.Y && r.Min.Y <= r.Max.Y && r.Max.Y <= size.Y
}

func (t *Texture) cut(pixels image.Rectangle) Frame {
	size := geom.Size{W: float64(pixels.Dx()) / t.scale, H: float64(pixels.Dy()) / t.scale}
	return Frame{texture: t, size: size, quad: render.Quad{Image: t.image, Dst: render.BoxOf(size.Rect()), Src: boxOf(pixels)}}
}

func boxOf(r image.Rectangle) render.Box {
	return render.Box{X0: float32(r.Min.X), Y0: float32(r.Min.Y), X1: float32(r.Max.X), Y1: float32(r.Max.Y)}
}

func (t *Texture) bytes() int64 { return t.image.Bytes() }
