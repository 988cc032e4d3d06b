package cocos

import (
	"slices"

	"github.com/gocos/gocos/cocos/internal/finish"
	"github.com/gocos/gocos/cocos/internal/gametime"
	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/transition"
)

// sceneChange takes what is shown from one set of scenes to another. Callbacks may
// change the stack meanwhile: that is the next change's business.
type sceneChange struct {
	staying    []*stackEntry // beneath the rest, and shown throughout
	from, to   []*stackEntry
	transition transition.Transition
	elapsed    float64
}

func (c *sceneChange) gradual() bool { return c.transition.Seconds() > 0 }

func (c *sceneChange) involves(s *stackEntry) bool {
	return slices.Contains(c.from, s) || slices.Contains(c.to, s)
}

// changeScenes makes the changes of scene that were asked for, and moves any transition on.
func (d *Director) changeScenes(dt float64) {
	st := &d.stack
	if c := st.change; c != nil {
		c.elapsed += dt
		if st.changed || c.elapsed >= c.transition.Seconds()-gametime.Tolerance {
			d.finishTransition()
		}
	}
	via := st.next
	st.next = transition.Transition{}
	if st.changed && !d.ending() {
		d.beginChange(via)
	}
}

func (d *Director) beginChange(via transition.Transition) {
	st := &d.stack
	d.cancelInput()
	st.changed = false
	wanted, same := st.wanted(), 0
	for same < min(len(wanted), len(st.shown)) && wanted[same] == st.shown[same] {
		same++
	}
	c := &sceneChange{staying: wanted[:same], from: st.shown[same:], to: wanted[same:], transition: via}
	if len(c.from)+len(c.to) == 0 {
		return
	}
	for _, old := range c.from {
		// A scene that replaces itself cannot be on both sides at once.
		if indexOf(c.to, old.stage.Scene()) >= 0 {
			c.transition = transition.Transition{}
		}
	}
	st.change = c
	fromName := d.runningName()

	finish.All(
		func() { d.leaveScenes(c) },
		func() { d.show(wanted) },
		func() { d.enterScenes(c) },
		d.announceLaunch,
		func() {
			d.reportUnposted(message.SceneChanged.Post(d.Bus(), message.SceneChange{
				Tick: d.Scheduler().Ticks(), From: fromName, To: d.runningName(), Depth: len(st.scenes),
			}))
		},
	)
}

func (d *Director) leaveScenes(c *sceneChange) {
	fromTop(c.from, func(old *stackEntry) {
		if c.gradual() {
			old.stage.BeginExit()
		} else {
			d.exitAndCleanUp(old)
		}
	})
}

func (d *Director) show(scenes []*stackEntry) {
	d.stack.shown = scenes
	finish.Each(scenes, func(s *stackEntry) { s.stage.SetCovered(s != scenes[len(scenes)-1]) })
}

func (d *Director) enterScenes(c *sceneChange) {
	if c.gradual() {
		finish.Each(c.to, func(s *stackEntry) { s.stage.Enter() })
		return
	}
	enter := func(s *stackEntry) { finish.All(s.stage.Enter, s.stage.FinishEnter) }
	finish.All(func() { finish.Each(c.to, enter) }, d.endChange)
}

// fromTop calls f for each scene, the last first, even if a callback panics.
func fromTop(scenes []*stackEntry, f func(*stackEntry)) {
	reversed := slices.Clone(scenes)
	slices.Reverse(reversed)
	finish.Each(reversed, f)
}

// finishTransition sends the remaining events in the order of Cocos2d-x.
func (d *Director) finishTransition() {
	c := d.stack.change
	finish.All(
		func() { fromTop(c.from, func(s *stackEntry) { s.stage.Exit() }) },
		func() { finish.Each(c.to, func(s *stackEntry) { s.stage.FinishEnter() }) },
		d.endChange,
	)
}

func (d *Director) endChange() {
	c := d.stack.change
	d.stack.change = nil
	fromTop(c.from, d.cleanupIfDropped)
}

func (d *Director) exitAndCleanUp(s *stackEntry) {
	finish.All(s.stage.BeginExit, s.stage.Exit, func() { d.cleanupIfDropped(s) })
}

func (d *Director) cleanupIfDropped(s *stackEntry) {
	if s.dropped {
		d.cleanup(s)
	}
}

func (d *Director) runningName() string {
	if scene := d.RunningScene(); scene != nil {
		return scene.Name()
	}
	return ""
}

// dropAllScenes exits what runs, and then cleans up the rest from the top.
func (d *Director) dropAllScenes() {
	st := &d.stack
	d.life.closing = true
	if st.change != nil {
		d.finishTransition()
	}
	d.cancelInput()
	for _, s := range slices.Backward(st.shown) {
		if i := slices.Index(st.scenes, s); i >= 0 {
			st.scenes, s.dropped = slices.Concat(st.scenes[:i], st.scenes[i+1:]), true
		}
		d.exitAndCleanUp(s)
	}
	st.shown = nil
	d.cut(0)
}
