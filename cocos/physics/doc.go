// Package physics is arcade physics, for platformers, shooters and top-down games. Its
// bodies slide, bounce and ride platforms, but never tumble or pass through a wall. For
// bodies that turn, and for joints, see package rigid, which works the same way.
//
//	world := physics.NewWorld(scene, physics.Options{Gravity: geom.V(0, -1500)})
//	world.AddStatic(level, shapes...)
//	body := world.AddDynamic(hero, collide.Box(hero.ContentSize().Rect()))
//	hero.ScheduleUpdate(0, func(float64) {
//		if body.IsOnFloor() && jump.Pressed() {
//			body.SetVelocity(geom.V(body.Velocity().X, 600))
//		}
//	})
//
// A world moves the nodes that its bodies are on, each tick, after actions and before
// updates of priority 0. A body is in the world while its node is active. Setting the
// node's position teleports the body, and an action carries it along. Anything may be
// added, removed or moved from inside a callback.
//
// Worlds belong to their game's goroutine, share nothing, and repeat bit for bit. A NaN,
// or a size, mass or shape that makes no sense, panics at the call that gave it.
package physics
