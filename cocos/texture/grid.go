package texture

import (
	"fmt"
	"image"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
)

// Grid describes a sheet of equal cells. Lengths are in points, so one Grid fits every
// variant of a picture.
type Grid struct {
	_ grow.Room

	// Cell is the size of a frame. A zero side is worked out from Columns or Rows.
	Cell geom.Size
	// Columns and Rows are the numbers of cells. Zero means as many as fit, or one if
	// that side of Cell is zero too.
	Columns, Rows int
	// Margin is the gap round the grid, and Spacing the gap between cells.
	Margin, Spacing float64
}

// Grid cuts the texture into frames, row by row from its top left. It is an error if
// the cells do not fit.
func (t *Texture) Grid(g Grid) ([]*Frame, error) {
	size := t.image.Size()
	columns, rows := g.cut(size.X, t.scale, g.Cell.W, g.Columns), g.cut(size.Y, t.scale, g.Cell.H, g.Rows)
	if columns == nil || rows == nil {
		return nil, fmt.Errorf("texture: the grid %+v does not fit %v×%v points; check its cell size and counts", g, t.Size().W, t.Size().H)
	}
	frames := make([]*Frame, 0, len(columns)*len(rows))
	for _, y := range rows {
		for _, x := range columns {
			frames = append(frames, t.SubFrame(image.Rect(x[0], y[0], x[1], y[1])))
		}
	}
	return frames, nil
}

// cut returns the pixels where each cell starts and ends along one side, or nil.
func (g Grid) cut(pixels int, scale, cell float64, count int) [][2]int {
	const slack = 1e-9
	room := float64(pixels)/scale - g.Margin + g.Spacing
	if cell == 0 {
		cell = (room-g.Margin)/float64(max(count, 1)) - g.Spacing
	}
	fit := math.Floor(room/(cell+g.Spacing) + slack)
	if !(cell*scale >= 1 && g.Margin >= 0 && g.Spacing >= 0 && count >= 0 && fit >= float64(max(count, 1))) {
		return nil
	}
	if count == 0 {
		count = int(fit)
	}
	cells := make([][2]int, count)
	for i := range cells {
		start := g.Margin + float64(i)*(cell+g.Spacing)
		cells[i] = [2]int{int(math.Round(start * scale)), min(int(math.Round((start+cell)*scale)), pixels)}
	}
	return cells
}
