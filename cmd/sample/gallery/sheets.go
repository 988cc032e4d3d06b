package gallery

import (
	"errors"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

func newSheets(g *gallery) (node.Scener, error) {
	sheet, err1 := texture.LoadSheet(g.Assets(), "sheets/coco.json")
	coinStrip, err2 := g.Textures().Load("sheets/coin.png")
	bubbleArt, err3 := g.Textures().Load("sheets/bubble.9.png")
	if err := errors.Join(err1, err2, err3); err != nil {
		return nil, err
	}
	coinFrames, err := coinStrip.Grid(texture.Grid{Columns: 8})
	if err != nil {
		return nil, err
	}

	scene := newPage("Sheets")
	add := func(n node.Noder, name string, x, y float64) {
		n.AsNode().SetName(name)
		n.AsNode().SetPosition(geom.V(x, y))
		scene.AddChild(n)
	}
	whole := sprite.New(sheet.Frames("")[0].Texture())
	whole.SetScale(0.75)
	add(whole, "sheet", 400, 365)
	addCaption(scene, "An Aseprite sheet, with tags and durations", geom.V(400, 312))

	hero := sprite.New(nil)
	add(hero, "hero", 160, 210)
	var buttons []node.Noder
	for i, name := range sheet.AnimationNames() {
		animation, err := sheet.Animation(name)
		if err != nil {
			return nil, err
		}
		play := func() {
			hero.StopAllActions()
			hero.SetFrame(animation.Steps[0].Frame)
			hero.RunAction(action.RepeatForever(sprite.Animate(animation)))
		}
		buttons = append(buttons, namedButton(name, play))
		if i == 0 {
			play()
		}
	}
	addCaption(scene, "Its named animations", geom.V(160, 130))
	addRow(scene, geom.V(160, 80), buttons...)

	coin := sprite.NewFromFrame(coinFrames[0])
	coin.RunAction(action.RepeatForever(sprite.Animate(texture.NewAnimation(0.08, coinFrames...))))
	add(coin, "coin", 400, 210)
	addCaption(scene, "A plain grid", geom.V(400, 130))

	bubble := sprite.NewNinePatch(bubbleArt.Frame())
	resize := func(v geom.Vec) { bubble.SetContentSize(geom.Size{W: v.X, H: v.Y}) }
	grow := action.TweenValue(1.5, geom.V(70, 64), geom.V(230, 120), geom.Vec.Lerp, resize)
	bubble.RunAction(action.RepeatForever(action.Yoyo(action.Ease(grow, ease.InOutSine))))
	add(bubble, "bubble", 640, 210)
	addCaption(scene, "A nine-patch", geom.V(640, 130))
	return scene, nil
}
