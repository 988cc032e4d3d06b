// Package transition holds the ways that one scene gives way to another.
//
//	d.WithTransition(transition.Fade(0.5, color.Black)).ReplaceScene(next)
//
// A transition works on pictures of the scenes, which go on running meanwhile but get
// no input. It runs on unscaled time, even while the Director is paused. [New] makes a
// game's own.
package transition
