package transition

import (
	"math"

	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
)

// Wipe sweeps an edge across the screen, with the new scene behind it.
func Wipe(seconds float64, towards Direction) Transition {
	unit := towards.unit()
	return New(seconds, func(f Frame) {
		whole, progress := geom.R(0, 0, 1, 1), min(max(f.Progress, 0), 1)
		ahead := geom.Translation(unit.Mul(progress)).Bounds(whole)
		behind := geom.Translation(unit.Mul(progress - 1)).Bounds(whole)
		f.Draw(Part(f.From, whole.Intersect(ahead)), geom.Identity(), 1)
		f.Draw(Part(f.To, whole.Intersect(behind)), geom.Identity(), 1)
	}).WithEase(ease.InOutSine)
}

// Tiles grows the new scene over the old in square tiles, in a wave from the bottom left.
func Tiles(seconds float64) Transition {
	const (
		rows    = 9
		growing = 0.4 // the part of the duration that one tile takes
	)
	return New(seconds, func(f Frame) {
		f.drawBeneath()
		columns := int(min(math.Ceil(rows*f.Screen.W/f.Screen.H), 10*rows))
		w, h := 1/float64(columns), 1.0/rows
		for i := range rows * columns {
			column, row := i%columns, i/columns
			start := (1 - growing) * float64(column+row) / float64(columns+rows-2)
			if grown := min((f.Progress-start)/growing, 1); grown > 0 {
				margin := (1 - grown) / 2
				tile := geom.R((float64(column)+margin)*w, (float64(row)+margin)*h, grown*w, grown*h)
				f.Draw(Part(f.To, tile), geom.Identity(), 1)
			}
		}
	})
}
