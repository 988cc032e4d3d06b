// Package scheduler runs per-frame updates, timers and posted functions on a tree of
// clocks. It needs no window and no nodes, so a server can use it too.
//
// A tick of a [Scheduler] runs, in order:
//
//  1. updates, lowest priority first; at one priority, systems before the others,
//     then in order of scheduling;
//  2. timers that are due, owner by owner in the order that they came to have
//     timers, and each owner's oldest first;
//  3. functions given to [Scheduler.Post].
//
// Work belongs to an [Owner], which pauses or cancels it together and puts it on a
// [Clock]. Anything may be scheduled or cancelled from inside any callback.
//
// Only Post may be called from another goroutine.
package scheduler
