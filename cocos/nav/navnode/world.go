package navnode

import (
	"image"
	"iter"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/cocos/node"
)

// World is a world of package physics or rigid, whose bodies are of type B.
type World[B any] interface {
	Owner() *node.Node
	QueryRect(geom.Rect, collide.Query) iter.Seq[collide.Hit[B]]
	OnStaticChange(func(geom.Rect)) event.Handle
}

// FromWorld returns a grid of squares over an area of a world, in the world's space. A cell is
// blocked if a solid static shape that the query finds reaches into it. As each tick of the world
// ends, the grid follows the static bodies that have come, gone or moved.
func FromWorld[B interface{ Kind() collide.Kind }](world World[B], area geom.Rect, side float64, q collide.Query) *nav.Grid {
	must.Have("navnode: FromWorld", world != nil, "world")
	grid := nav.New(nav.Squares(area, side))
	hair := side / 1000
	blocked := func(cell image.Point) bool {
		corner := grid.CellCenter(cell).Sub(geom.V(side/2, side/2))
		for hit := range world.QueryRect(geom.R(corner.X, corner.Y, side, side).Inset(hair), q) {
			if hit.Body.Kind() == collide.Static {
				return true
			}
		}
		// A line along the edge between two cells reaches into neither, so it takes the upper or the right one.
		for hit := range world.QueryRect(geom.R(corner.X-hair, corner.Y-hair, side, side), q) {
			if hit.Body.Kind() == collide.Static && isLine(hit.Shape) {
				return true
			}
		}
		return false
	}
	update := func(changed geom.Rect) {
		changed = changed.Inset(-2 * hair)
		cells := image.Rectangle{Min: grid.CellAt(changed.Min()), Max: grid.CellAt(changed.Max()).Add(image.Pt(1, 1))}
		cells = cells.Intersect(grid.Bounds())
		for y := cells.Min.Y; y < cells.Max.Y; y++ {
			for x := cells.Min.X; x < cells.Max.X; x++ {
				grid.SetBlocked(image.Pt(x, y), blocked(image.Pt(x, y)))
			}
		}
	}
	update(area)
	world.OnStaticChange(update)
	Inspect(world.Owner(), grid)
	return grid
}

func isLine(shape *collide.Shape) bool {
	for part := range shape.Parts() {
		return len(part.Points) == 2
	}
	return false
}
