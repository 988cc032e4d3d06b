package game

import (
	"fmt"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/light"
	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/cocos/nav/navnode"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/cocos/ui"
)

// In points and seconds.
const (
	slimeSpeed = 70
	earshot    = 220 // a slime this near wakes, and gives chase
	touch      = 20  // things this near touch the hero
)

// play is the game's one scene. Its level is level.tmx, which you can edit in Tiled.
type play struct {
	*node.Scene
	director *cocos.Director
	art      art
	level    *tilemap.Map
	crowd    *navnode.Crowd
	hero     *hero
	gemsLeft int
	score    *label.Label
	over     bool
}

func newPlay(d *cocos.Director, art art) *play {
	p := &play{Scene: node.NewScene(), director: d, art: art, level: tilemap.New(art.level)}
	p.level.SetFilter(render.FilterLinear)
	node.SetSortByY(p.level.ObjectLayer("things"), true) // what is lower is in front

	lit := light.NewWorld()
	p.AddChild(lit)
	lit.AddChild(p.level)
	lit.AddChild(light.NewAmbient(render.Hex(0x505488)))

	// The walls stop the hero, cast shadows, and make the slimes go round.
	walls, world := p.level.TileLayer("walls"), physics.NewWorld(p.level, physics.Options{})
	tilemap.AddSolid(world, walls, tilemap.Solid{WholeCells: true})
	tilemap.AddSolid(lit, walls, tilemap.Solid{WholeCells: true})
	p.crowd = navnode.NewCrowd(p.level, navnode.FromLayer(walls, navnode.Rules{}))

	p.hero = p.addHero(world)
	p.Camera().SetZoom(1.4)
	p.Camera().Follow(p.hero, node.Follow{Smoothing: 0.1})
	p.Camera().SetBounds(p.level.Bounds())

	// To add a kind of thing, give an object a new class in Tiled, and the class a case here.
	for o := range p.level.Objects() {
		switch o.Class() {
		case "brazier":
			fire := addLight(p.addSprite("brazier", o.Position()), 0xff9040, 130)
			fire.RunAction(action.RepeatForever(action.Sequence(action.FadeTo(0.15, 0.8), action.FadeTo(0.25, 1))))
		case "gem":
			p.addGem(o.Position())
		case "slime":
			p.addSlime(o.Position())
		}
	}
	p.score = p.addText("score", fmt.Sprint("Gems left ", p.gemsLeft), 28, ui.Top|ui.Right)
	p.addControls()
	return p
}

func (p *play) newSprite(animation string) *sprite.Animated {
	s := sprite.NewAnimated(p.art.sprites)
	s.Play(animation)
	s.SetName(animation)
	return s
}

// addSprite stands an animation of the sheet on a point of the level.
func (p *play) addSprite(animation string, at geom.Vec) *sprite.Animated {
	s := p.newSprite(animation)
	s.SetAnchor(geom.V(0.5, 0.2))
	return node.AddAt(p.level.ObjectLayer("things"), s, at)
}

func addLight(s *sprite.Animated, hex uint32, radius float64) *light.Light {
	lamp := light.NewPoint(render.Hex(hex), radius)
	lamp.SetSoftness(6)
	return node.AddAt(s, lamp, s.ContentSize().Rect().At(0.5, 0.3))
}

func (p *play) addGem(at geom.Vec) {
	gem := p.addSprite("gem", at)
	addLight(gem, 0x60d8ff, 70)
	p.gemsLeft++
	gem.ScheduleUpdate(0, func(float64) {
		if at.Dist(p.hero.Position()) > touch {
			return
		}
		gem.RemoveFromParent()
		p.director.Audio().Play(p.art.gem)
		p.gemsLeft--
		p.score.SetText(fmt.Sprint("Gems left ", p.gemsLeft))
		if p.gemsLeft == 0 {
			p.end("You found them all!", "hero-cheer", p.art.win)
		}
	})
}

func (p *play) addSlime(at geom.Vec) {
	slime := p.addSprite("slime", at)
	agent := p.crowd.Add(slime, nav.AgentOptions{Speed: slimeSpeed, Radius: 10})
	awake := false
	slime.ScheduleUpdate(0, func(float64) {
		switch distance := slime.Position().Dist(p.hero.Position()); {
		case p.over || !agent.Enabled():
		case p.hero.spinning > 0 && distance < spinReach:
			agent.SetEnabled(false)
			p.director.Audio().Play(p.art.hit)
			slime.RunAction(action.Sequence(action.ScaleXYTo(0.2, geom.V(1.6, 0.1)), action.Call(agent.Remove), action.RemoveSelf()))
		case distance < touch:
			p.hero.hurt()
		case distance < earshot && !awake:
			awake = true
			agent.Chase(p.crowd.Target(p.hero))
		}
	})
}

// end shows how the game went, and soon starts it again.
func (p *play) end(text, pose string, sound *audio.Sound) {
	p.over = true
	p.hero.Play(pose)
	p.director.Audio().Play(sound)
	p.addText("ending", text, 56, 0)
	p.ScheduleOnce(3, func() { p.director.ReplaceScene(newPlay(p.director, p.art)) })
}
