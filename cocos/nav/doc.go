// Package nav finds ways across a grid, and steers agents along them. It is plain Go, so it
// also runs on a server. Package navnode joins it to nodes, tile maps and physics.
//
//	grid := nav.NewGrid(64, 48)
//	grid.SetBlocked(image.Pt(3, 4), true)
//	if path, ok := grid.FindPath(image.Pt(0, 0), image.Pt(9, 9), nav.PathOptions{}); ok {
//		fmt.Println(path.Cost)
//	}
//
// A [Grid] answers at once for one path, a [Search] spreads that over ticks, and a [Field]
// leads any number to one goal. A [Crowd] moves agents that chase, flee or wander.
//
// A grid and all that is made from it belong to one goroutine. The same calls always give the
// same results. A cost, size or option that makes no sense panics at the call that gave it.
package nav
