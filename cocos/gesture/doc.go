// Package gesture finds taps, double taps, long presses, drags, swipes and pinches in the
// presses of a node, from the mouse's left button and from fingers alike.
//
// Gestures are timed by ticks, so they repeat exactly in tests, and no pause or time scale
// affects them. Distances are in design points of the screen.
package gesture
