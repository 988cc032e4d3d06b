// Package audio plays effects and music from WAV, Ogg Vorbis and MP3 files.
//
// A [Sound] is an effect: it is decoded once, when it loads, and can overlap itself.
// [Music] is decoded as it plays, loops without a gap, and cross-fades into the next.
// Both load like any other asset, at once, in the background or in a group. Playing
// either returns a [Voice], through which it can be changed, paused or stopped.
//
// Every voice plays on a bus, which [AddBus] makes and [AddEffect] gives a filter of your own.
// The packages below this one build on that: mix has the usual controls of a bus, layered has
// music in layers, and spatial has sound that follows nodes.
//
// The sound device is opened at the first play. Where there is none, or the game is
// headless, everything behaves the same in silence, following game time.
package audio
