package node

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/scheduler"
)

// ActionTravel returns how far n has been moved by its own actions, in its parent's space, since
// the first call for it. What moves it at any other time is left out, so that physics can tell a
// ride from a jump. A function that one of those actions calls counts as part of it, unless it
// then calls [Node.SkipInterpolation].
func ActionTravel(n Noder) geom.Vec {
	target := nodeOf("node: ActionTravel", n)
	target.markTracked()
	return target.extras().travel.sum
}

// HasActions reports whether any run can change n, even a finished one that is kept for rewinding.
func HasActions(n Noder) bool { return nodeOf("node: HasActions", n).hasActions() }

func (n *Node) hasActions() bool { return n.runner != nil && !n.runner.Empty() }

// travel adds up the moves that a node's actions make.
type travel struct {
	sum    geom.Vec
	before geom.Vec // the sum as the tick of the last move began
	tick   uint64   // that tick
}

// actionTick returns the number of the tick, and whether its actions are running.
func (n *Node) actionTick() (tick uint64, acting bool) {
	if n.scene == nil || n.extra == nil {
		return 0, false
	}
	s := n.scene.services.Scheduler
	return s.Ticks(), s.Phase() == scheduler.Actions
}

func (n *Node) addTravel(to geom.Vec) {
	if !n.hasActions() {
		return
	}
	if tick, acting := n.actionTick(); acting {
		t := &n.extra.travel
		if t.tick != tick {
			t.before, t.tick = t.sum, tick
		}
		t.sum = t.sum.Add(to.Sub(n.position))
	}
}

// dropTickTravel makes a jump of what actions have done so far in this tick.
func (n *Node) dropTickTravel() {
	if tick, acting := n.actionTick(); acting && n.extra.travel.tick == tick {
		n.extra.travel.sum = n.extra.travel.before
	}
}
