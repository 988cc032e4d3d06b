package texture

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
)

// Patch says which parts of a frame stretch when it is drawn as a nine-patch.
type Patch struct {
	// X and Y are the stretching parts, in rising order from the frame's bottom left.
	// With none, the whole side stretches.
	X, Y []Span
	// Padding is the border that content should keep out of.
	Padding geom.Insets
}

// Span is a part of a side, in points.
type Span struct{ From, To float64 }

// InsetPatch returns the patch of a frame whose borders keep their thickness.
func InsetPatch(frame geom.Size, borders geom.Insets) Patch {
	return Patch{
		X:       []Span{{borders.Left, frame.W - borders.Right}},
		Y:       []Span{{borders.Bottom, frame.H - borders.Top}},
		Padding: borders,
	}
}

// Patch returns the stretching parts that a .9.png or a sheet gives the frame, and
// whether there are any.
func (f *Frame) Patch() (Patch, bool) {
	if f.patch == nil {
		return Patch{}, false
	}
	return Patch{slices.Clone(f.patch.X), slices.Clone(f.patch.Y), f.patch.Padding}, true
}

// readMarkers makes the whole frame the inside of an Android nine-patch. Black marks
// on its border give what stretches (top and left) and where content goes (bottom and
// right).
func (t *Texture) readMarkers(pixels *image.RGBA) error {
	inside := pixels.Rect.Inset(1)
	if inside.Empty() {
		return errors.New("a .9.png needs a one-pixel border round its picture; add one, or take .9 out of the name")
	}
	w, h := inside.Dx(), inside.Dy()
	var sides [4][]Span
	for i, side := range [...]struct {
		start, step image.Point
		length      int
	}{
		{image.Pt(1, 0), image.Pt(1, 0), w},
		{image.Pt(0, h), image.Pt(0, -1), h},
		{image.Pt(1, h+1), image.Pt(1, 0), w},
		{image.Pt(w+1, h), image.Pt(0, -1), h},
	} {
		for n := range side.length {
			at := side.start.Add(side.step.Mul(n))
			marked, valid := marker(pixels.RGBAAt(at.X, at.Y))
			if !valid {
				return fmt.Errorf("pixel %v of the .9.png border is neither black nor clear; correct it, or take .9 out of the name", at)
			}
			if marked {
				sides[i] = extend(sides[i], Span{float64(n) / t.scale, float64(n+1) / t.scale})
			}
		}
	}
	t.whole = t.cut(inside)
	patch := &Patch{X: sides[0], Y: sides[1]}
	patch.Padding.Left, patch.Padding.Right = margins(t.whole.size.W, sides[2], patch.X)
	patch.Padding.Bottom, patch.Padding.Top = margins(t.whole.size.H, sides[3], patch.Y)
	t.whole.patch = patch
	return nil
}

// marker allows for the near-black of image optimisers, the white border of old files,
// and the red of Android's layout bounds.
func marker(c color.RGBA) (marked, valid bool) {
	const low, high = 64, 192
	black := max(c.R, c.G, c.B) < low
	return black && c.A >= 128, black || c.A < 128 || min(c.R, c.G, c.B) > high || c.R > high && max(c.G, c.B) < low
}

func extend(spans []Span, next Span) []Span {
	if last := len(spans) - 1; last >= 0 && spans[last].To == next.From {
		spans[last].To = next.To
		return spans
	}
	return append(spans, next)
}

// margins returns the room outside the content marks, or failing those the stretch marks.
func margins(length float64, content, stretch []Span) (before, after float64) {
	if len(content) == 0 {
		content = stretch
	}
	if len(content) == 0 {
		return 0, 0
	}
	return content[0].From, length - content[len(content)-1].To
}
