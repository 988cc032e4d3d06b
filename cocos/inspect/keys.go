package inspect

import (
	"slices"

	"github.com/gocos/gocos/cocos/input"
)

// No browser has a use for these, and few games do.
const pickKey, pauseKey, stepKey = input.KeyF4, input.KeyF8, input.KeyF9

// Seconds until the step key repeats, and between its repeats.
const repeatDelay, repeatInterval = 0.4, 0.1

type keyboard struct {
	toggle      input.Key
	held        []input.Key // those whose press was taken, so that their release must be
	untilRepeat float64
}

func (t tool) Sift(events []input.Event) []input.Event {
	toggleTypes := t.keys.toggleTypes(events)
	return slices.DeleteFunc(events, func(e input.Event) bool {
		switch e.Kind {
		case input.KindKey:
			return t.takeKey(e.Key)
		case input.KindText:
			return toggleTypes || (e.Text.Repeat && slices.Contains(t.keys.held, t.keys.toggle))
		case input.KindPointer:
			return t.takePointer(e.Pointer)
		case input.KindWheel:
			return t.takeWheel(e.Wheel)
		case input.KindFocusLost:
			t.keys.held, t.presses = t.keys.held[:0], nil
		}
		return false
	})
}

// toggleTypes reports whether any text among the events may be the toggle key's own.
func (k *keyboard) toggleTypes(events []input.Event) bool {
	return (k.toggle < input.KeyF1 || k.toggle > input.KeyF12) && slices.ContainsFunc(events, func(e input.Event) bool {
		return e.Kind == input.KindKey && e.Key.Pressed && e.Key.Key == k.toggle
	})
}

func (in *Inspector) takeKey(e input.KeyEvent) (taken bool) {
	k := &in.keys
	if i := slices.Index(k.held, e.Key); i >= 0 {
		if !e.Pressed {
			k.held = slices.Delete(k.held, i, i+1)
		}
		return true
	}
	switch {
	case !e.Pressed:
		return false
	case e.Key == k.toggle:
		in.SetVisible(!in.visible)
	case !in.visible:
		return false
	case e.Key == pickKey:
		in.picker.toggle()
	case e.Key == pauseKey:
		in.togglePause()
	case e.Key == stepKey:
		in.step()
		k.untilRepeat = repeatDelay
	default:
		return false
	}
	k.held = append(k.held, e.Key)
	return true
}

// repeatsStep lets some seconds pass, and reports whether the step key repeats in them.
func (k *keyboard) repeatsStep(dt float64) bool {
	if k.toggle == stepKey || !slices.Contains(k.held, stepKey) {
		return false
	}
	k.untilRepeat -= dt
	if k.untilRepeat > 0 {
		return false
	}
	k.untilRepeat = repeatInterval
	return true
}
