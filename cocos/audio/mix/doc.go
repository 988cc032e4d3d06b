// Package mix gives an audio bus the usual controls: volume, mute, a low-pass filter, reverb, and
// ducking under another bus.
//
// [Add] makes a bus under the music or the effects, and [Of] finds any bus by its name. A voice
// chooses its bus by that name, in its options. The controls are one [audio.Effect] on the bus, and
// their settings outlive scenes, as the engine's own volumes do.
package mix
