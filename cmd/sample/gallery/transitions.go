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
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/transition"
)

const transitionSeconds = 0.8

var roomColors = []color.Color{
	render.Hex(0x1f7a6d), render.Hex(0xa8435b), render.Hex(0x6a4ca8),
}

func newTransitions(g *gallery) (node.Scener, error) {
	art, err := g.Textures().Load("splash.png")
	if err != nil {
		return nil, err
	}
	return g.newRoom(art, 0), nil
}

// newRoom returns a scene of buttons that each lead to the next room.
func (g *gallery) newRoom(art *texture.Texture, number int) *node.Scene {
	scene := newPage("Transitions")
	wall := shape.NewGradient(g.WinSize(), shape.Gradient{From: roomColors[number%len(roomColors)], To: night})
	wall.SetLocalZ(-1)
	scene.AddChild(wall)

	hero := sprite.New(art)
	hero.SetPosition(geom.V(400, 280))
	hero.RunAction(action.RepeatForever(action.JumpBy(0.8, geom.Vec{}, 30, 1)))
	scene.AddChild(hero)

	button := func(name string, via transition.Transition) node.Noder {
		return namedButton(name, func() {
			next := g.newRoom(art, number+1)
			next.SetTag(number + 1)
			g.addMenuButton(next)
			g.WithTransition(via).ReplaceScene(next)
		})
	}
	addRow(scene, geom.V(400, 115),
		button("Fade", transition.Fade(transitionSeconds, color.White)),
		button("Cross-fade", transition.CrossFade(transitionSeconds)),
		button("Slide", transition.Slide(transitionSeconds, transition.Left)),
		button("Move in", transition.MoveIn(transitionSeconds, transition.Down)),
		button("Zoom", transition.Zoom(transitionSeconds)),
	)
	addRow(scene, geom.V(400, 55),
		button("Flip", transition.Flip(transitionSeconds, transition.Left)),
		button("Wipe", transition.Wipe(transitionSeconds, transition.Right)),
		button("Tiles", transition.Tiles(transitionSeconds)),
		button("Our own", transition.New(transitionSeconds, spinIn).WithEase(ease.OutCubic)),
		namedButton("Overlay", g.pushOverlay),
	)
	return scene
}

func spinIn(f transition.Frame) {
	f.Draw(f.From, geom.Identity(), 1)
	f.Draw(f.To, geom.Scaling(f.Progress, f.Progress).Then(geom.Rotation(360*f.Progress)), 1)
}

func (g *gallery) pushOverlay() {
	overlay := node.NewScene()
	panel := shape.NewRoundedRect(geom.Size{W: 340, H: 150}, 16, shape.Style{Fill: night, Stroke: mist, Width: 2})
	panel.SetAnchor(geom.V(0.5, 0.5))
	panel.SetPosition(g.VisibleRect().Center())
	addCaption(panel, "The scene beneath stands still.", geom.V(170, 110))
	pop := func() { g.WithTransition(transition.Slide(0.3, transition.Down)).PopScene() }
	addRow(panel, geom.V(170, 50), namedButton("Close", pop))
	overlay.OnDismiss(pop)
	overlay.AddChild(panel)
	g.WithTransition(transition.MoveIn(0.3, transition.Up)).PushOverlay(overlay)
}
