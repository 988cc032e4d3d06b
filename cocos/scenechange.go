package cocos

import (
	"slices"

	"github.com/gocos/gocos/cocos/internal/gametime"
	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/transition"
)

// sceneChange takes what is shown from one set of scenes to another. Callbacks may
// change the stack meanwhile: that is the next change's business.
type sceneChange struct {
	staying    []*stacked // beneath the rest, and shown throughout
	from, to   []*stacked
	transition transition.Transition
	elapsed    float64
}

func (c *sceneChange) gradual() bool { return c.transition.Seconds() > 0 }

func (c *sceneChange) involves(s *stacked) bool {
	return slices.Contains(c.from, s) || slices.Contains(c.to, s)
}

// changeScenes is the last step of a tick.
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
		if indexOf(c.to, old.Scene()) >= 0 {
			c.transition = transition.Transition{}
		}
	}
	st.change = c
	fromName := d.runningName()

	for _, old := range slices.Backward(c.from) {
		old.BeginExit()
		if !c.gradual() {
			d.retire(old)
		}
	}
	st.shown = wanted
	for i, s := range wanted {
		s.SetCovered(i < len(wanted)-1)
	}
	for _, s := range c.to {
		s.Enter()
		if !c.gradual() {
			s.FinishEnter()
		}
	}
	if !c.gradual() {
		d.endChange()
	}
	d.announceLaunch()
	d.reportUnposted(message.SceneChanged.Post(d.Bus(), message.SceneChange{
		Tick: d.Scheduler().Ticks(), From: fromName, To: d.runningName(), Depth: len(st.scenes),
	}))
}

// finishTransition sends the remaining events in the order of Cocos2d-x.
func (d *Director) finishTransition() {
	c := d.stack.change
	for _, old := range slices.Backward(c.from) {
		old.Exit()
	}
	for _, s := range c.to {
		s.FinishEnter()
	}
	d.endChange()
}

func (d *Director) endChange() {
	c := d.stack.change
	d.stack.change = nil
	for _, old := range slices.Backward(c.from) {
		d.cleanupIfDropped(old)
	}
}

func (d *Director) retire(s *stacked) {
	s.Exit()
	d.cleanupIfDropped(s)
}

func (d *Director) cleanupIfDropped(s *stacked) {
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
		s.BeginExit()
		d.retire(s)
	}
	st.shown = nil
	d.cut(0)
}

func (d *Director) moveCameras() {
	if c := d.stack.change; c != nil {
		for _, s := range c.from {
			s.MoveCameras()
		}
	}
	for _, s := range d.stack.shown {
		s.MoveCameras()
	}
}
