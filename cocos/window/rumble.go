package window

import "time"

// Rumble is a shake of a gamepad.
type Rumble struct {
	// Pad is a pad's number, or [input.AnyPad] for all of them.
	Pad int
	// Seconds is how long it lasts on the wall clock, up to 5.
	Seconds float64
	// Strong and Weak drive the low and the high motor, from 0 to 1.
	Strong, Weak float64
}

// Vibration is a buzz of a phone.
type Vibration struct {
	// Seconds is how long it lasts on the wall clock, up to 5.
	Seconds float64
	// Strength runs from 0 to 1. In a browser, any but 0 is full strength.
	Strength float64
}

// A browser takes no longer shake than this, so that is the limit everywhere.
const longestShake = 5.0

// Rumble shakes a pad, in place of any shake under way, so one of no time or strength stops it.
// It does nothing for a pad that is not there or has no motors, or on Android.
func (w *Window) Rumble(r Rumble) {
	r.Seconds, r.Strong, r.Weak = within(r.Seconds, 0, longestShake), within(r.Strong, 0, 1), within(r.Weak, 0, 1)
	if duration(r.Seconds) == 0 { // To some drivers, no time means for ever.
		r.Strong, r.Weak = 0, 0
	}
	w.backend.rumble(r)
}

// Vibrate buzzes a phone, also from a browser that allows it, once the player has touched the page.
func (w *Window) Vibrate(v Vibration) {
	v.Seconds, v.Strength = within(v.Seconds, 0, longestShake), within(v.Strength, 0, 1)
	if duration(v.Seconds) > 0 && v.Strength > 0 {
		w.backend.vibrate(v)
	}
}

// duration rounds to the milliseconds that motors count in.
func duration(seconds float64) time.Duration {
	return time.Duration(seconds * float64(time.Second)).Round(time.Millisecond)
}
