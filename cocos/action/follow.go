package action

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/clamp"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Follow scrolls the layer that runs it, for ever, to keep leader, a child of that
// layer, in the middle of view, which is usually the scene's visible rectangle. Unless
// world is empty, nothing outside that part of the layer comes into view.
func Follow(leader interface{ Position() geom.Vec }, view, world geom.Rect) Action {
	must.Have("action: Follow", leader != nil, "leader")
	a := Define(Definition[mover, geom.Vec]{
		Name: "Follow", Seconds: math.MaxFloat64,
		Start: mover.Position,
		Apply: func(layer mover, _ geom.Vec, _ float64) {
			focus := leader.Position()
			if !world.Empty() {
				focus.X = clamp.Around(focus.X, world.Center().X, (world.W-view.W)/2)
				focus.Y = clamp.Around(focus.Y, world.Center().Y, (world.H-view.H)/2)
			}
			layer.SetPosition(view.Center().Sub(focus))
		},
		Restore: mover.SetPosition,
		Reverse: func() Action { return Follow(leader, view, world) },
	})
	a.seconds = math.Inf(1)
	return a
}
