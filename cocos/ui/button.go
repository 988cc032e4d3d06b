package ui

import (
	"image/color"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

// Button is a widget that does something when it is clicked.
type Button struct{ node.Node }

// NewButton returns a button with a caption, anchored in its middle. onClick may be nil.
func NewButton(text string, onClick func()) *Button {
	caption := label.New(text, label.Style{Size: 20})
	size := geom.Size{W: max(caption.ContentSize().W+40, 96), H: 44}
	plate := shape.NewRect(size, color.NRGBA{0x3b, 0x6c, 0xf0, 0xff})
	caption.SetPosition(size.Rect().Center())
	plate.AddChild(caption)
	return newButton(plate, onClick, func(down bool) {
		if plate.SetOpacity(1); down {
			plate.SetOpacity(0.7)
		}
	})
}

// NewImageButton returns a button that shows a picture, and another while it is held.
func NewImageButton(normal, pressed *texture.Frame, onClick func()) *Button {
	picture := sprite.NewFromFrame(normal)
	picture.SetAnchor(geom.Vec{})
	return newButton(picture, onClick, func(down bool) {
		if picture.SetFrame(normal); down && pressed != nil {
			picture.SetFrame(pressed)
		}
	})
}

func newButton(face node.Noder, onClick func(), show func(down bool)) *Button {
	b := new(Button)
	b.SetAnchor(geom.V(0.5, 0.5))
	b.SetContentSize(face.AsNode().ContentSize())
	b.AddChild(face)
	b.OnPointer(func(e *node.PointerEvent) {
		show(e.Inside && (e.Phase == input.Down || e.Phase == input.Move))
		if e.Phase == input.Up && e.Inside && onClick != nil {
			onClick()
		}
	})
	return b
}
