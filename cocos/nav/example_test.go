package nav_test

import (
	"fmt"
	"image"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/nav"
)

func Example() {
	grid := nav.NewGrid(5, 3)
	grid.SetBlocked(image.Pt(2, 0), true)
	grid.SetBlocked(image.Pt(2, 1), true)

	path, ok := grid.FindPath(image.Pt(0, 0), image.Pt(4, 0), nav.PathOptions{})
	fmt.Printf("%v %.2f %v\n", ok, path.Cost, slices.Collect(path.Cells()))
	// Output: true 6.83 [(0,0) (1,1) (1,2) (2,2) (3,2) (4,1) (4,0)]
}

func ExampleField() {
	grid := nav.New(nav.Squares(geom.R(0, 0, 640, 480), 16))
	field := grid.NewField(nav.PathOptions{})
	field.SetGoal(grid.CellAt(geom.V(600, 40)))
	fmt.Println(field.Direction(geom.V(40, 40)))
	// Output: {1 0}
}
