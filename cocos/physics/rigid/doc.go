// Package rigid is rigid-body physics on Chipmunk: bodies that tumble and stack, and
// joints between them. For a character that runs and jumps, see package physics, which
// works the same way.
//
//	world := rigid.NewWorld(scene, rigid.Options{Gravity: geom.V(0, -900)})
//	world.AddStatic(level, shapes...)
//	sign := world.AddDynamic(board, collide.Box(board.ContentSize().Rect()))
//	rigid.Pin(nil, sign, geom.V(400, 300))
//
// A world moves and turns the nodes that its bodies are on, each tick, after actions and
// before updates of priority 0. A body is in the world while its node is active. Setting
// the node's position teleports the body, and an action carries it along. Anything may be
// added, removed or moved from inside a callback.
//
// Lengths are in points, and angles, spins and torques are clockwise. A moment is a mass
// times a length squared, and a torque is a force times a length.
//
// Worlds belong to their game's goroutine, share nothing, and repeat bit for bit. A NaN,
// or a size, mass or shape that makes no sense, panics at the call that gave it.
package rigid
