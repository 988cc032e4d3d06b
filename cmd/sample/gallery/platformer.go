package gallery

import (
	"fmt"
	"math"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/sprite"
)

const (
	runSpeed     = 240  // points a second
	runGrip      = 2200 // points a second, each second
	jumpSpeed    = 620
	springSpeed  = 1000
	jumpLeniency = 0.1 // seconds that a jump may come early, or late off a ledge
)

var platformerStart = geom.V(70, 80)

// platformer is one screen of hills, planks, lifts and coins.
type platformer struct {
	*node.Scene
	world            *physics.World
	hero             *node.Node
	look             *sprite.Sprite
	body             *physics.Body
	run, jump, drop  *input.Control
	finger           *geom.Vec // where the pointer is held
	score            *label.Label
	coins, collected int
	// The seconds since the hero last stood, and since a jump was last asked for.
	sinceFloor, sinceJump float64
	jumping               bool
}

func newPlatformer(g *gallery) (node.Scener, error) {
	art, err := g.Textures().Load("coco.png")
	if err != nil {
		return nil, err
	}
	p := &platformer{Scene: newPage("Platformer"), hero: node.New(), look: sprite.New(art), sinceJump: math.Inf(1)}
	p.world = physics.NewWorld(p, physics.Options{Gravity: geom.V(0, -1800)})
	p.score = addCaption(p, "", geom.V(730, 448))
	p.score.SetName("score")
	p.score.SetColor(gold)
	p.buildLevel()

	// Only the picture squashes and leans, so that the body keeps its shape.
	p.look.SetAnchor(geom.V(0.5, 0.03))
	p.look.SetContentSize(geom.Size{W: 44, H: 44})
	p.hero.AddChild(p.look)
	p.hero.SetName("hero")
	p.hero.SetPosition(platformerStart)
	p.AddChild(p.hero)
	p.body = p.world.AddDynamic(p.hero, collide.Box(geom.R(-9, 0, 18, 34)))
	p.body.OnContactBegin(func(c *physics.Contact) {
		if c.Normal.Y > 0.5 && c.Speed > 300 && !c.OtherShape.Sensor {
			p.squash(geom.V(1.25, 0.75))
		}
	})

	key, in := input.FromKey, g.Input()
	p.run = in.Control("platformer run").BindAxis(key(input.KeyArrowLeft), key(input.KeyArrowRight)).
		BindAxis(key(input.KeyA), key(input.KeyD)).BindStick(input.LeftStick)
	p.jump = in.Control("platformer jump").Bind(key(input.KeySpace), key(input.KeyArrowUp), key(input.KeyW), input.FromPad(input.PadSouth))
	p.drop = in.Control("platformer drop").Bind(key(input.KeyArrowDown), key(input.KeyS))
	p.OnPointer(func(e *node.PointerEvent) {
		p.finger = nil
		if e.Phase == input.Down || e.Phase == input.Move {
			p.finger = new(e.World)
		}
	})
	p.ScheduleUpdate(-1, p.steer) // before the world, so that a press counts in its own tick

	addCaption(p, "Arrows run, Space jumps, Down drops. Or hold the pointer where you want to go.", geom.V(330, 24))
	addRow(p, geom.V(724, 30), outlinesButton(p.world.SetDebugDraw))
	return p, nil
}

func outlinesButton(show func(bool)) node.Noder {
	shown := false
	return namedButton("Outlines", func() {
		shown = !shown
		show(shown)
	})
}

func (p *platformer) steer(dt float64) {
	way, rising, dropping := p.run.Vector().X, p.jump.Pressed(), p.drop.Pressed()
	p.sinceFloor, p.sinceJump = p.sinceFloor+dt, p.sinceJump+dt
	if p.finger != nil {
		to := p.finger.Sub(p.hero.Position())
		way, rising, dropping = min(max(to.X/30, -1), 1), to.Y > 70, to.Y < -70
	}
	if p.jump.JustPressed() || (p.finger != nil && rising) {
		p.sinceJump = 0
	}
	if p.body.IsOnFloor() && p.body.Velocity().Y <= 0 {
		p.sinceFloor, p.jumping = 0, false
	}

	velocity := p.body.Velocity()
	velocity.X += min(max(way*runSpeed-velocity.X, -runGrip*dt), runGrip*dt)
	switch {
	case dropping && p.body.DropThrough():
		p.sinceFloor = math.Inf(1)
	case max(p.sinceFloor, p.sinceJump) < jumpLeniency:
		velocity.Y, p.jumping, p.sinceFloor, p.sinceJump = jumpSpeed, true, math.Inf(1), math.Inf(1)
		p.squash(geom.V(0.8, 1.2))
	case p.jumping && !rising: // a tap makes a low jump
		velocity.Y, p.jumping = min(velocity.Y, jumpSpeed*0.4), false
	}
	if p.hero.Position().Y < -80 {
		p.body.Teleport(platformerStart.Add(geom.V(0, 40)))
		velocity = geom.Vec{}
	}
	p.body.SetVelocity(velocity)

	lean := velocity.X / runSpeed * 6
	if p.body.IsOnFloor() {
		lean *= 1 + math.Sin(22*p.Clock().Now())
	}
	p.look.SetRotation(lean)
	if way != 0 {
		p.look.SetFlippedX(way < 0)
	}
}

func (p *platformer) squash(scale geom.Vec) {
	p.look.StopAllActions()
	p.look.SetScaleXY(scale)
	p.look.RunAction(action.Ease(action.ScaleTo(0.25, 1), ease.OutBack))
}

func (p *platformer) showScore() {
	p.score.SetText(fmt.Sprintf("%d of %d coins", p.collected, p.coins))
}
