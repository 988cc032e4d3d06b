package cocos

import (
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

func (d *Director) pollInput() {
	toPoints, _ := d.view.fit.toPixels().Inverse()
	d.services.Input.Poll(toPoints)
	if d.life.background || d.life.stopped {
		d.services.Input.Deliver(func(input.Pointer) {})
	}
}

func (d *Director) deliverInput() {
	d.services.Input.Deliver(func(p input.Pointer) {
		// A press outside is on the black bars, or belongs to another Director.
		if p.Phase == input.Down && !d.VisibleRect().Contains(p.Position) {
			return
		}
		if stage, ok := d.inputStage(); ok {
			stage.SendPointer(p)
		}
	})
}

// inputStage returns the scene that gets input. None does from when a change of scene
// is asked for until it is over, so that a second tap cannot ask again.
func (d *Director) inputStage() (node.Stage, bool) {
	st := &d.stack
	if len(st.shown) == 0 || st.changed || st.change != nil || d.ending() {
		return node.Stage{}, false
	}
	return st.shown[len(st.shown)-1].Stage, true
}

func (d *Director) cancelInput() {
	for _, scene := range d.stack.shown {
		scene.CancelPointers()
	}
}
