package cookbook

import (
	"testing"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/ui"
)

func TestTheHeroWalksByKeysAndByTouch(t *testing.T) {
	s := newStage(t)
	hero := s.coco(300, 120)
	body := physics.NewWorld(s.scene, physics.Options{}).AddDynamic(hero, box(hero))
	bindWalk(s.d.Input())
	addWalking(s.scene, body, s.d.Input().Control("walk"))
	s.PressKey(input.KeyD)
	s.PressKey(input.KeyW)
	near(t, "the diagonal velocity", body.Velocity(), geom.V(1, 1).Unit().Mul(160))
	s.LoseFocus()
	stick := all[*ui.Stick](s.scene)[0].WorldPosition()
	s.Touch(1, stick)
	s.MoveTouch(1, stick.Add(geom.V(200, 0)))
	s.Tick()
	near(t, "the velocity by the stick", body.Velocity(), geom.V(160, 0))
}

func TestAJumpIsForgivingAndAsHighAsThePressIsLong(t *testing.T) {
	s := newStage(t)
	world := physics.NewWorld(s.scene, physics.Options{Gravity: geom.V(0, -1500)})
	floor := world.AddStatic(s.scene, collide.Box(geom.R(0, -10, 640, 10)))
	hero := s.coco(300, 33)
	body := world.AddDynamic(hero, box(hero))
	addJumping(body, s.d.Input().Control("jump").Bind(input.FromKey(input.KeySpace)))
	height := func(held float64) float64 {
		s.AdvanceUntil(2, body.IsOnFloor)
		s.PressKey(input.KeySpace)
		s.Advance(held)
		s.ReleaseKey(input.KeySpace)
		s.AdvanceUntil(1, func() bool { return body.Velocity().Y <= 0 })
		return hero.Position().Y - 32
	}
	want(t, "a short press jumps under half as high", height(0) < height(0.35)/2, true)

	s.PressKey(input.KeySpace)
	want(t, "it jumps in the air", body.Velocity().Y > 0, false)
	s.ReleaseKey(input.KeySpace)
	s.AdvanceUntil(1, func() bool { return hero.Position().Y < 55 })
	s.PressKey(input.KeySpace)
	s.Advance(0.12)
	want(t, "an early press jumps", body.Velocity().Y > 300, true)
	s.ReleaseKey(input.KeySpace)

	s.AdvanceUntil(2, body.IsOnFloor)
	floor.Remove()
	s.Advance(0.05)
	s.PressKey(input.KeySpace)
	want(t, "a late press jumps", body.Velocity().Y > 300, true)
}

func TestAGunAimsThroughTheCamera(t *testing.T) {
	s := newStage(t)
	gun := s.coco(1000, 1000)
	s.scene.Camera().SetPosition(gun.Position())
	aimAtPresses(s.scene, gun)
	s.Click(geom.V(320, 200))
	near(t, "the way it points", geom.V(100, 0).Rotate(gun.Rotation()), geom.V(0, 100))
}

func TestAGuardGoesRoundItsPosts(t *testing.T) {
	s := newStage(t)
	guard := s.coco(0, 0)
	patrol(guard, 100, geom.V(200, 0), geom.V(0, 0))
	for range 2 {
		s.Advance(2.5)
		near(t, "the far post", guard.Position(), geom.V(200, 0))
		s.Advance(1.5)
		near(t, "half way back", guard.Position(), geom.V(100, 0))
		want(t, "it faces left", guard.FlippedX(), true)
		s.Advance(2)
	}
}

func TestAPieceSnapsToItsCell(t *testing.T) {
	s := newStage(t)
	piece := s.coco(32, 32)
	dragOnGrid(piece, 64)
	s.Drag(geom.V(32, 32), geom.V(200, 140), 0.3)
	s.Advance(0.2)
	near(t, "the piece", piece.Position(), geom.V(224, 160))
}
