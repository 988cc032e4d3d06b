package cocos

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/host"
	"github.com/gocos/gocos/cocos/node"
)

// Internals is the engine's own: it is what the packages that run or watch a Director see of it.
type Internals struct {
	_ host.Key
	d *Director
}

// Internals is the engine's own.
func (d *Director) Internals(host.Key) Internals { return Internals{d: d} }

// Standalone returns the game for a host that gives the Director the whole screen and process.
func (in Internals) Standalone() ebiten.Game {
	in.d.ownsProcess = true
	return &standalone{director: in.d}
}

// Attach lays a tool over the game, unless it has one, and reports whether it did.
func (in Internals) Attach(t tool) bool {
	d := in.d
	if d.inspection.tool != nil {
		return false
	}
	d.inspection.feed, d.inspection.director, d.inspection.tool = d.feed, d, t
	d.feed = &d.inspection
	return true
}

// SetToolAside sets whether the game runs as if it had no tool.
func (in Internals) SetToolAside(aside bool) { in.d.inspection.aside = aside }

// Frame returns the Director's pixels, and how many make a device-independent one.
func (in Internals) Frame() (pixels image.Rectangle, deviceScale float64) {
	return in.d.view.fit.frame, in.d.view.deviceScale
}

// Screen returns what the host last said. The region is zero if it has set none.
func (in Internals) Screen() (pixels, region image.Rectangle, insets geom.Insets) {
	if v := &in.d.view; !v.region.Empty() {
		region = v.region
	}
	return in.d.view.screen, region, in.d.safeInsets()
}

// Stages returns the scenes that are stacked or still running, top first.
func (in Internals) Stages() []node.Stage {
	st := &in.d.stack
	all := slices.Concat(st.scenes, st.shown)
	if st.change != nil {
		all = slices.Concat(st.change.staying, st.change.from, all)
	}
	var stages []node.Stage
	for i, s := range slices.Backward(all) {
		if indexOf(all[:i], s.stage.Scene()) < 0 {
			stages = append(stages, s.stage)
		}
	}
	return stages
}
