package inspect_test

import (
	"image"
	"testing"

	"github.com/solarlune/resolv"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/cocos/nav/navnode"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics/resolvspace"
)

func TestItShowsGridsPathsFieldsAndResolvShapes(t *testing.T) {
	r := newRig(t)
	for i, layout := range []nav.Layout{nav.Squares(geom.R(0, 0, 360, 168), 24), nav.Hexagons(15, 8, 24)} {
		room, grid := node.AddAt(r.scene, node.New(), geom.V(20, 20+190*float64(i))), nav.New(layout)
		for y := range 5 {
			grid.SetBlocked(image.Pt(7, y), true)
			grid.SetCost(image.Pt(3, y+2), 4)
		}
		navnode.Inspect(room, grid)
		crowd := navnode.NewCrowd(room, grid)
		for range 1 + 10*i {
			crowd.Add(node.AddAt(room, node.New(), geom.V(30, 130)), nav.AgentOptions{}).GoTo(geom.V(330, 30))
		}
	}
	world := resolv.NewSpace(192, 48, 16, 16)
	world.Add(resolv.NewCircle(24, 16, 12), resolv.NewConvexPolygon(80, 8, []float64{0, 0, 30, 30, -30, 30}))
	resolvspace.New(r.scene, world, resolvspace.Options{YDown: true, Origin: &geom.Vec{X: 20, Y: 450}})
	r.Tick()
	r.clickOn("Shapes")
	r.MatchGolden("testdata/nav.png")
}
