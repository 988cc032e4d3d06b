package physics

import (
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

// Contact is the touching of two shapes.
type Contact = collide.Contact[*Body]

// The topics, in the Physics category, that [Options.Messages] asks for. Each carries a
// [collide.Report], and both kinds of world use the same ones.
var (
	ContactBegan  = sim.ContactBegan
	ContactStayed = sim.ContactStayed
	ContactEnded  = sim.ContactEnded
)

// OnContactBegin calls f when any two shapes start to touch, before they collide and before
// the callbacks of their bodies. f may set Refused.
func (w *World) OnContactBegin(f func(*Contact)) event.Handle {
	return w.core.Listen(&w.core.Listeners, collide.Begin, f)
}

// OnContactStay calls f in each later step that two shapes still touch.
func (w *World) OnContactStay(f func(*Contact)) event.Handle {
	return w.core.Listen(&w.core.Listeners, collide.Stay, f)
}

// OnContactEnd calls f once for each contact that began: when the shapes part, or when
// either body leaves the world. Those still open when the owner is cleaned up end then,
// with the nodes already out of their scene.
func (w *World) OnContactEnd(f func(*Contact)) event.Handle {
	return w.core.Listen(&w.core.Listeners, collide.End, f)
}

// OnContactBegin calls f when a shape of the body starts to touch another, before they
// collide. f may set Refused. If it removes either body, they still collide this once.
func (b *Body) OnContactBegin(f func(*Contact)) event.Handle {
	return b.core.World.Listen(b.core.Listeners(), collide.Begin, f)
}

// OnContactStay calls f in each later step that the shapes still touch.
func (b *Body) OnContactStay(f func(*Contact)) event.Handle {
	return b.core.World.Listen(b.core.Listeners(), collide.Stay, f)
}

// OnContactEnd calls f once for each contact of the body that began: when the shapes
// part, or when either body leaves the world.
func (b *Body) OnContactEnd(f func(*Contact)) event.Handle {
	return b.core.World.Listen(b.core.Listeners(), collide.End, f)
}
