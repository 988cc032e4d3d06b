package gallery

import (
	"image/color"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
)

type namedAction struct {
	name string
	action.Action
}

// actionShowcase returns actions that each end where they began.
func actionShowcase() []namedAction {
	thereAndBack := func(a action.Action) action.Action { return action.Sequence(a, action.Reverse(a)) }
	across := func(a action.Action) action.Action {
		return action.Sequence(action.Place(geom.V(-40, 0)), thereAndBack(a), action.Place(geom.Vec{}))
	}
	way := geom.V(80, 0)
	move := action.MoveBy(1, way)
	return []namedAction{
		{"MoveBy", across(move)},
		{"JumpBy", across(action.JumpBy(1, way, 24, 2))},
		{"BezierBy", across(action.BezierBy(1, geom.V(20, 70), geom.V(60, -50), way))},
		{"CatmullRomBy", across(action.CatmullRomBy(1, geom.V(0, 0), geom.V(50, 20), geom.V(30, -8), way))},
		{"Ease OutBounce", across(action.Ease(move, ease.OutBounce))},
		{"RotateBy", action.RotateBy(2, 360)},
		{"ScaleBy", thereAndBack(action.ScaleBy(1, 1.5))},
		{"SkewBy", thereAndBack(action.SkewBy(1, geom.V(35, 0)))},
		{"FadeOut", thereAndBack(action.FadeOut(1))},
		{"Yoyo TintTo", action.Yoyo(action.TintTo(1, render.Hex(0x40c0ff)))},
		{"Blink", action.Blink(2, 3)},
		{"Shake", action.Sequence(action.Shake(1, 10), action.Delay(1))},
		{"FlipX", action.Sequence(action.FlipX(true), action.Delay(1), action.FlipX(false), action.Delay(1))},
		{"Spawn", across(action.Spawn(move, action.RotateBy(1, 360), action.ScaleBy(1, 0.5)))},
		{"Script", action.Script(func(s *action.Actor) {
			for range 2 {
				s.Play(action.JumpBy(0.4, geom.Vec{}, 22, 1))
			}
			s.Wait(0.4)
			s.Play(action.Ease(action.RotateBy(0.8, -360), ease.OutBack))
		})},
	}
}

func newActions(g *gallery) (node.Scener, error) {
	art, err := g.Textures().Load("coco.png")
	if err != nil {
		return nil, err
	}
	scene := newPage("Actions")
	for i, shown := range actionShowcase() {
		middle := geom.V(88+156*float64(i%5), 356-134*float64(i/5))
		card := shape.NewRoundedRect(geom.Size{W: 146, H: 124}, 12, shape.Style{Fill: color.NRGBA{0xff, 0xff, 0xff, 0x10}})
		card.SetAnchor(geom.V(0.5, 0.5))
		card.SetPosition(middle.Sub(geom.V(0, 6)))
		scene.AddChild(card)
		addCaption(scene, shown.name, middle.Sub(geom.V(0, 52)))

		hero := sprite.New(art)
		hero.SetName(shown.name)
		hero.SetScale(0.75)
		hero.RunAction(action.RepeatForever(shown.Action))
		spot := node.New()
		spot.SetPosition(middle)
		spot.AddChild(hero)
		scene.AddChild(spot)
	}
	return scene, nil
}
