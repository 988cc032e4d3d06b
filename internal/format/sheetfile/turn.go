package sheetfile

import (
	"fmt"
	"image"
	"slices"
)

// HasHalfTurns reports whether the page's picture needs [UndoHalfTurns].
func HasHalfTurns(p Page) bool {
	return slices.ContainsFunc(p.Frames, func(f Frame) bool { return f.HalfTurned })
}

// UndoHalfTurns turns the pixels of such frames where they lie, which leaves every frame upright
// or turned clockwise.
func UndoHalfTurns(p Page, picture *image.RGBA) error {
	turned := map[image.Rectangle]bool{} // pictures that were alike share a place
	room := picture.Rect.Dx() * picture.Rect.Dy()
	for _, f := range p.Frames {
		place, err := f.place(picture)
		if err != nil {
			return err
		}
		if !f.HalfTurned || turned[place] {
			continue
		}
		turned[place] = true
		pixels := place.Dx() * place.Dy()
		room -= pixels
		if room < 0 {
			return fmt.Errorf("frame %q overlaps other rotated frames; pack the atlas again", f.Name)
		}
		for i := range pixels / 2 {
			step := image.Pt(i%place.Dx(), i/place.Dx())
			a := place.Min.Add(step)
			b := place.Max.Sub(step).Sub(image.Pt(1, 1))
			first := picture.RGBAAt(a.X, a.Y)
			picture.SetRGBA(a.X, a.Y, picture.RGBAAt(b.X, b.Y))
			picture.SetRGBA(b.X, b.Y, first)
		}
	}
	return nil
}

// Extract returns a copy of the frame as it was before packing: upright, and untrimmed. The caller
// must see that its Source is not too large for memory.
func Extract(f *Frame, picture *image.RGBA) (*image.RGBA, error) {
	place, err := f.place(picture)
	if err != nil {
		return nil, err
	}
	whole := image.NewRGBA(image.Rectangle{Max: f.Source.pixel()})
	size := f.Size.pixel()
	offset := f.Offset.pixel()
	kept := image.Rectangle{Max: size}.Intersect(whole.Rect.Sub(offset))
	for y := kept.Min.Y; y < kept.Max.Y; y++ {
		for x := kept.Min.X; x < kept.Max.X; x++ {
			from := image.Pt(x, y)
			if f.Rotated {
				from = image.Pt(size.Y-1-y, x)
			}
			if f.HalfTurned {
				from = place.Size().Sub(from).Sub(image.Pt(1, 1))
			}
			whole.SetRGBA(offset.X+x, offset.Y+y, picture.RGBAAt(place.Min.X+from.X, place.Min.Y+from.Y))
		}
	}
	return whole, nil
}

func (f *Frame) place(picture *image.RGBA) (image.Rectangle, error) {
	place := image.Rectangle{Max: f.Stored().pixel()}.Add(f.At.pixel())
	if !place.In(picture.Rect) {
		return place, fmt.Errorf("frame %q reaches %v, outside its texture of %d×%d pixels; export the sheet and its picture together",
			f.Name, place.Max, picture.Rect.Dx(), picture.Rect.Dy())
	}
	return place, nil
}
