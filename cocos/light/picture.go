package light

import (
	"image"
	"image/draw"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	xdraw "golang.org/x/image/draw"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/internal/format/imagefile"
)

// A picture is blurred by the distance that it is thrown, so a larger one is shrunk to this.
const longestPictureSide = 2048

// Picture shapes a light, as the bars of a window do. Where it is black or clear, no light falls.
// Unlike a texture it keeps its pixels, so that [World.ColorAt] can read them with no window.
type Picture struct {
	pixels  *image.RGBA
	texture *ebiten.Image // nil until it is drawn
}

// PictureKind loads a picture from any file that a texture can come from.
var PictureKind = &asset.Kind[*Picture]{
	Name: "light picture",
	Decode: func(f *asset.File) (*Picture, error) {
		pixels, err := imagefile.Decode(f.Data())
		if err != nil {
			return nil, err
		}
		return NewPicture(pixels), nil
	},
	Bytes:  func(p *Picture) int64 { return int64(len(p.pixels.Pix)) },
	Update: func(current, fresh *Picture) { *current = *fresh },
}

// LoadPicture returns a picture from the cache, or by decoding its file now.
func LoadPicture(l *asset.Loader, name string) (*Picture, error) {
	return asset.Load(l, PictureKind, name)
}

// NewPicture returns a copy of an image as a picture. Past 2,048 pixels a side, it keeps fewer.
func NewPicture(from image.Image) *Picture {
	must.Have("light: NewPicture", from != nil, "image")
	size := from.Bounds().Size()
	pixels := image.NewRGBA(image.Rect(0, 0, min(max(size.X, 1), longestPictureSide), min(max(size.Y, 1), longestPictureSide)))
	if pixels.Rect.Size() == size {
		draw.Draw(pixels, pixels.Rect, from, from.Bounds().Min, draw.Src)
	} else {
		xdraw.ApproxBiLinear.Scale(pixels, pixels.Rect, from, from.Bounds(), draw.Src, nil)
	}
	return &Picture{pixels: pixels}
}

// at blends the four pixels nearest to a point of the square from −1 to 1.
func (p *Picture) at(unit geom.Vec) (sum rgb) {
	size := p.pixels.Rect.Size()
	x, shareX := math.Modf(max((1+unit.X)/2*float64(size.X)-0.5, 0))
	y, shareY := math.Modf(max((1-unit.Y)/2*float64(size.Y)-0.5, 0))
	for right, weightX := range [...]float64{1 - shareX, shareX} {
		for down, weightY := range [...]float64{1 - shareY, shareY} {
			c := p.pixels.RGBAAt(min(int(x)+right, size.X-1), min(int(y)+down, size.Y-1))
			sum = sum.plus(rgb{float64(c.R), float64(c.G), float64(c.B)}.scaled(weightX * weightY / 0xff))
		}
	}
	return sum
}

func (p *Picture) onGPU() *ebiten.Image {
	if p.texture == nil {
		p.texture = ebiten.NewImageFromImage(p.pixels)
	}
	return p.texture
}
