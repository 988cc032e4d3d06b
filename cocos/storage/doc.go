// Package storage keeps a game's saves: typed values and whole structs, under keys.
//
// [Set] and [Get] work in memory, and [Store.Flush] writes everything at once, so a crash
// leaves the old save or the new one. A Director has a [Store], which it flushes when the
// game goes to the background or ends. The package needs no Director, though.
//
// A store always opens. If the save is damaged, it is kept aside and its backup is used.
// If it cannot be read, or a newer version of the game wrote it, reads give their defaults
// and it is never overwritten. [Err] says which happened.
package storage
