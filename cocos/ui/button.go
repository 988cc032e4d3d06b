package ui

import (
	"image/color"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

// Button is a widget that does something when it is clicked: when a press that began on
// it ends on it.
type Button struct {
	Widget
	caption *label.Label
}

// NewButton returns a button with a caption, on a plate of the theme's accent.
func NewButton(text string, onClick func()) *Button {
	b := new(Button)
	b.initPlate(text, Behavior{Activate: onClick})
	return b
}

func (b *Button) initPlate(text string, h Behavior) {
	h.Measure = func() geom.Size { return b.measureCaption(b.look.OnAccent, 96) }
	h.Paint = func() {
		b.fill(b.size.Rect(), b.look.Radius, b.look.accent[b.State()])
		b.placeCaption()
	}
	b.initButton(text, h)
}

// NewLabelButton returns a button that is only its text, as in a title screen's menu.
func NewLabelButton(text string, onClick func()) *Button {
	b := new(Button)
	b.initButton(text, Behavior{
		Activate: onClick,
		Measure:  func() geom.Size { return b.measureCaption(b.look.Text, 0) },
		Paint: func() {
			if state := b.State(); state == Hovered || state == Pressed {
				b.fill(b.size.Rect(), b.look.Radius, b.look.edge)
			}
			b.placeCaption()
		},
	})
	return b
}

// NewImageButton returns a button that shows a picture, and another while it is held.
// With no pressed picture, it darkens the normal one.
func NewImageButton(normal, pressed *texture.Frame, onClick func()) *Button {
	must.Have("ui: NewImageButton", normal != nil, "normal frame")
	b, picture := new(Button), sprite.NewFromFrame(normal)
	picture.SetAnchor(middle)
	b.initButton("", Behavior{
		Activate: onClick,
		Measure: func() geom.Size {
			b.measureCaption(b.look.OnAccent, 0)
			return normal.Size()
		},
		Paint: func() {
			frame, light := normal, 1.0
			switch state := b.State(); {
			case state == Pressed && pressed != nil:
				frame = pressed
			case state == Pressed:
				light = 0.7
			}
			picture.SetFrame(frame)
			picture.SetRGB(light, light, light)
			picture.SetPosition(b.size.Rect().Center())
			if own := normal.Size(); !own.Rect().Empty() {
				picture.SetScaleXY(geom.V(b.size.W/own.W, b.size.H/own.H))
			}
			b.placeCaption()
		},
	})
	picture.SetInternal(true)
	b.drawing.AddChild(picture)
	b.caption.BringToFront()
	return b
}

func (b *Button) initButton(text string, h Behavior) {
	h.Focusable = always
	if h.Activate == nil {
		h.Activate = func() {}
	}
	b.Init(h)
	b.caption = b.addCaption(text)
	b.ActivateOnClick()
	b.Refit()
}

// Text returns the caption.
func (b *Button) Text() string { return b.caption.Text() }

// SetText changes the caption. One too wide for a size that was set is made smaller.
func (b *Button) SetText(text string) {
	if text != b.Text() {
		b.caption.SetText(text)
		b.Refit()
	}
}

func (b *Button) measureCaption(c color.Color, narrowest float64) geom.Size {
	style := b.look.text(c)
	style.Align = label.Center
	b.caption.SetStyle(style)
	text := b.caption.ContentSize()
	return geom.Size{W: max(text.W+2*style.Size, narrowest), H: max(b.look.Height, text.H+style.Size/4)}
}

func (b *Button) placeCaption() {
	at := b.size.Rect().Center()
	if b.pressed {
		at.Y--
	}
	b.caption.SetPosition(at)
	fit(b.caption, b.size.W-b.look.FontSize/2)
}

// fit scales a caption down to a width.
func fit(caption *label.Label, width float64) {
	caption.SetScale(1)
	if caption.ContentSize().W > max(width, 0) {
		caption.SetScale(max(width, 0) / caption.ContentSize().W)
	}
}
