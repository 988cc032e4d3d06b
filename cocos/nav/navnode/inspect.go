package navnode

import (
	"iter"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/internal/sketch"
	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// Inspectable is a grid, path, field or crowd of package nav.
type Inspectable interface {
	Lines() iter.Seq2[geom.Vec, geom.Vec]
}

// Inspect has the inspector draw something in a node's space while it shows shapes: a grid in
// orange, and the rest in cyan. The grids and crowds that this package makes are drawn without it.
func Inspect(space node.Noder, what Inspectable) event.Handle {
	must.Have("navnode: Inspect", space != nil && what != nil, "node or what to draw")
	color := render.Color{R: 0.3, G: 0.9, B: 1, A: 1}
	if _, isGrid := what.(*nav.Grid); isGrid {
		color = render.Color{R: 1, G: 0.6, B: 0.2, A: 1}
	}
	return node.AddDebugDrawer(space, &sketch.Drawer{Lines: what.Lines, Color: color})
}
