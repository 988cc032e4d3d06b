package node

import (
	"iter"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/finish"
	"github.com/gocos/gocos/cocos/internal/host"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/render"
)

// Stage is the engine's own: it is how a Director runs a scene, and how the inspector looks into one.
type Stage struct {
	_     host.Key
	scene *Scene
}

// NewStage is the engine's own: a Director takes charge of a scene with it.
func NewStage(_ host.Key, scene Scener, services *Services) Stage {
	must.Have("node: NewStage", scene != nil && scene.AsScene() != nil, "scene")
	s := scene.AsScene()
	if !s.is(isScene) {
		panic("node: the scene was not made by NewScene; call that, and embed its result")
	}
	if s.scene != nil && s.services != services {
		panic("node: the scene is running under another Director; make one for each")
	}
	if _, bare := scene.(*Scene); !bare {
		s.setSelf(scene)
	}
	s.services = services
	s.renewContext()
	return Stage{scene: s}
}

func (s *Scene) renewContext() {
	if s.extra != nil && s.extra.ctx != nil && s.extra.ctx.Err() != nil {
		s.extra.ctx = nil
	}
}

// Scene returns the scene.
func (st Stage) Scene() *Scene { return st.scene }

// SetArea tells the scene how it fits the screen.
func (st Stage) SetArea(win geom.Size, visible, safe geom.Rect) {
	s, area := st.scene, area{win, visible, safe}
	if area == s.area {
		return
	}
	s.area = area
	s.SetContentSize(win)
	for f := range s.onAreaChange.All() {
		f()
	}
}

// Enter makes the scene run.
func (st Stage) Enter() {
	st.scene.renewContext()
	finish.Resuming(func() { st.scene.enter(st.scene) })
}

// FinishEnter tells the scene that the transition to it is over.
func (st Stage) FinishEnter() { finish.Resuming(st.scene.finishEnter) }

// BeginExit tells the scene that a transition from it has begun.
func (st Stage) BeginExit() { finish.Resuming(st.scene.beginExit) }

// Exit stops the scene running.
func (st Stage) Exit() { finish.Resuming(st.scene.exit) }

// Cleanup ends the actions, timers and loads of the whole scene.
func (st Stage) Cleanup() {
	st.scene.setCleanupPending(true)
	finish.Resuming(st.scene.cleanup)
}

// SetCovered holds the scene's ticks and input while an overlay lies on it.
func (st Stage) SetCovered(cover bool) {
	if s := st.scene; cover != s.is(covered) {
		s.set(covered, cover)
		s.syncSubtree()
	}
}

// SendInput gives an event to the nodes that it concerns, and reports whether one
// consumed it.
func (st Stage) SendInput(e input.Event) bool {
	if e.Kind == input.KindPointer || e.Kind == input.KindWheel {
		st.scene.layOut()
	}
	return st.scene.input.route(&e)
}

// UpdateHover tells nodes that the mouse has come over them or left.
func (st Stage) UpdateHover() { st.scene.input.hover(st.scene.services.Input) }

// Paint draws the scene through its cameras. at places the screen's design points.
func (st Stage) Paint(p *Painter, c *render.Canvas, at render.Placement) {
	for f := range st.scene.onDraw.All() {
		f(c)
	}
	if s := st.scene; !s.is(hidden | parked) {
		Subtree{Canvas: c, At: at, painter: p, node: &s.Node, scene: s}.Draw()
	}
}

// EndTick lays the scene out, and lets its cameras follow and shake.
func (st Stage) EndTick() {
	s := st.scene
	s.layOut()
	if !s.is(active) {
		return
	}
	dt := 0.0
	if !s.services.Scheduler.Paused() && !s.Paused() {
		dt = math.Abs(s.Clock().Delta()) // a camera keeps up with a rewind too
	}
	for _, c := range s.cameras {
		c.advance(dt)
	}
}

// NodeCount returns the number of running nodes, the scene's own included.
func (st Stage) NodeCount() int { return st.scene.nodes }

// Images yields the images that the scene's nodes show, hidden ones too, some of them
// more than once. A [Drawer] or an [Effect] counts if it is an [ImageUser].
func (st Stage) Images() iter.Seq[*render.Image] {
	return func(yield func(*render.Image) bool) {
		of := func(value Noder) bool { return value.AsNode().eachImage(yield) }
		_ = of(st.scene) && st.scene.eachDescendant(of)
	}
}

func (n *Node) eachImage(yield func(*render.Image) bool) bool {
	if n.is(grouped) {
		for _, added := range n.extra.presentation.effects {
			if !eachImageOf(added.Effect, yield) {
				return false
			}
		}
	}
	if n.quad.Image != nil {
		return yield(n.quad.Image)
	}
	return !n.is(hasDrawer) || eachImageOf(n.extra.drawer, yield)
}

func eachImageOf(drawerOrEffect any, yield func(*render.Image) bool) bool {
	if user, ok := drawerOrEffect.(ImageUser); ok {
		for img := range user.Images() {
			if !yield(img) {
				return false
			}
		}
	}
	return true
}
