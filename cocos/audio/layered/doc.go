// Package layered plays music that is made of layers, such as drums, bass and a tune, which a game
// brings in and out as its mood changes.
//
// A [Song] mixes its layers into one [audio.Music], so they cannot drift apart by a sample,
// whatever its voice is made to do. A layer's change can wait for the next bar.
package layered
