package game

import (
	"fmt"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/cocos/ui"
)

const (
	gravity   = 1900 // points a second, each second
	crabSpeed = 60   // points a second
)

// play is the game's one scene. Its level is level.tmx, which you can edit in Tiled.
type play struct {
	*node.Scene
	director *cocos.Director
	art      art
	level    *tilemap.Map
	world    *physics.World
	hero     *hero
	pearls   int
	score    *label.Label
}

func newPlay(d *cocos.Director, art art) *play {
	p := &play{Scene: node.NewScene(), director: d, art: art, level: tilemap.New(art.level)}
	p.addBackdrop(art.sky, 0, 0)
	p.addBackdrop(art.clouds, 0.05, 310)
	p.addBackdrop(art.sea, 0.15, 120)
	p.addBackdrop(art.jungle, 0.35, 0)
	p.level.SetFilter(render.FilterLinear)
	p.AddChild(p.level)

	// Each tile has the shape that was drawn on it in Tiled, and a wall closes each end.
	p.world = physics.NewWorld(p.level, physics.Options{Gravity: geom.V(0, -gravity)})
	for _, layer := range []string{"ground", "water", "urchins"} {
		tilemap.AddSolid(p.world, p.level.TileLayer(layer), tilemap.Solid{})
	}
	size := p.level.Bounds()
	p.world.AddStatic(p.level, collide.Box(geom.R(-32, 0, 32, 2*size.H)), collide.Box(geom.R(size.W, 0, 32, 2*size.H)))

	// To add a kind of thing, give an object a new class in Tiled, and the class a case here.
	for o := range p.level.Objects() {
		switch o.Class() {
		case "palm":
			p.addSprite("palm", o.Position())
		case "pearl":
			p.addPearl(o)
		case "crab":
			p.addCrab(o)
		case "goal":
			p.onTouch(p.addSprite("goal", o.Position()), 24, p.win)
		}
	}
	p.hero = p.addHero()
	p.Camera().Follow(p.hero, node.Follow{Smoothing: 0.1})
	p.Camera().SetBounds(size)

	p.score = p.addText("score", "Pearls 0", 28, ui.Top|ui.Left)
	p.addControls()
	return p
}

// addBackdrop repeats a picture along the level. With less parallax, it looks further away.
func (p *play) addBackdrop(picture *texture.Texture, parallax, y float64) {
	layer := sprite.NewPattern(picture.Frame(), geom.Size{W: p.level.Bounds().W + screen.W, H: picture.Size().H})
	layer.SetAnchor(geom.V(0, 0))
	node.SetParallax(node.AddAt(p, layer, geom.V(0, y)), geom.V(parallax, 0))
}

// addSprite stands an animation of the sheet on a point of the level.
func (p *play) addSprite(animation string, at geom.Vec) *sprite.Animated {
	s := sprite.NewAnimated(p.art.sprites)
	s.Play(animation)
	s.SetName(animation)
	s.SetAnchor(geom.V(0.5, 0))
	return node.AddAt(p.level.ObjectLayer("things"), s, at)
}

// onTouch calls f whenever the hero comes some points inside a sprite's box.
func (p *play) onTouch(s *sprite.Animated, inset float64, f func()) {
	sensor := collide.Box(s.ContentSize().Rect().Inset(inset))
	sensor.Sensor = true
	p.world.AddKinematic(s, sensor).OnContactBegin(func(c *physics.Contact) {
		if c.Other == p.hero.body && !p.hero.won {
			f()
		}
	})
}

func (p *play) addPearl(o *tilemap.Object) {
	pearl := p.addSprite("pearl", o.Position().Sub(geom.V(0, 12)))
	p.onTouch(pearl, 0, func() {
		pearl.RemoveFromParent()
		p.director.Audio().Play(p.art.pearl)
		p.pearls++
		p.score.SetText(fmt.Sprint("Pearls ", p.pearls))
	})
}

// addCrab adds a crab that walks to and fro along its line in Tiled. Landing on it flattens it.
func (p *play) addCrab(o *tilemap.Object) {
	crab := p.addSprite("crab-walk", o.Position())
	if line := o.Points(); len(line) > 1 {
		way := line[len(line)-1].Sub(line[0])
		crab.RunAction(action.RepeatForever(action.Yoyo(action.MoveBy(way.Len()/crabSpeed, way))))
	}
	p.onTouch(crab, 4, func() {
		switch {
		case crab.Playing() == "crab-flat":
		case p.hero.body.Velocity().Y < -hopSpeed:
			crab.Play("crab-flat")
			crab.StopAllActions()
			crab.RunAction(action.Sequence(action.FadeOut(0.6), action.RemoveSelf()))
			p.hero.leap(p.art.stomp)
		default:
			p.hero.hurt()
		}
	})
}

func (p *play) win() {
	p.hero.won = true
	p.director.Audio().Play(p.art.win)
	p.addText("ending", "You made it!", 56, 0)
	p.ScheduleOnce(4, func() { p.director.ReplaceScene(newPlay(p.director, p.art)) })
}
