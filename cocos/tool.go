package cocos

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/probe"
	"github.com/gocos/gocos/cocos/render"
)

// toolPort is where the inspector plugs in.
type toolPort = probe.Port //nolint:unused // probe.LinkOf reaches it

func (d *Director) tool() probe.Tool {
	if link := probe.LinkOf(d); !link.Aside {
		return link.Tool
	}
	return nil
}

func (d *Director) toolShowing() bool { return d.tool() != nil && d.tool().Showing() }

// offerInputToTool must come before the queued input is handled.
func (d *Director) offerInputToTool() {
	if tool := d.tool(); tool != nil {
		d.input.Sift(tool)
	}
}

// heldByTool gives the tool its turn, and reports whether a tick is to be left out. Neither
// the game nor its recording can tell that it was, so a replay leaves none out.
func (d *Director) heldByTool(dt float64) bool {
	if d.tool() == nil || d.player != nil {
		d.pace.held = false
		return false
	}
	if d.toolShowing() {
		d.followHost()
	}
	d.offerInputToTool()
	d.pace.held = !d.tool().Admit(dt) && d.life.launched && !d.halted() && !d.ending()
	return d.pace.held
}

func (d *Director) drawTool(screen *ebiten.Image) {
	if c := &d.picture.canvas; d.toolShowing() {
		c.SetTarget(render.Target{Image: screen, Clip: d.view.fitNow().frame})
		d.tool().Draw(c)
	}
}

// probed is a Director as its tool sees it.
type probed struct{ d *Director }

func (p probed) Frame() (image.Rectangle, float64) { return p.d.view.fit.frame, p.d.view.deviceScale }

func (p probed) Screen() (pixels, region image.Rectangle, insets geom.Insets) {
	if v := &p.d.view; !v.region.Empty() {
		region = v.region
	}
	return p.d.view.screen, region, p.d.safeInsets()
}

func (p probed) Stages() []probe.Stage {
	st := &p.d.stack
	all := slices.Concat(st.scenes, st.shown)
	if st.change != nil {
		all = slices.Concat(st.change.staying, st.change.from, all)
	}
	var stages []probe.Stage
	for i, s := range slices.Backward(all) {
		if indexOf(all[:i], s.Scene()) < 0 {
			stages = append(stages, s.stage)
		}
	}
	return stages
}
