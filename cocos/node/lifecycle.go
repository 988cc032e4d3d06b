package node

import (
	"context"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/internal/must"
)

// The life cycle of a node, as its flags and its scene tell it:
//
//	state       scene  flags                     entered by     callbacks
//	outside     nil                              the start      none
//	entering    set    running                   enter          OnEnter
//	entered     set    running, enterFinished    finishEnter    OnEnterFinished
//	exiting     set    running, exiting          beginExit      OnExitStarted
//	exited      set    exiting                   exit           OnExit
//	outside     nil                              leaveScene     none
//
// A node goes down the table, though it skips "entered" if it leaves during a transition. One
// that was removed, and not just detached, then has cleanupPending until cleanup has ended its
// actions, timers and loads and called OnCleanup. It may enter again at any time.
//
// While a node's OnEnter or OnEnterFinished callbacks run, it has announcingEnter or
// announcingEnterFinished, and a child that they add waits for the sweep to reach it.
//
// Apart from all that, a node is asleep if it or an ancestor is parked, or its scene is covered by
// an overlay. It is active if it is running and not asleep.

type callbackKind int

const (
	onEnter callbackKind = iota
	onEnterFinished
	onExitStarted
	onExit
	onCleanup
	onResize
	callbackKinds
)

// OnEnter calls f each time the node joins a running scene, or its scene starts to run.
// Like each event of the life cycle it goes through a whole subtree, parents first,
// before the next begins. Every callback of a node hears of its events in the same order: if
// one removes the node, the rest hear of the enter first.
func (n *Node) OnEnter(f func()) event.Handle { return n.on(onEnter, f) }

// OnEnterFinished calls f after entering, once any transition to the scene has ended.
func (n *Node) OnEnterFinished(f func()) event.Handle { return n.on(onEnterFinished, f) }

// OnExitStarted calls f before exiting, as any transition from the scene begins.
func (n *Node) OnExitStarted(f func()) event.Handle { return n.on(onExitStarted, f) }

// OnExit calls f each time the node leaves a running scene, or its scene stops running.
// The node still has its parent and scene.
func (n *Node) OnExit(f func()) event.Handle { return n.on(onExit, f) }

// OnCleanup calls f when the node or an ancestor has been removed, or its scene has left
// the stack. Its actions, timers and loads have just been ended.
func (n *Node) OnCleanup(f func()) event.Handle { return n.on(onCleanup, f) }

// Running reports whether the node has entered and not yet exited.
func (n *Node) Running() bool { return n.is(running) }

// Scene returns the running scene that the node is in, or nil.
func (n *Node) Scene() *Scene { return n.scene }

// Context returns a context, for loads and other work, that is cancelled when the node
// is cleaned up. After that a node gives a new one at once, and a scene when it is put
// on the stack again.
func (n *Node) Context() context.Context {
	e := n.extras()
	if e.ctx == nil {
		e.ctx, e.cancel = context.WithCancel(context.Background())
	}
	return e.ctx
}

func (n *Node) on(kind callbackKind, f func()) event.Handle {
	must.Have("node: On…", f != nil, "function")
	return n.extras().callbacks[kind].Add(f)
}

// queue makes an event the one that announce gives out.
func (n *Node) queue(kind callbackKind) {
	if n.extra != nil {
		n.extra.unannounced = n.extra.callbacks[kind].Cursor()
	}
}

// announce calls the callbacks that have yet to hear of the node's latest event. Every step of
// the life cycle begins with it, so that all hear of the same events in the same order, even when
// one of them causes the next.
func (n *Node) announce() {
	if n.extra != nil {
		n.announceRest()
	}
}

func (n *Node) announceRest() {
	n.announceActivity()
	for {
		f, ok := n.extra.unannounced.Next()
		if !ok {
			return
		}
		f()
	}
}

// Callbacks may change the tree in any way, so each sweep below checks a node's flags before it
// acts, and stops when a callback has undone its reason to go on. That also lets a sweep be run
// again, to finish it after a panic.

func (n *Node) enter(scene *Scene) {
	n.announce()
	n.cleanupSelf()
	if n.scene == nil && (n == &scene.Node || (n.parent != nil && n.parent.is(running) && n.parent.scene == scene)) {
		n.join(scene)
	}
	n.flags &^= announcingEnter
	n.eachChild(func(child *Node) bool {
		if n.is(running) {
			child.enter(n.scene)
		}
		return n.is(running)
	})
}

