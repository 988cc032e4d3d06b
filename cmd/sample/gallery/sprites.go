package gallery

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

const mostBouncers = 1_000_000

// The part of the screen that the sprites bounce in.
var bouncingArea = geom.R(12, 84, 776, 324)

// crowd is as many moving, turning sprites as the player asks for.
type crowd struct {
	*node.Scene
	art      *texture.Texture
	random   *rand.Rand
	layer    *node.Node
	bouncers []bouncer
	count    *label.Label
}

type bouncer struct {
	*sprite.Sprite
	velocity geom.Vec
	spin     float64
}

func newSprites(g *gallery) (node.Scener, error) {
	art, err := g.Textures().Load("coco.png")
	if err != nil {
		return nil, err
	}
	c := &crowd{Scene: newPage("Sprites"), art: art, random: rand.New(rand.NewPCG(1, 2)), layer: node.New()}
	c.layer.SetName("crowd")
	c.AddChild(c.layer)
	c.count = addCaption(c, "", geom.V(720, 36))
	addRow(c, geom.V(400, 36),
		namedButton("Halve", func() { c.resize(len(c.bouncers) / 2) }),
		namedButton("Double", func() { c.resize(len(c.bouncers) * 2) }),
		namedButton("Stats", func() { g.SetShowStats(!g.ShowsStats()) }),
	)
	c.resize(cmp.Or(g.options.Sprites, 1000))
	c.ScheduleUpdate(0, c.move)
	return c, nil
}

func (c *crowd) resize(count int) {
	count = min(max(count, 1), mostBouncers)
	for len(c.bouncers) < count {
		b := bouncer{
			Sprite:   sprite.New(c.art),
			velocity: geom.V(40+80*c.random.Float64(), 0).Rotate(360 * c.random.Float64()),
			spin:     360*c.random.Float64() - 180,
		}
		b.SetScale(0.25)
		b.SetPosition(bouncingArea.At(c.random.Float64(), c.random.Float64()))
		c.layer.AddChild(b.Sprite)
		c.bouncers = append(c.bouncers, b)
	}
	for _, b := range c.bouncers[count:] {
		b.RemoveFromParent()
	}
	clear(c.bouncers[count:])
	c.bouncers = c.bouncers[:count]
	c.count.SetText(fmt.Sprintf("%d sprites", count))
}

func (c *crowd) move(dt float64) {
	low, high := bouncingArea.Min(), bouncingArea.Max()
	for i := range c.bouncers {
		b := &c.bouncers[i]
		p := b.Position().Add(b.velocity.Mul(dt))
		if p.X < low.X || p.X > high.X {
			b.velocity.X = math.Copysign(b.velocity.X, low.X-p.X)
		}
		if p.Y < low.Y || p.Y > high.Y {
			b.velocity.Y = math.Copysign(b.velocity.Y, low.Y-p.Y)
		}
		b.SetPosition(p)
		b.SetRotation(b.Rotation() + b.spin*dt)
	}
}
