package node

import (
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/render"
)

// Scene is the root of a tree: one screen of a game. Make one with [NewScene].
//
// Its content size is the Director's win size, and it turns and scales about its middle.
type Scene struct {
	Node
	services      *Services // nil until a Director has taken it
	area          area
	onAreaChange  event.List[func()]
	onLayout      event.List[func()]
	onDraw        event.List[func(*render.Canvas)]
	camera        Camera
	cameras       []*Camera // back to front
	hud           *Node
	input         inputRouter
	interpolation interpolation
	nodes         int
}

// Scener is a scene, or anything that embeds one.
type Scener interface {
	Noder
	AsScene() *Scene
}

// area is how a scene fits the screen, in design points.
type area struct {
	win           geom.Size
	visible, safe geom.Rect
}

// NewScene returns an empty scene.
func NewScene() *Scene {
	s := new(Scene)
	s.flags = isScene | anchorIgnored
	s.anchor = geom.V(0.5, 0.5)
	s.self = s
	s.camera.scene, s.input.scene = s, s
	s.cameras = []*Camera{&s.camera}
	return s
}

// AsScene returns s. A type that embeds a scene gains it, and so can be run.
func (s *Scene) AsScene() *Scene { return s }

// Camera returns the first camera that the scene is drawn through. See [Scene.AddCamera].
func (s *Scene) Camera() *Camera { return &s.camera }

// Services returns what the scene's Director provides. It panics if no Director has
// been given the scene yet.
func (s *Scene) Services() Services {
	if s.services == nil {
		panic("node: Scene.Services: no Director has the scene yet; ask the Director itself, or wait for OnEnter")
	}
	return *s.services
}

// VisibleRect returns the part of the design area that is on the screen. It is empty
// until a Director is given the scene.
func (s *Scene) VisibleRect() geom.Rect { return s.area.visible }

// SafeRect returns the part of the visible area that no notch or system bar covers.
func (s *Scene) SafeRect() geom.Rect { return s.area.safe }

// OnAreaChange calls f when a Director is given the scene, and whenever the visible or
// safe area changes after that, which makes it the place to lay the scene out.
func (s *Scene) OnAreaChange(f func()) event.Handle {
	must.Have("node: OnAreaChange", f != nil, "function")
	return s.onAreaChange.Add(f)
}

// OnLayout calls f whenever the scene's nodes must be in their places: at the end of each tick
// that the scene runs, and before it is given a pointer or the wheel. It lets a node do once what
// many changes have called for.
func (s *Scene) OnLayout(f func()) event.Handle {
	must.Have("node: OnLayout", f != nil, "function")
	return s.onLayout.Add(f)
}

// OnDraw calls f before each frame of the scene is drawn, whatever is hidden in it: the time to
// draw on a [render.Offscreen]. Like any drawing, f must not change the game's state.
func (s *Scene) OnDraw(f func(*render.Canvas)) event.Handle {
	must.Have("node: OnDraw", f != nil, "function")
	return s.onDraw.Add(f)
}

func (s *Scene) layOut() {
	for f := range s.onLayout.All() {
		f()
	}
}
