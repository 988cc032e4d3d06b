// Package tinyfont draws capitals and digits from a built-in 3×5 font, so that the stats
// overlay brings no text shaping into a game.
package tinyfont

import (
	"bytes"
	"image"
	"image/color"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

const (
	width, height = 3, 5
	advance       = width + 1
	lineHeight    = height + 2
	margin        = 3

	characters = ".0123456789ABCDEFHMNOPRSTUWX"
)

// Each octal digit is one row of a character, from the top.
var rows = [len(characters)]uint16{
	0o00002, 0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717,
	0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o55755, 0o57755, 0o65555, 0o25552, 0o65644,
	0o65655, 0o34216, 0o72222, 0o55557, 0o55775, 0o55255,
}

// Font draws text. The zero Font is ready.
type Font struct{ sheet *render.Image }

// DrawPanel draws lines of text, each ended by a newline, on a dark panel whose bottom
// left corner is the origin. m maps the font's pixels, y up, to the target.
func (f *Font) DrawPanel(c *render.Canvas, text []byte, m geom.Affine) {
	if f.sheet == nil {
		f.sheet = newSheet()
	}
	lines, longest := bytes.Count(text, []byte{'\n'}), 0
	for line := range bytes.Lines(text) {
		longest = max(longest, len(line)-1)
	}
	sharp := render.Style{Filter: render.FilterNearest}
	c.Quad(&render.Quad{
		Dst:   render.Box{X1: float32(longest*advance - 1 + 2*margin), Y1: float32(lines*lineHeight - 2 + 2*margin)},
		Style: sharp,
	}, &render.Placement{Transform: m, Tint: render.Color{A: 0.7}})

	at := render.Placement{Transform: m, Tint: render.ColorOf(nil)}
	for line := range bytes.Lines(text) {
		lines--
		for column, character := range line {
			if i := strings.IndexByte(characters, character); i >= 0 {
				c.Quad(&render.Quad{
					Image: f.sheet, Style: sharp,
					Src: render.BoxOf(geom.R(float64(i*width), 0, width, height)),
					Dst: render.BoxOf(geom.R(float64(margin+column*advance), float64(margin+lines*lineHeight), width, height)),
				}, &at)
			}
		}
	}
}

func newSheet() *render.Image {
	pixels := image.NewRGBA(image.Rect(0, 0, len(rows)*width, height))
	for i, bits := range rows {
		for dot := range width * height {
			if bits>>(width*height-1-dot)&1 != 0 {
				pixels.Set(i*width+dot%width, dot/width, color.White)
			}
		}
	}
	return render.NewImage(pixels)
}
