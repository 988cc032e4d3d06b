package collide_test

import (
	"fmt"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
)

func ExamplePolygon() {
	step := collide.Polygon(geom.V(0, 0), geom.V(20, 0), geom.V(20, 10), geom.V(10, 10), geom.V(10, 20), geom.V(0, 20))
	fmt.Println(step.Bounds(), step.Err())

	flat := collide.Polygon(geom.V(0, 0), geom.V(10, 0), geom.V(20, 0))
	fmt.Println(flat.Err())
	// Output:
	// {0 0 20 20} <nil>
	// collide: Polygon: it has no area; give at least three corners that are not in a line
}

func ExampleFilter() {
	const (
		scenery collide.Bits = 1 << iota
		heroes
		shots
	)
	shot := collide.Filter{Category: shots, Mask: new(scenery)}
	fmt.Println(shot.Meets(collide.Filter{}), shot.Meets(collide.Filter{Category: heroes}))
	// Output: true false
}
