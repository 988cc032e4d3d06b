package sysfont

import (
	"fmt"
	"image"
	"sync"
	"syscall/js"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"github.com/gocos/gocos/cocos/label"
)

// A page cannot read the system's font files, so the browser draws each character at this size.
const em = 64

func newFinder() func(rune) *label.Font {
	drawn := sync.OnceValue(func() *label.Font {
		document := js.Global().Get("document")
		if !document.Truthy() {
			return nil
		}
		canvas := document.Call("createElement", "canvas")
		canvas.Set("width", 3*em)
		canvas.Set("height", 2*em)
		context := canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
		context.Set("font", fmt.Sprint(em, "px sans-serif"))
		return label.FromSmoothFace(canvasFace{context: context}, em)
	})
	return func(rune) *label.Font { return drawn() }
}

// canvasFace has the two methods of a face that package label calls.
type canvasFace struct {
	font.Face
	context js.Value
}

func (canvasFace) Metrics() font.Metrics {
	return font.Metrics{Ascent: fixed.I(em * 9 / 10), Descent: fixed.I(em / 4)}
}

func (f canvasFace) Glyph(_ fixed.Point26_6, r rune) (area image.Rectangle, mask image.Image, from image.Point, advance fixed.Int26_6, ok bool) {
	pen, whole := image.Pt(em, 3*em/2), image.Rect(0, 0, 3*em, 2*em)
	f.context.Call("clearRect", 0, 0, whole.Dx(), whole.Dy())
	f.context.Call("fillText", string(r), pen.X, pen.Y)
	pixels := image.NewNRGBA(whole)
	js.CopyBytesToGo(pixels.Pix, f.context.Call("getImageData", 0, 0, whole.Dx(), whole.Dy()).Get("data"))
	var inked image.Rectangle
	for i := 3; i < len(pixels.Pix); i += 4 {
		if x, y := i/4%whole.Dx(), i/4/whole.Dx(); pixels.Pix[i] != 0 {
			inked = inked.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	width := f.context.Call("measureText", string(r)).Get("width").Float()
	return inked.Sub(pen), pixels, inked.Min, fixed.Int26_6(64 * width), true
}
