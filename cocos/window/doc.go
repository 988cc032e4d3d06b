// Package window works a game's window and the device that it runs on: size and place, title and
// icon, the cursor, closing, dropped files, links, rumble and vibration.
//
//	w := window.Of(d)
//	w.Remember()
//	w.SetTitle("Level 2")
//
// Each call does the nearest right thing on a desktop, in a browser and on a phone, which may be
// nothing. None panics: a number that is out of range is brought into it, and one that means
// nothing is logged and ignored.
//
// A headless game has a [Simulator] in place of all that. What a game learns through this package
// is part of a recorded play.
package window
