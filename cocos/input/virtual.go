package input

import (
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Virtual is a source that the game works itself, as an on-screen stick or button does.
// Its value adds to its control's, with no dead zone. A change of scene, the background
// and StopAnimation put it back to zero. One that is at zero can simply be dropped.
type Virtual struct {
	_ grow.Room

	control *Control
	value   geom.Vec
}

// NewVirtual returns a new virtual source of the control, at zero.
func (c *Control) NewVirtual() *Virtual {
	c.declared = true
	return &Virtual{control: c}
}

// Set pushes the source some way, at once. From an input callback, the control is just
// pressed or released in that tick; from anywhere else, in the next.
func (v *Virtual) Set(value geom.Vec) {
	must.Finite("input: Virtual.Set", value.X, value.Y)
	c := v.control
	switch i := slices.Index(c.virtuals, v); {
	case value != geom.Vec{} && i < 0:
		c.virtuals = append(c.virtuals, v)
	case value == geom.Vec{} && i >= 0:
		c.virtuals = slices.Delete(c.virtuals, i, i+1)
	}
	v.value = value
	c.refresh(true)
}

// SetPressed is [Virtual.Set] for a button.
func (v *Virtual) SetPressed(pressed bool) {
	if pressed {
		v.Set(geom.V(1, 0))
	} else {
		v.Set(geom.Vec{})
	}
}

func (c *Control) dropVirtuals() {
	clear(c.virtuals)
	c.virtuals = c.virtuals[:0]
}
