package cookbook

import (
	"math"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/gesture"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/ui"
)

func bindWalk(in *input.State) {
	key := input.FromKey
	in.Control("walk").BindStick(input.LeftStick).
		BindVector(key(input.KeyA), key(input.KeyD), key(input.KeyS), key(input.KeyW))
}

func addWalking(scene *node.Scene, hero *physics.Body, walk *input.Control) {
	stick := ui.NewStick("walk")
	ui.Pin(stick, ui.Pinning{To: ui.Bottom | ui.Left, Margin: geom.EvenInsets(24)})
	scene.HUD().AddChild(stick)

	// A priority below 0 runs before the physics, so the hero moves in the same tick.
	scene.ScheduleUpdate(-1, func(float64) { hero.SetVelocity(walk.Vector().Mul(160)) })
}

func addJumping(hero *physics.Body, jump *input.Control) {
	const grace = 0.1
	sinceFloor, sincePress := grace, grace
	hero.Node().AsNode().ScheduleUpdate(-1, func(dt float64) {
		sinceFloor += dt
		sincePress += dt
		if hero.IsOnFloor() {
			sinceFloor = 0
		}
		if jump.JustPressed() {
			sincePress = 0
		}
		velocity := hero.Velocity()
		if sinceFloor < grace && sincePress < grace {
			velocity.Y = 600
			sinceFloor, sincePress = grace, grace
		}
		if !jump.Pressed() {
			velocity.Y = min(velocity.Y, 250) // letting go cuts the rise short
		}
		hero.SetVelocity(velocity)
	})
}

func aimAtPresses(scene *node.Scene, gun *sprite.Sprite) {
	scene.OnPointer(func(e *node.PointerEvent) {
		target := gun.Parent().ConvertToNodeSpace(e.World)
		gun.SetRotation(target.Sub(gun.Position()).Angle())
	})
}

func patrol(guard *sprite.Sprite, speed float64, posts ...geom.Vec) {
	guard.RunAction(action.RepeatForever(action.Script(func(s *action.Actor) {
		for _, post := range posts {
			guard.SetFlippedX(post.X < guard.Position().X)
			s.Play(action.MoveTo(guard.Position().Dist(post)/speed, post))
			s.Wait(1)
		}
	})))
}

func dragOnGrid(piece *sprite.Sprite, cell float64) {
	middle := func(v float64) float64 { return (math.Floor(v/cell) + 0.5) * cell }
	gesture.New(piece, gesture.Options{DragOnPress: true}).OnDrag(func(drag gesture.Drag) {
		at := piece.Position().Add(drag.Shift)
		piece.SetPosition(at)
		switch drag.Phase {
		case gesture.Begin:
			piece.StopAllActions()
			piece.BringToFront()
		case gesture.End, gesture.Cancel:
			piece.RunAction(action.MoveTo(0.1, geom.V(middle(at.X), middle(at.Y))))
		}
	})
}
