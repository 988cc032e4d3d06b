// Package inspect lays an inspector over a running game: its node tree, a node's live
// properties and actions, picking by pointer, bounds, physics shapes, pause and single step.
// A game opts in with one line of its OnLaunch:
//
//	inspect.Attach(d, inspect.Options{})
//
// F2 then opens and closes it. While it is open F4 picks, F8 pauses and F9 steps.
//
// The inspector is in no scene and changes nothing in the game. The presses and keys that
// it uses never reach the game, and the rest do.
package inspect
