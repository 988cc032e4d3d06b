package window

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"unicode"

	"golang.org/x/image/draw"

	"github.com/gocos/gocos/cocos/asset"
)

// Title returns the window's title, which at first is the App's.
func (w *Window) Title() string { return w.title }

// SetTitle sets the title of the window, or of a browser's tab. Control characters become spaces.
func (w *Window) SetTitle(title string) {
	w.title = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, title)
	w.backend.setTitle(w.title)
}

// Icon returns the picture that [Window.SetIcon] was last given.
func (w *Window) Icon() image.Image { return w.icon }

// SetIcon sets the icon of the window, or of a browser's tab, to a copy of a picture. Nil brings
// back the one that the game was built with, which macOS and phones always show.
func (w *Window) SetIcon(picture image.Image) {
	if picture == nil || picture.Bounds().Empty() {
		w.icon = nil
		w.backend.setIcon(nil)
		return
	}
	w.icon = picture
	w.backend.setIcon(squareIcon(picture))
}

// squareIcon puts a picture in the middle of a square that any system takes.
func squareIcon(picture image.Image) *image.NRGBA {
	const longestSide = 256
	from := picture.Bounds()
	longest := max(from.Dx(), from.Dy())
	side := min(longest, longestSide)
	scaled := func(length int) int { return max(int(float64(length)*float64(side)/float64(longest)), 1) }
	to := image.Rect(0, 0, scaled(from.Dx()), scaled(from.Dy()))
	icon := image.NewNRGBA(image.Rect(0, 0, side, side))
	to = to.Add(icon.Rect.Max.Sub(to.Max).Div(2))
	var scaler draw.Scaler = draw.BiLinear
	if longest > longestIconFile { // such as an image.Uniform, which has no end
		scaler = draw.NearestNeighbor
	}
	scaler.Scale(icon, to, picture, from, draw.Src, nil)
	return icon
}

const longestIconFile = 4096

// IconKind is the kind of asset that [LoadIcon] loads.
var IconKind = &asset.Kind[image.Image]{Name: "icon", Decode: decodeIcon}

// LoadIcon loads a PNG file for [Window.SetIcon], of up to 4,096 pixels a side.
func LoadIcon(loader *asset.Loader, name string) (image.Image, error) {
	return asset.Load(loader, IconKind, name)
}

func decodeIcon(file *asset.File) (image.Image, error) {
	config, err := png.DecodeConfig(bytes.NewReader(file.Data()))
	if err != nil {
		return nil, fmt.Errorf("%w; save it as a PNG", err)
	}
	if max(config.Width, config.Height) > longestIconFile {
		return nil, fmt.Errorf("it is %d×%d pixels; make it no more than %d a side", config.Width, config.Height, longestIconFile)
	}
	return png.Decode(bytes.NewReader(file.Data()))
}
