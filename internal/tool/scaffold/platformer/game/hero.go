package game

import (
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/sprite"
)

// How the hero moves, in points and seconds.
const (
	runSpeed  = 230
	grip      = 1800 // how fast its speed changes
	jumpSpeed = 660
	hopSpeed  = 260 // what is left of a jump once the button is let go
	grace     = 0.1 // a jump may come this long after leaving a ledge, or before landing
)

type hero struct {
	*sprite.Animated
	play              *play
	body              *physics.Body
	canJump, wantJump float64 // seconds of grace that are left
	won               bool
}

func (p *play) addHero() *hero {
	h := &hero{Animated: p.addSprite("hero-idle", p.level.Object("start").Position()), play: p}
	h.SetName("hero")
	h.body = p.world.AddDynamic(h, collide.Box(geom.R(8, 0, 24, 30)))
	h.body.OnContactBegin(func(c *physics.Contact) {
		if c.OtherShape.Name == "water" || c.OtherShape.Name == "spikes" { // as named in tiles.tsx
			h.hurt()
		}
	})
	h.ScheduleUpdate(-1, h.steer) // before the world moves, so that a press counts at once
	return h
}

func (h *hero) steer(dt float64) {
	controls := h.play.director.Input()
	way, jump := controls.Control("move").Value(), controls.Control("jump")
	h.canJump, h.wantJump = h.canJump-dt, h.wantJump-dt
	if h.won {
		way = 0
	} else if jump.JustPressed() {
		h.wantJump = grace
	}
	velocity := h.body.Velocity()
	velocity.X = geom.Approach(velocity.X, way*runSpeed, grip*dt)
	if h.body.IsOnFloor() {
		h.canJump = grace
	} else if !jump.Pressed() {
		velocity.Y = min(velocity.Y, hopSpeed)
	}
	h.body.SetVelocity(velocity)
	if h.canJump > 0 && h.wantJump > 0 {
		h.leap(h.play.art.jump)
	}
	h.animate(way)
	if h.Position().Y < -100 { // through a hole in the level
		h.hurt()
	}
}

func (h *hero) animate(way float64) {
	if way != 0 {
		h.SetFlippedX(way < 0)
	}
	switch flying := !h.body.IsOnFloor(); {
	case h.won:
		h.Play("hero-cheer")
	case flying && h.body.Velocity().Y > 0:
		h.Play("hero-jump")
	case flying:
		h.Play("hero-fall")
	case way != 0:
		h.Play("hero-run")
	default:
		h.Play("hero-idle")
	}
}

func (h *hero) leap(sound *audio.Sound) {
	h.canJump, h.wantJump = 0, 0
	h.body.SetVelocity(geom.V(h.body.Velocity().X, jumpSpeed))
	h.play.director.Audio().Play(sound)
}

// hurt sends the hero back to the start.
func (h *hero) hurt() {
	h.play.director.Audio().Play(h.play.art.hurt)
	h.SetPosition(h.play.level.Object("start").Position())
	h.body.SetVelocity(geom.Vec{})
	h.RunAction(action.Sequence(action.FadeTo(0, 0), action.FadeIn(0.6)))
}
