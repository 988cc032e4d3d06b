// Package recording reads and writes the recording of a play: all that reached a game from
// outside, a line for each thing, in order. docs/guide/replay.md gives the format.
package recording
