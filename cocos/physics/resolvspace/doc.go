// Package resolvspace puts a game's own resolv space in a scene. The game moves and tests its
// shapes with resolv, as it would in any Ebitengine game, and the nodes keep up.
//
//	space := resolvspace.New(scene, resolv.NewSpace(640, 480, 16, 16), resolvspace.Options{})
//	ball := resolv.NewCircle(0, 0, 8)
//	space.Tie(hero, ball)
//	space.OnUpdate(func(dt float64) { ball.Move(60*dt, 0) })
//
// All collision here is resolv's, with its limits: it finds nothing beyond the edges of its
// space, misses a shape that lies wholly inside another, and allocates as it tests.
//
// resolv keeps scratch lists and a counter in globals. What runs in [Space.OnUpdate] or [Do]
// holds a lock, which makes it safe for several games in one process, as in parallel tests.
package resolvspace
