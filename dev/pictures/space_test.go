package pictures

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/gocos/gocos/cmd/sample/assets"
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

func TestAnchors(t *testing.T) {
	b := newBoard(t, 250)
	for i, anchor := range []geom.Vec{{}, {X: 0.5, Y: 0.5}, {X: 0.5}, {X: 1, Y: 1}} {
		at := geom.V(80+208*float64(i), 140)
		for _, degrees := range []float64{0, 30} {
			coco := node.AddAt(b, newCoco(t, b.game.Director()), at)
			coco.SetAnchor(anchor)
			coco.SetScale(1.25)
			coco.SetRotation(degrees)
			coco.SetOpacity(0.25 + degrees/40)
			coco.AddChild(shape.NewRoundedRect(coco.ContentSize(), 0, shape.Style{Stroke: color.White, Width: 1}))
		}
		node.AddAt(b, shape.NewCircle(6, shape.Style{Fill: gold, Stroke: paper, Width: 1.5}), at)
		b.note(geom.V(at.X+(0.5-anchor.X)*50, 22), fmt.Sprintf("Anchor (%v, %v)", anchor.X, anchor.Y))
	}
	b.match("anchors")
}

// Each small window is a real game under that policy.
func TestPolicies(t *testing.T) {
	b := newBoard(t, 270)
	policies := []cocos.Policy{cocos.ShowAll, cocos.NoBorder, cocos.ExactFit, cocos.FixedWidth, cocos.FixedHeight, cocos.Expand, cocos.PixelArt}
	names := []string{"ShowAll", "NoBorder", "ExactFit", "FixedWidth", "FixedHeight", "Expand", "PixelArt"}
	show := func(place int, name string, policy cocos.Policy, window geom.Size) {
		at := geom.V(106+196*float64(place%4), 210-128*float64(place/4))
		picture := node.AddAt(b, sprite.New(texture.FromImage(underPolicy(t, policy, window))), at)
		picture.SetScale(1 / 1.5)
		b.note(at.Sub(geom.V(0, 58)), name)
	}
	show(0, "The design size", cocos.ShowAll, geom.Size{W: 180, H: 132})
	for i, policy := range policies {
		show(i+1, names[i], policy, geom.Size{W: 270, H: 132})
	}
	b.match("policies")
}

func underPolicy(t *testing.T, policy cocos.Policy, window geom.Size) *image.RGBA {
	design := geom.Size{W: 75, H: 55}
	return cocostest.New(t, cocos.App{
		DesignSize: design,
		Policy:     policy,
		Window:     cocos.Window{Size: window},
		Assets:     assets.FS(),
		OnLaunch: func(d *cocos.Director) error {
			scene := node.NewScene()
			scene.AddChild(shape.NewRect(d.WinSize(), green))
			scene.AddChild(shape.NewRoundedRect(design, 0, shape.Style{Fill: blue, Stroke: gold, Width: 2}))
			node.AddAt(scene, newCoco(t, d), design.Rect().Center()).SetScale(0.7)
			d.RunWithScene(scene)
			return nil
		},
	}).Screenshot()
}
