// Package message is a bus on which a game's modules and devices talk without
// knowing each other, and without waiting for frames.
//
// A [Topic] joins a message [Type] to the Go type of its payload. Any goroutine may
// post on it. The message goes first to the bus listeners, on the bus's own
// goroutine, and then to the frame listeners, on the game goroutine at the next tick.
// Each kind is called by [Priority], and a listener that consumes the message stops
// it. A bus listener must never touch nodes.
//
// Package device adds trackers, buttons and analogs, package trajectory records and
// plays them, and package vrpn reads them from the network.
package message
