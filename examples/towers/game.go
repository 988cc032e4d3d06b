package main

import (
	"image/color"
	"math"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/locale"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/ui"
)

const cell, waves, bounty = 40, 5, 9

// A kind is a tower that can be bought.
type kind struct {
	name, hint                    string
	price                         int
	reach, reload, damage, splash float64
	chills                        bool
	color                         color.Color
}

var kinds = []kind{
	{name: "Archer", hint: "Shoots quickly", price: 40, reach: 110, reload: 0.4, damage: 4, splash: 1, color: render.Hex(0xffc94d)},
	{name: "Cannon", hint: "Hits a whole group", price: 70, reach: 120, reload: 1.3, damage: 12, splash: 50, color: render.Hex(0xe8613c)},
	{name: "Frost", hint: "Slows enemies down", price: 50, reach: 90, reload: 0.9, damage: 2, splash: 35, chills: true, color: render.Hex(0x8fdcff)},
}

var road = []geom.Vec{
	{X: -20, Y: 340}, {X: 180, Y: 340}, {X: 180, Y: 140}, {X: 380, Y: 140},
	{X: 380, Y: 340}, {X: 580, Y: 340}, {X: 580, Y: 180}, {X: 740, Y: 180},
}

type game struct {
	*node.Scene
	director           *cocos.Director
	words              *locale.Translator
	field, enemies     *node.Node
	towers             map[geom.Vec]bool
	lives, money, wave int
	shop               *ui.RadioGroup
	status             *ui.Text
	next               *ui.Button
}

type enemy struct {
	*shape.Drawing
	health, fullHealth float64
	bar                *shape.Rect
	walk               action.Run
}

func newGame(d *cocos.Director, words *locale.Translator) *game {
	g := &game{Scene: node.NewScene(), director: d, words: words, towers: map[geom.Vec]bool{}, lives: 10, money: 160}
	g.field = node.AddAt(g, node.New(), geom.Vec{})
	g.field.AddChild(drawLand())
	g.enemies = node.AddAt(g.field, node.New(), geom.Vec{})
	g.addInterface()
	g.OnPointer(func(e *node.PointerEvent) {
		if e.Phase == input.Down {
			g.build(kinds[g.shop.Selected()], geom.V(snap(e.World.X), snap(e.World.Y)))
		}
	})
	return g
}

func snap(v float64) float64 { return (math.Floor(v/cell) + 0.5) * cell }

// isGrass reports whether a point is in the meadow, and clear of the road and the castle.
func isGrass(at geom.Vec) bool {
	for i, to := range road[1:] {
		if road[i].Dist(at)+at.Dist(to) < road[i].Dist(to)+1 {
			return false
		}
	}
	return geom.R(0, 80, 800, 360).Contains(at) && at.Dist(road[len(road)-1]) > 1.5*cell
}

func (g *game) build(k kind, at geom.Vec) {
	if !isGrass(at) || g.towers[at] {
		return
	}
	if g.money < k.price {
		g.float(g.words.Get("Not enough gold"), at)
		return
	}
	g.towers[at] = true
	g.money -= k.price
	g.status.Refit()
	g.puff(at, k.reach, k.color)
	gun := node.AddAt(g.field, drawTower(k), at)
	gun.RunAction(action.RepeatForever(action.Script(func(s *action.Actor) {
		s.WaitUntil(func() bool { return g.oldestWithin(k.reach, at) != nil })
		target := g.oldestWithin(k.reach, at)
		gun.SetRotation(target.Position().Sub(at).Angle())
		g.shoot(k, at, target)
		s.Wait(k.reload)
	})))
}

func (g *game) oldestWithin(reach float64, at geom.Vec) *enemy {
	for e := range node.All[*enemy](g.enemies) {
		if e.Position().Dist(at) <= reach {
			return e
		}
	}
	return nil
}

// shoot sends a shot that follows its target, and hurts all that are near where it lands.
func (g *game) shoot(k kind, from geom.Vec, target *enemy) {
	shot := node.AddAt(g.field, shape.NewCircle(3+k.damage/4, inked(k.color)), from)
	fly := action.Tween(0.25, 0.2, 1, func(t float64) { shot.SetPosition(from.Lerp(target.Position(), t)) })
	land := action.Call(func() {
		g.puff(shot.Position(), max(k.splash, 10), k.color)
		for e := range node.All[*enemy](g.enemies) {
			if e.Position().Dist(shot.Position()) <= k.splash {
				g.hurt(e, k)
			}
		}
	})
	shot.RunAction(action.Sequence(fly, land, action.RemoveSelf()))
}

func (g *game) hurt(e *enemy, k kind) {
	e.health -= k.damage
	e.bar.SetContentSize(geom.Size{W: 24 * max(e.health, 0) / e.fullHealth, H: 4})
	if k.chills {
		e.RunAction(action.Tween(2, 0.4, 1, func(speed float64) { e.walk.SetSpeed(speed) }))
	}
	if e.health <= 0 {
		e.RemoveFromParent()
		g.money += bounty
		g.status.Refit()
		g.float(g.words.Get("+{gold}", locale.Int("gold", bounty)), e.Position())
	}
}

func (g *game) sendWave() {
	g.wave++
	g.status.Refit()
	g.next.SetEnabled(false)
	g.enemies.RunAction(action.Script(func(s *action.Actor) {
		for i := range 4 + 2*g.wave {
			if i%4 == 3 {
				g.spawn(float64(28*g.wave), 55, render.Hex(0xd9487c))
			} else {
				g.spawn(float64(13*g.wave), 80, render.Hex(0x9b6bdf))
			}
			s.Wait(0.7)
		}
		s.WaitUntil(func() bool { return g.enemies.ChildCount() == 0 })
		g.next.SetEnabled(g.wave < waves)
		if g.wave == waves && g.lives > 0 {
			g.finish("Victory!", "The castle is safe.")
		}
	}))
}

func (g *game) spawn(health, speed float64, skin color.Color) {
	e := node.AddAt(g.enemies, &enemy{Drawing: drawSlime(skin), health: health, fullHealth: health}, road[0])
	e.bar = node.AddAt(e, shape.NewRect(geom.Size{W: 24, H: 4}, render.Hex(0xb3202c)), geom.V(-12, 15))
	var steps []action.Action
	for i, to := range road[1:] {
		steps = append(steps, action.MoveTo(road[i].Dist(to)/speed, to))
	}
	steps = append(steps, action.Call(g.loseLife), action.RemoveSelf())
	e.walk = e.RunAction(action.Sequence(steps...))
}

func (g *game) loseLife() {
	if g.lives == 0 {
		return
	}
	g.lives--
	g.status.Refit()
	g.puff(road[len(road)-1], 60, render.Hex(0xff3030))
	if g.lives == 0 {
		g.finish("Defeat", "The slimes have taken the castle.")
	}
}
