// Package input reads the keyboard, the mouse, fingers and gamepads, in design points.
//
// Every [Event] comes in by one door, [State.Send], and is delivered at the start of a
// tick: to the bus's frame listeners, then to nodes (Node.OnPointer, OnKey, OnPad and
// the like), and last to the named controls. Each step may consume it.
//
// Most games name what the player can do, and poll that:
//
//	jump := d.Input().Control("jump").Bind(input.FromKey(input.KeySpace), input.FromPad(input.PadSouth))
//	hero.ScheduleUpdate(0, func(dt float64) {
//		if jump.JustPressed() {
//			hero.Jump()
//		}
//	})
//
// Each press has exactly one release, which is marked as canceled if the window lost
// focus, the scene changed or the game stood still first.
package input
