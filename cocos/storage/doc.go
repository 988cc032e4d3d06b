// Package storage keeps a game's saves: typed values and whole structs, under keys.
//
// [Set] and [Get] work in memory. Changes reach the disk by themselves within a second, on
// another goroutine, and a crash leaves the old save or the new one. A Director has a
// [Store], which saves whole ticks at a time. The package needs no Director, though.
//
// A store always opens. If the save is damaged, it is kept aside and its backup is used.
// If it cannot be read, or a newer version of the game wrote it, reads give their defaults
// and it is never overwritten. [Err] says which happened.
package storage
