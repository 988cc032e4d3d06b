package inspect

import (
	"image"
	"iter"
	"math"
)

// pane is a list of rows that scrolls.
type pane struct {
	area      image.Rectangle
	bar       image.Rectangle // the scroll bar's track, if the rows do not fit
	rowHeight int
	rows      int
	top       float64 // the first row in view
}

// place fits the pane to an area and a number of rows.
func (p *pane) place(m measures, area image.Rectangle, rows int) {
	p.area, p.bar, p.rowHeight, p.rows = area, image.Rectangle{}, m.row, rows
	if rows > p.room() {
		p.bar = area
		p.bar.Min.X = area.Max.X - m.px(10)
	}
	p.scrollTo(p.top)
}

func (p *pane) room() int { return p.area.Dy() / p.rowHeight }

func (p *pane) scrollTo(row float64) { p.top = max(min(row, float64(p.rows-p.room())), 0) }

// show scrolls a row to the middle, unless it is in view.
func (p *pane) show(row int) {
	if first := int(math.Round(p.top)); row < first || row >= first+p.room() {
		p.scrollTo(float64(row - p.room()/2))
	}
}

// inView yields the index and place of each row that is in view.
func (p *pane) inView() iter.Seq2[int, image.Rectangle] {
	return func(yield func(int, image.Rectangle) bool) {
		first := int(math.Round(p.top))
		place := image.Rect(0, 0, p.area.Dx()-p.bar.Dx(), p.rowHeight).Add(p.area.Min)
		for i := first; i < min(p.rows, first+p.room()) && yield(i, place); i++ {
			place = place.Add(image.Pt(0, p.rowHeight))
		}
	}
}

// thumb returns the part of the scroll bar that moves.
func (p *pane) thumb() image.Rectangle {
	if p.bar.Empty() {
		return image.Rectangle{}
	}
	height := min(max(p.bar.Dy()*p.room()/p.rows, p.rowHeight), p.bar.Dy())
	y := int(float64(p.bar.Dy()-height) * p.top / float64(p.rows-p.room()))
	return image.Rect(p.bar.Dx()/3, y, p.bar.Dx(), y+height).Add(p.bar.Min)
}

// grab returns what dragging from a point does: it moves the thumb, or else the rows.
func (p *pane) grab(from image.Point) func(to image.Point) {
	top, rowsPerPixel := p.top, -1/float64(p.rowHeight)
	if from.In(p.bar) {
		thumb := p.thumb()
		rowsPerPixel = float64(p.rows-p.room()) / float64(max(p.bar.Dy()-thumb.Dy(), 1))
		if from.Y < thumb.Min.Y || from.Y >= thumb.Max.Y {
			top += float64(from.Y-(thumb.Min.Y+thumb.Max.Y)/2) * rowsPerPixel
		}
	}
	return func(to image.Point) { p.scrollTo(top + float64(to.Y-from.Y)*rowsPerPixel) }
}
