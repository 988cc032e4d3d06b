// Package cocos runs a game: its [Director] keeps the scene stack, owns the services
// and makes each frame.
//
// A game is an [App] value. [Run] opens a window for it, on the desktop or in a browser.
// [NewDirector] puts it inside an existing Ebitengine game, and package cocostest runs
// it in a test with no window. [App.Record] and [Replay] play a game again.
//
// Each tick, on the game goroutine:
//
//  1. Sounds that have ended say so. Input and the frame's bus messages are delivered.
//  2. The scheduler runs actions, then per-frame updates, then timers.
//  3. Posted functions run, and then the callbacks of finished loads.
//  4. A change of scene that was asked for takes place, and cameras follow their targets.
//
// While the Director is paused, only step 2 stops. Drawing never changes the game.
package cocos
