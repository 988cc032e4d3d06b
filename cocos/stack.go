package cocos

import (
	"slices"

	"github.com/gocos/gocos/cocos/internal/finish"
	"github.com/gocos/gocos/cocos/internal/host"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/transition"
)

// stackEntry is one stay of a scene on the stack. A scene that is put back is a new one.
type stackEntry struct {
	stage   node.Stage
	overlay bool
	alone   bool // it hides the overlays beneath it
	dropped bool // it has left the stack, and is owed a cleanup once it has exited
}

// sceneStack changes at once. What is shown catches up at the end of the tick.
type sceneStack struct {
	scenes  []*stackEntry // bottom first
	shown   []*stackEntry // those that run, bottom first: one scene and its overlays
	used    bool
	changed bool
	next    transition.Transition
	change  *sceneChange // nil unless one is under way
}

// RunWithScene sets the first scene going, at the end of the tick. It panics if the stack
// already has one.
func (d *Director) RunWithScene(scene node.Scener) {
	if len(d.stack.scenes) > 0 {
		panic("cocos: RunWithScene: there is a scene already; call ReplaceScene or PushScene")
	}
	d.push("RunWithScene", scene, 0, false)
}

// PushScene puts a scene on top. At the end of the tick the one beneath exits, with its
// actions and timers held until it is uncovered.
func (d *Director) PushScene(scene node.Scener) {
	d.push("PushScene", scene, len(d.stack.scenes), false)
}

// PushOverlay puts a scene on top that lets those beneath show through. They do not
// exit, but get no ticks or input until it is popped.
func (d *Director) PushOverlay(scene node.Scener) {
	d.push("PushOverlay", scene, len(d.stack.scenes), true)
}

// PushOverlayAlone is [Director.PushOverlay] that hides the overlays beneath until it is popped, as
// a settings page does a pause menu. The scene under them all still shows.
func (d *Director) PushOverlayAlone(scene node.Scener) {
	d.push("PushOverlayAlone", scene, len(d.stack.scenes), true)
	if i := indexOf(d.stack.scenes, scene.AsScene()); i >= 0 {
		d.stack.scenes[i].alone = true
	}
}

// ReplaceScene puts a scene in place of the top one, which is cleaned up. It is an
// overlay if that was. With no scene yet, it acts as RunWithScene.
func (d *Director) ReplaceScene(scene node.Scener) {
	level := max(len(d.stack.scenes)-1, 0)
	d.push("ReplaceScene", scene, level, len(d.stack.scenes) > 0 && d.stack.scenes[level].overlay)
}

// PopScene removes the top scene and cleans it up. Popping the last one ends the game.
func (d *Director) PopScene() { d.PopToLevel(max(len(d.stack.scenes)-1, 0)) }

// PopToRoot pops every scene but the first.
func (d *Director) PopToRoot() { d.PopToLevel(1) }

// PopToLevel pops scenes until no more than level are left. Level 0 ends the game.
func (d *Director) PopToLevel(level int) {
	must.Count("cocos: PopToLevel", level)
	if level < len(d.stack.scenes) {
		d.cut(level)
	}
}

// WithTransition makes the change of scene that is asked for in this tick a gradual one,
// and returns d:
//
//	d.WithTransition(transition.CrossFade(0.5)).ReplaceScene(next)
//
// A change asked for during a transition cuts that short, with all of its callbacks.
func (d *Director) WithTransition(t transition.Transition) *Director {
	d.stack.next = t
	return d
}

// RunningScene returns the top scene that is running, or nil. During a transition that
// is the new one.
func (d *Director) RunningScene() *node.Scene {
	if shown := d.stack.shown; len(shown) > 0 {
		return shown[len(shown)-1].stage.Scene()
	}
	return nil
}

// Scenes returns the stack, bottom first. Unlike RunningScene, it changes at once.
func (d *Director) Scenes() []*node.Scene {
	scenes := make([]*node.Scene, len(d.stack.scenes))
	for i, s := range d.stack.scenes {
		scenes[i] = s.stage.Scene()
	}
	return scenes
}

// InTransition reports whether a transition is under way.
func (d *Director) InTransition() bool { return d.stack.change != nil && d.stack.change.gradual() }

// push puts a scene at a level, in place of whatever is there or above.
func (d *Director) push(call string, scene node.Scener, level int, overlay bool) {
	must.Have("cocos: "+call, scene != nil && scene.AsScene() != nil, "scene")
	if indexOf(d.stack.scenes[:level], scene.AsScene()) >= 0 {
		panic("cocos: " + call + ": the scene is on the stack already; pop back to it, or make a new one")
	}
	if d.life.closing {
		return
	}
	added := &stackEntry{stage: node.NewStage(host.Key{}, scene, &d.services), overlay: overlay}
	added.stage.SetInterpolate(d.app.Interpolate)
	finish.All(func() { d.cut(level, added) }, func() { added.stage.SetArea(d.view.area()) })
}

// cut replaces the scenes from a level up, and cleans up those that are not running.
func (d *Director) cut(level int, added ...*stackEntry) {
	st := &d.stack
	gone := slices.Clone(st.scenes[level:])
	st.scenes = slices.Concat(st.scenes[:level], added)
	st.used, st.changed = true, true
	fromTop(gone, func(s *stackEntry) {
		switch {
		case st.onStage(s):
			s.dropped = true
		case !s.stage.Scene().Running(): // or else it has yet to exit, and be cleaned up, from an earlier stay
			d.cleanup(s)
		}
	})
}

// cleanup ends one stay of a scene, which may have been put back for another meanwhile.
func (d *Director) cleanup(s *stackEntry) {
	s.dropped = false
	finish.All(s.stage.Cleanup, func() {
		if i := indexOf(d.stack.scenes, s.stage.Scene()); i >= 0 {
			d.stack.scenes[i].stage = node.NewStage(host.Key{}, s.stage.Scene(), &d.services) // for a live context
		}
	})
}

func indexOf(scenes []*stackEntry, scene *node.Scene) int {
	return slices.IndexFunc(scenes, func(s *stackEntry) bool { return s.stage.Scene() == scene })
}

func (st *sceneStack) onStage(s *stackEntry) bool {
	return slices.Contains(st.shown, s) || (st.change != nil && st.change.involves(s))
}

func (st *sceneStack) emptied() bool { return st.used && len(st.scenes) == 0 }

// wanted returns the scenes that should be shown.
func (st *sceneStack) wanted() []*stackEntry {
	bottom := max(len(st.scenes)-1, 0)
	for bottom > 0 && st.scenes[bottom].overlay {
		bottom--
	}
	return st.scenes[bottom:]
}

// all returns every scene that is stacked or running, some perhaps twice.
func (st *sceneStack) all() []*stackEntry {
	if st.change != nil {
		return slices.Concat(st.scenes, st.shown, st.change.from)
	}
	return slices.Concat(st.scenes, st.shown)
}

func (st *sceneStack) images(yield func(*render.Image) bool) {
	for _, s := range st.all() {
		for img := range s.stage.Images() {
			if !yield(img) {
				return
			}
		}
	}
}

// eachRunning yields the scenes that have entered and not exited.
func (st *sceneStack) eachRunning(yield func(*stackEntry) bool) {
	var leaving []*stackEntry
	if st.change != nil {
		leaving = st.change.from
	}
	for _, scenes := range [...][]*stackEntry{st.shown, leaving} {
		for _, s := range scenes {
			if !yield(s) {
				return
			}
		}
	}
}
