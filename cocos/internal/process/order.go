package process

import "sync/atomic"

var order atomic.Uint64

// NextOrder returns a number greater than any it returned before. It ranks work
// asked for before it has a scheduler, so only comparisons of it mean anything.
func NextOrder() uint64 { return order.Add(1) }