func (n *Node) join(scene *Scene) {
	n.scene = scene
	scene.nodes++
	if scene.interpolation.on {
		n.notePose()
		n.flags &^= interpolated // It appears where this tick leaves it.
	}
	n.flags |= running | announcingEnter
	n.attachClock()
	scene.input.add(n)
	n.queue(onEnter)
	n.syncActivity()
	n.announce()
}

func (n *Node) finishEnter() {
	n.announce()
	if !n.is(running) || n.is(exiting) || (n.parent != nil && !n.parent.is(enterFinished)) {
		return
	}
	if !n.is(enterFinished) {
		n.flags |= enterFinished | announcingEnterFinished
		n.queue(onEnterFinished)
		n.announce()
	}
	n.flags &^= announcingEnterFinished
	for child := range n.eachChild {
		child.finishEnter()
	}
}

// stays runs a step, and reports whether its callbacks left the node where it was.
func (n *Node) stays(step func(*Node)) bool {
	scene, parent := n.scene, n.parent
	step(n)
	return n.scene == scene && n.parent == parent
}

func (n *Node) beginExit() {
	if !n.stays((*Node).announce) || !n.is(running) {
		return
	}
	if !n.is(exiting) {
		n.flags = n.flags&^enterFinished | exiting
		n.queue(onExitStarted)
		n.announce()
	}
	n.eachChild(func(child *Node) bool {
		if n.is(exiting) {
			child.beginExit()
		}
		return n.is(exiting)
	})
}

func (n *Node) exit() {
	if !n.stays((*Node).announce) {
		return
	}
	if n.is(running) && !n.is(exiting) { // it was added after the exit began
		if !n.stays((*Node).beginExit) || !n.is(exiting) {
			return
		}
	}
	if n.is(running) {
		n.flags &^= running
		n.scene.input.remove(n)
		n.queue(onExit)
		n.syncActivity()
		n.announce()
	}
	stillExiting := func() bool { return n.scene != nil && !n.is(running) }
	n.eachChild(func(child *Node) bool {
		if stillExiting() {
			child.exit()
		}
		return stillExiting()
	})
	if stillExiting() {
		n.leaveScene()
	}
}

func (n *Node) leaveScene() {
	n.detachClock()
	n.flags &^= exiting | needsPrevPose | interpolated
	n.scene.nodes--
	n.scene = nil
}

// hasNoCallbacks reports whether none of the game's code can hear the node enter or exit. Most
// sprites are such, and take each in one step.
func (n *Node) hasNoCallbacks() bool { return n.extra == nil && n.family == nil }

func (n *Node) enterAtOnce() {
	n.join(n.parent.scene)
	n.flags &^= announcingEnter
	n.set(enterFinished, n.parent.is(enterFinished) && !n.parent.is(announcingEnterFinished))
}

func (n *Node) exitAtOnce() {
	n.flags &^= running | enterFinished
	n.syncActivity()
	n.leaveScene()
}

// setCleanupPending marks a whole subtree before any callback runs. If one adds the subtree back, each
// node is then cleaned up just before it enters, and never after.
func (n *Node) setCleanupPending(pending bool) {
	n.set(cleanupPending, pending)
	if n.family == nil {
		return
	}
	for _, child := range n.family.children {
		if child != nil {
			child.setCleanupPending(pending)
		}
	}
}

func (n *Node) cleanup() {
	n.announce()
	n.cleanupSelf()
	for child := range n.eachChild {
		child.cleanup()
	}
}

func (n *Node) cleanupSelf() {
	if n.is(cleanupPending) && n.runner != nil {
		n.runner.StopAll()
	}
	if !n.is(cleanupPending) {
		return
	}
	n.flags &^= cleanupPending
	if n.owner != nil {
		n.owner.UnscheduleTimers()
	}
	if n.is(isScene) {
		n.Context()
	}
	if e := n.extra; e != nil && e.ctx != nil {
		e.cancel()
		if !n.is(isScene) {
			e.ctx, e.cancel = nil, nil
		}
	}
	n.queue(onCleanup)
	n.announce()
}
