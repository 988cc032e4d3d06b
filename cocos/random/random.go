// Package random gives a game random numbers that a recording keeps:
//
//	damage := 1 + random.Of(d).IntN(6)
//
// They are new for each play, the same in each run of a test, and in a replay what they were in
// the recorded play. The App's Seed chooses others. Draw from them as the game updates, and never as
// it is drawn: a replay draws nothing.
package random

import (
	"math/rand/v2"

	"github.com/gocos/gocos/cocos/node"
)

type shared struct{ numbers *rand.Rand }

// Of returns the one source of a game, which is a Director or a scene that has been given to one.
// It belongs to the game goroutine.
func Of(game node.Game) *rand.Rand {
	s := node.Shared[shared](game)
	if s.numbers == nil {
		// The second number keeps these apart from a generator that the game seeds with the same Seed.
		s.numbers = rand.New(rand.NewPCG(game.Services().Seed, 0x676f636f73))
	}
	return s.numbers
}
