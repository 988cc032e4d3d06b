// Package trajectory records what devices report, and plays it back.
//
// A [Recorder] writes every sample to a file. [Open] reads one as a [Trajectory], whose
// samples can be walked, exported as CSV, or played as devices.
package trajectory
