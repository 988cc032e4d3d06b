package skeleton

import (
	"math"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/internal/playlist"
)

// driven is an animation whose time an action sets.
type driven struct {
	// name is what was asked for, with no direction.
	name      string
	animation *animation
	time      float64
	running   bool
	// furthest is the time up to which its events have come.
	furthest float64
	// since is how long its last pose has stayed.
	since float64
	// starting says that an action's turn has come, and it has yet to show anything.
	starting bool
}

func (d *driven) loops() int { return max(d.animation.loops, 1) }

// show changes to another variant, at the same share of its length.
func (d *driven) show(a *animation) {
	if a == nil || a == d.animation {
		return
	}
	before := d.seconds()
	d.animation = a
	if before > 0 {
		d.time *= d.seconds() / before
		d.furthest *= d.seconds() / before
	}
}

func (d *driven) seconds() float64 { return d.animation.seconds * float64(d.loops()) }

// isOver reports whether an action has ended and left its last pose.
func (d *driven) isOver() bool { return d.animation != nil && !d.running }

// Animate returns an action that plays an animation on this skeleton, with all its loops or else
// once. It eases, seeks, reverses and rewinds as any action does, and its events come as it goes
// forwards, once even if an ease swings back. It does not fade in, and neither speed nor the file's
// cues to change animation apply.
//
// The state waits while it runs. Its last pose then stays until the next Play, PlayOnce, Queue,
// Restart or Stop, which fades from there.
func (s *Skeleton) Animate(name string) action.Action { return s.base.Animate(name) }

// Animate is [Skeleton.Animate] for the layer.
func (l *Layer) Animate(name string) action.Action {
	l.check("Animate", name)
	a := l.find(name)
	if a.seconds == 0 || len(a.moments) == 0 {
		return l.animate(name, false)
	}
	return action.Spawn(l.reminders(a), l.animate(name, false))
}

// reminders returns an action that marks each moment as due, just before its time. Only a Call can
// tell a rewind, after which events come again, from an ease that swings back.
func (l *Layer) reminders(a *animation) action.Action {
	remind := action.Call(func() { l.reminded = true })
	var steps []action.Action
	time := 0.0
	for _, m := range a.moments {
		next := min(max(m.time-2*rounding, 0), a.seconds)
		steps = append(steps, action.Delay(next-time), remind)
		time = next
	}
	steps = append(steps, action.Delay(a.seconds-time))
	return action.Repeat(action.Sequence(steps...), max(a.loops, 1))
}

func (l *Layer) animate(name string, backwards bool) action.Action {
	seconds := 0.0
	a := l.find(name)
	if a != nil {
		seconds = a.seconds * float64(max(a.loops, 1))
	}
	return action.Define(action.Definition[any, driven]{
		Name:    "skeleton.Animate",
		Seconds: seconds,
		Start: func(any) driven {
			earlier := l.driven
			l.driven.starting = true
			return earlier
		},
		Apply: func(_ any, _ driven, progress float64) { l.drive(name, progress, backwards) },
		Restore: func(_ any, earlier driven) {
			l.skeleton.refresh()
			l.returnToAction(name)
			earlier.animation = l.skeleton.model.same(earlier.animation)
			l.driven = earlier
			l.skeleton.turn()
			l.skeleton.settle()
		},
		Stop:    func(any, driven) { l.driven.running = false },
		Reverse: func() action.Action { return l.animate(name, !backwards) },
	})
}

// leaveAction makes the last pose of an action what is playing, to fade from and to rewind through.
func (l *Layer) leaveAction() {
	d := l.driven
	l.history.Push(l.playing)
	l.playing = playing{
		list: playlist.Once(d.name, l.list.State), animation: d.animation,
		loops: d.loops(), ownLoops: true, time: d.time + d.since, held: true, heldAt: d.time,
	}
	l.driven = driven{}
}

// returnToAction undoes the changes made since an action ended, if a rewind has gone back into it.
func (l *Layer) returnToAction(name string) {
	if l.driven.animation != nil || l.driven.starting {
		return
	}
	entry := &l.playing
	for newer := range l.history.Len() {
		if entry.held && entry.list.Shown() == name {
			for range newer + 1 {
				l.playing = l.history.Pop()
			}
			l.loops = l.loopsOf(l.animation)
			l.findPlace()
			return
		}
		entry = l.history.Back(newer)
	}
}

// drive shows an animation at the progress of an action.
func (l *Layer) drive(name string, progress float64, backwards bool) {
	s := l.skeleton
	s.refresh()
	a := l.find(name)
	if a == nil { // A reload has taken it away.
		return
	}
	l.returnToAction(name)
	before := l.driven
	share := min(max(progress, 0), 1)
	if backwards {
		share = 1 - share
	}
	now := driven{name: name, animation: a, running: progress != 1}
	whole := now.seconds()
	now.time = share * whole
	now.furthest = now.time
	isOnItsWay := !before.starting && before.animation == a && !l.reminded
	if isOnItsWay {
		now.furthest = max(now.time, before.furthest)
	}
	l.driven, l.reminded = now, false
	s.turn()
	l.changes++
	from := before.time
	switch {
	case before.starting && backwards:
		from = whole
	case before.starting:
		from = -1
		if l == &s.base {
			s.leadNested(a, name)
		}
	case before.animation != a:
		from = now.time // It is rewinding into the action, after a change of course.
	}
	if !backwards {
		told := from
		if isOnItsWay {
			told = before.furthest
		}
		l.tellBetween(a, told, now.time, now.loops())
	}
	if l == &s.base {
		s.advanceNested(now.time - max(from, 0))
	}
	s.settle()
}

// tellBetween carries out the moments after one time and up to another.
func (l *Layer) tellBetween(a *animation, from, to float64, loops int) {
	first := 0
	if a.seconds > 0 {
		first = int(max(math.Floor(from/a.seconds)-1, 0))
	}
	told := 0
	for loop := first; loop < loops && len(a.moments) > 0; loop++ {
		for i := range a.moments {
			due := float64(loop)*a.seconds + a.moments[i].time - rounding
			if due <= from {
				continue
			}
			told++
			if due > to || told > mostMoments || !l.tell(&a.moments[i]) {
				return
			}
		}
	}
}
