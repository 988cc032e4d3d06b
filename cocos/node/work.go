package node

import (
	"iter"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/scheduler"
)

// RunAction sets an action going on the node, from now or from when it enters a scene.
func (n *Node) RunAction(a action.Action) action.Run { return n.actions().Run(a) }

// ActionCount returns the number of the node's runs that have not ended.
func (n *Node) ActionCount() int {
	if n.runner == nil {
		return 0
	}
	return n.runner.Len()
}

// Actions yields the node's runs, as [action.Runner.All] does.
func (n *Node) Actions() iter.Seq[action.Run] {
	if n.runner == nil {
		return func(func(action.Run) bool) {}
	}
	return n.runner.All()
}

// ActionByTag returns the oldest run with a tag, or the zero Run.
func (n *Node) ActionByTag(tag int) action.Run { return n.actions().ByTag(tag) }

// StopActionsByTag stops every run with a tag.
func (n *Node) StopActionsByTag(tag int) { n.actions().StopByTag(tag) }

// StopAllActions stops the node's runs, leaving it as it is.
func (n *Node) StopAllActions() { n.actions().StopAll() }

// ScheduleUpdate calls f every tick that the node is active, with the seconds that passed
// on its clock. Lower priorities go first. It outlasts [Node.RemoveFromParent], dormant.
func (n *Node) ScheduleUpdate(priority int, f func(dt float64)) event.Handle {
	return n.schedule().ScheduleUpdate(priority, f)
}

// ScheduleSystem is ScheduleUpdate for something that moves many nodes, as physics
// does: it runs before the plain updates of its priority.
func (n *Node) ScheduleSystem(priority int, f func(dt float64)) event.Handle {
	return n.schedule().ScheduleSystem(priority, f)
}

// Schedule starts a timer on the node's clock: see [scheduler.Owner.Schedule].
func (n *Node) Schedule(timing scheduler.Timing, f func(dt float64)) scheduler.Timer {
	return n.schedule().Schedule(timing, f)
}

// ScheduleOnce calls f once, after delay seconds on the node's clock.
func (n *Node) ScheduleOnce(delay float64, f func()) scheduler.Timer {
	return n.schedule().ScheduleOnce(delay, f)
}

// Unschedule cancels the timer with a key, if there is one.
func (n *Node) Unschedule(key string) { n.schedule().Unschedule(key) }

// UnscheduleAll cancels the node's timers and updates.
func (n *Node) UnscheduleAll() { n.schedule().UnscheduleAll() }

// Pause holds the actions, timers and updates of this node alone, with any that it is
// given later, until [Node.Resume]. To hold a subtree, give it a time scale of 0.
func (n *Node) Pause() {
	n.schedule().Pause()
	n.actions().Pause()
}

// Resume undoes [Node.Pause].
func (n *Node) Resume() {
	n.schedule().Resume()
	n.actions().Resume()
}

// Paused reports whether the node is paused.
func (n *Node) Paused() bool { return n.owner != nil && n.owner.Paused() }

func (n *Node) actions() *action.Runner {
	if n.runner == nil {
		n.runner = action.NewRunner(n)
		if n.self != nil {
			n.runner.SetOuter(n.self)
		}
		n.syncWork()
	}
	return n.runner
}

func (n *Node) schedule() *scheduler.Owner {
	if n.owner == nil {
		n.owner = new(scheduler.Owner)
		n.syncWork()
	}
	return n.owner
}

func (n *Node) syncWork() {
	if n.owner != nil {
		if n.is(active) {
			n.owner.Attach(n.Clock())
		} else {
			n.owner.Detach()
		}
	}
	if n.runner != nil {
		if n.is(active) {
			n.runner.Attach(n.scene.services.Actions, n.Clock())
		} else {
			n.runner.Detach()
		}
	}
}
