package picture

import (
	"image"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/internal/format/tiled"
)

// drawText returns a text object in white. Tiled would use a font of the system; this uses
// Go Regular, so that the picture is the same everywhere.
func drawText(t *tiled.Text, box geom.Size) *image.RGBA {
	const longestSide, largestFont = 4096, 1024
	out := image.NewRGBA(pixelsOf(box.Rect(), image.Rect(0, 0, longestSide, longestSide)))
	regular, err := opentype.Parse(goregular.TTF)
	if err != nil {
		return out
	}
	face, err := opentype.NewFace(regular, &opentype.FaceOptions{Size: min(t.Size, largestFont), DPI: 72})
	if err != nil {
		return out
	}
	drawer := font.Drawer{Dst: out, Src: image.White, Face: face}
	width := func(line string) float64 { return float64(drawer.MeasureString(line)) / 64 }

	var lines []string
	for paragraph := range strings.SplitSeq(t.Text, "\n") {
		words := strings.Split(paragraph, " ")
		line := words[0]
		for _, word := range words[1:] {
			if longer := line + " " + word; !t.Wrap || width(longer) <= box.W {
				line = longer
			} else {
				lines, line = append(lines, line), word
			}
		}
		lines = append(lines, line)
	}
	metrics := face.Metrics()
	pitch := metrics.Height.Ceil()
	baseline := int((box.H-float64(pitch*len(lines)))*t.Align.Y) + metrics.Ascent.Ceil()
	for i, line := range lines {
		drawer.Dot = fixed.P(int((box.W-width(line))*t.Align.X), baseline+i*pitch)
		drawer.DrawString(line)
	}
	return out
}
