package viewer

import (
	"math"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

// showSheet lays out the animations of a sheet, playing, and then its frames and slices.
func showSheet(d *cocos.Director, kind *asset.Kind[*texture.Sheet], name string) (exhibit, error) {
	sheet, err := asset.Load(d.Assets(), kind, name)
	if err != nil {
		return exhibit{}, err
	}
	cards := animationCards(sheet.AnimationNames(), sheet.Animation)
	for _, name := range sheet.Names() {
		frame, err := sheet.Frame(name)
		if err != nil {
			return exhibit{}, err
		}
		cards = append(cards, newCard(name, sprite.NewFromFrame(frame), frame.Size()))
	}
	for _, name := range sheet.SliceNames() {
		// A slice that never shows has no picture.
		if frame, err := sheet.Frame(name); err == nil {
			cards = append(cards, newCard(name, sprite.NewFromFrame(frame), frame.Size()))
		}
	}
	return layOut(cards), nil
}

func showAnimations(d *cocos.Director, name string) (exhibit, error) {
	list, err := texture.LoadAnimations(d.Assets(), name)
	if err != nil {
		return exhibit{}, err
	}
	return layOut(animationCards(list.Names(), list.Animation)), nil
}

func animationCards(names []string, find func(string, ...*texture.Sheet) (texture.Animation, error)) (cards []*node.Node) {
	for _, name := range names {
		animation, err := find(name)
		if err != nil { // its frames are in a sheet that the file does not name
			cards = append(cards, newCard(name+" (no frames)", sprite.New(nil), geom.Size{W: 48, H: 48}))
			continue
		}
		var size geom.Size
		for _, step := range animation.Steps {
			size = size.Rect().Union(step.Frame.Size().Rect()).Size()
		}
		player := sprite.New(nil)
		if len(animation.Steps) > 0 {
			player.SetFrame(animation.Steps[0].Frame)
		}
		player.RunAction(action.RepeatForever(sprite.Animate(animation)))
		cards = append(cards, newCard(name, player, size))
	}
	return cards
}

const captionHeight, gap = 16, 8

func newCard(name string, picture *sprite.Sprite, size geom.Size) *node.Node {
	caption := label.New(name, label.Style{Size: 10, Color: quiet})
	width := max(size.W, caption.ContentSize().W)
	caption.SetPosition(geom.V(width/2, captionHeight/2))
	mat := shape.NewRect(size, card)
	picture.SetFilter(render.FilterNearest)
	whole := node.New()
	whole.SetName(name)
	whole.SetContentSize(geom.Size{W: width, H: size.H + captionHeight})
	whole.AddChild(caption)
	// Playing keeps a frame's pivot as the anchor, so the pivot is what must be put in its place.
	corner := geom.V((width-size.W)/2, captionHeight)
	for _, part := range []*node.Node{&mat.Node, &picture.Node} {
		part.SetPosition(corner.Add(geom.V(part.Anchor().X*size.W, part.Anchor().Y*size.H)))
	}
	whole.AddChild(mat)
	whole.AddChild(picture)
	return whole
}

// layOut puts cards in rows that together have about the shape of the window.
func layOut(cards []*node.Node) exhibit {
	area := 0.0
	for _, c := range cards {
		area += (c.ContentSize().W + gap) * (c.ContentSize().H + gap)
	}
	table, width := node.New(), math.Sqrt(area*1.8)
	var bounds geom.Rect
	var next geom.Vec
	for _, c := range cards {
		if next.X > 0 && next.X+c.ContentSize().W > width {
			next = geom.V(0, bounds.Y-gap)
		}
		c.SetAnchor(geom.V(0, 1))
		c.SetPosition(next)
		table.AddChild(c)
		bounds, next.X = bounds.Union(c.BoundingBox()), next.X+math.Ceil(c.ContentSize().W)+gap
	}
	return exhibit{Noder: table, bounds: bounds}
}
