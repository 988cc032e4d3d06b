// Package cocostest runs a game inside a test, with no window and no waiting.
//
//	g := cocostest.New(t, app)
//	g.Click(geom.V(400, 240))
//	g.Advance(0.3)
//
// Time passes only when the test says so, and loads arrive on fixed ticks, so a test
// does the same on every run. Games in parallel tests do not affect each other.
//
// [Replay] plays a recording, [Game.Monkey] plays at random, and [Game.Dump] shows what
// came of it.
//
// Only [Game.Screenshot] and [Game.MatchGolden] need a display, and a TestMain that calls [Main].
package cocostest
