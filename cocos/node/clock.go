package node

import "github.com/gocos/gocos/cocos/scheduler"

// Clock returns the clock that the node's work runs on, or nil outside a running scene.
func (n *Node) Clock() *scheduler.Clock {
	if n.scene == nil {
		return nil
	}
	return n.scene.clockOf(n)
}

// TimeScale returns the speed of the subtree's time against its parent's, at first 1.
func (n *Node) TimeScale() float64 {
	if n.extra == nil || n.extra.clock == nil {
		return 1
	}
	return n.extra.clock.Scale()
}

// SetTimeScale sets the speed of time for the node and its subtree. Scales multiply
// downwards. See [scheduler.Clock.SetScale] for 0 and below.
func (n *Node) SetTimeScale(scale float64) {
	if e := n.extras(); e.clock == nil {
		e.clock = scheduler.NewClock()
		n.syncSubtree()
	}
	n.extra.clock.SetScale(scale)
}

// UsesUnscaledTime reports what SetUnscaledTime set.
func (n *Node) UsesUnscaledTime() bool { return n.extra != nil && n.extra.unscaled }

// SetUnscaledTime makes the node and its subtree ignore the time scale of the game and
// of its ancestors, as a pause menu over a frozen game must. Its own still applies.
func (n *Node) SetUnscaledTime(unscaled bool) {
	e := n.extras()
	if e.clock == nil {
		e.clock = scheduler.NewClock()
	}
	e.unscaled = unscaled
	n.syncSubtree()
}

func (s *Scene) clockOf(n *Node) *scheduler.Clock {
	for ; n != nil; n = n.parent {
		if n.extra != nil && n.extra.clock != nil {
			return n.extra.clock
		}
	}
	return s.services.Scheduler.GameClock()
}

func (n *Node) attachClock() {
	switch e := n.extra; {
	case e == nil || e.clock == nil:
	case e.unscaled:
		e.clock.Attach(n.scene.services.Scheduler.UnscaledClock())
	default:
		e.clock.Attach(n.scene.clockOf(n.parent))
	}
}

func (n *Node) detachClock() {
	if n.extra != nil && n.extra.clock != nil {
		n.extra.clock.Detach()
	}
}
