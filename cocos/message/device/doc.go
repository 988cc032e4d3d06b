// Package device brings trackers, buttons and analogs onto a message bus.
//
// A [Manager] gives each [Device] an id, and runs the code that reads it, either by
// polling or on a goroutine of its own. That code sends a [Sample] for each report,
// and the game listens to [Poses], [Buttons] and the other topics. None of this waits
// for frames, so it goes on while the game is paused or minimised.
package device
