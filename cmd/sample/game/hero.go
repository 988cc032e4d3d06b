package game

import (
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
)

// How the hero moves, in points and seconds.
const (
	runSpeed    = 230
	floorGrip   = 2000 // how fast its speed changes
	airGrip     = 1400
	jumpSpeed   = 660
	hopSpeed    = 260  // what is left of a jump once the button is let go
	fallSpeed   = 820  // the most
	fallGravity = 1.3  // coming down faster than it went up makes a jump crisp
	coyoteTime  = 0.1  // a jump may come this long after running off a ledge,
	jumpBuffer  = 0.12 // or this long before landing
	halfWidth   = 12
)

// hero is Coco. Its position is its feet.
type hero struct {
	*node.Node
	level *level
	body  *physics.Body
	look  *actor // squashes and leans, while the body keeps its shape

	playing bool // false while it is under water, and at the goal
	jumping bool // letting go of the button would cut its flight short
	hearts  int
	// These count seconds down to zero.
	coyote, wantsJump, stunned, immune float64
}

func (l *level) addHero() *hero {
	h := &hero{Node: node.New(), level: l, playing: true, hearts: maxHearts}
	h.SetName("hero")
	h.look = node.AddAt(h, l.game.art.actor("hero-idle"), geom.Vec{})
	node.AddAt(l.things, h, l.checkpoint)

	outline := collide.Box(geom.R(-halfWidth, 0, 2*halfWidth, 30))
	outline.Filter.Category = heroes
	h.body = l.world.AddDynamic(h, outline)
	h.body.OnContactBegin(h.land)
	h.body.OnContactBegin(h.touchHazard)
	h.body.OnContactStay(h.touchHazard)
	h.ScheduleUpdate(-1, h.steer) // before the world, so that a press counts in its own tick
	h.ScheduleUpdate(1, h.animate)
	return h
}

func (h *hero) steer(dt float64) {
	for _, timer := range [...]*float64{&h.coyote, &h.wantsJump, &h.stunned, &h.immune} {
		*timer = max(*timer-dt, 0)
	}
	controls, velocity := h.level.game.controls, h.body.Velocity()
	grip := float64(airGrip)
	if h.body.IsOnFloor() && velocity.Y <= 0 {
		h.coyote, grip = coyoteTime, floorGrip
	}
	way := 0.0
	if h.playing && h.stunned == 0 {
		way = min(max(1.5*controls.walk.Value(), -1), 1) // a stick need not go all the way
		if controls.jump.JustPressed() {
			h.wantsJump = jumpBuffer
		}
	}
	if way != 0 {
		h.look.SetFlippedX(way < 0)
	}
	if h.jumping && !controls.jump.Pressed() {
		velocity.Y, h.jumping = min(velocity.Y, hopSpeed), false
	}
	h.body.SetVelocity(geom.V(geom.Approach(velocity.X, way*runSpeed, grip*dt), max(velocity.Y, -fallSpeed)))
	if velocity.Y < 0 {
		h.body.SetGravityScale(fallGravity)
	} else {
		h.body.SetGravityScale(1)
	}
	if h.wantsJump > 0 && h.coyote > 0 {
		h.jump()
	}
}

func (h *hero) jump() {
	h.launch(jumpSpeed)
	h.jumping = true
	h.level.game.sound("jump")
	h.level.puff(dust, h.Position())
}

// launch throws the hero upwards.
func (h *hero) launch(speed float64) {
	h.body.SetVelocity(geom.V(h.body.Velocity().X, speed))
	h.coyote, h.wantsJump, h.jumping = 0, 0, false
	h.look.squash(0.75)
}

func (h *hero) land(c *physics.Contact) {
	if c.Normal.Y > 0.5 && c.Speed > 300 && !c.OtherShape.Sensor {
		h.look.squash(1 + c.Speed/2000)
		h.level.game.soundWith("land", audio.PlayOptions{Volume: new(c.Speed / fallSpeed)})
		h.level.puff(dust, h.Position())
	}
}
