// Package event holds what every On… and Schedule… call in the engine shares: a
// [Handle] that cancels one registration, and a [List] of callbacks that may change
// while it is being called. A game's own types can offer events the same way.
package event
