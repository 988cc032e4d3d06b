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
	caption *caption
}

// NewButton returns a button with a caption, on a plate of the theme's accent.
func NewButton(text string, onClick func()) *Button {
	b := new(Button)
	b.initButton(text, Behavior{
		Activate: onClick,
		Measure:  func() geom.Size { return b.measureCaption(PartButton, b.look.OnAccent, b.look.scaled(96)) },
		Paint: func() {
			b.plate(PartButton, b.AccentShade())
			b.placeCaption(PartButton, b.look.OnAccent)
		},
	})
	return b
}

// NewLabelButton returns a button that is only its text, as in a title screen's menu.
func NewLabelButton(text string, onClick func()) *Button {
	b := new(Button)
	b.initButton(text, Behavior{
		Activate: onClick,
		Measure:  func() geom.Size { return b.measureCaption(PartLabelButton, b.look.Text, 0) },
		Paint: func() {
			b.plate(PartLabelButton, b.hoverShade())
			b.placeCaption(PartLabelButton, b.look.Text)
		},
	})
	return b
}

// hoverShade returns the colour behind a button that has no plate, which is mostly nil.
func (b *Button) hoverShade() color.Color {
	if state := b.State(); state == Hovered || state == Pressed {
		return b.look.edge
	}
	return nil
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
			b.placeCaption("", b.look.OnAccent)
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
	measure := h.Measure
	h.Measure = func() geom.Size {
		b.caption.reformat()
		return measure()
	}
	b.Init(h)
	b.caption = b.addCaption(text)
	b.caption.align = label.Center
	b.ActivateOnClick()
	b.Refit()
}

// Text returns the caption as it was given, before translation.
func (b *Button) Text() string { return b.caption.source }

// SetText changes the caption. One too wide for a size that was set is made smaller.
func (b *Button) SetText(text string) {
	if b.caption.setSource(text) {
		b.Refit()
	}
}

// SetFunc gives the button a caption with arguments, as [Text.SetFunc] does a text. It returns b.
func (b *Button) SetFunc(format func() string) *Button {
	must.Have("ui: Button.SetFunc", format != nil, "function")
	b.caption.source, b.caption.format = "", format
	b.Refit()
	return b
}

func (b *Button) measureCaption(part Part, usual color.Color, narrowest float64) geom.Size {
	padding := b.look.paddingOf(part, Normal, sideInsets(b.look.FontSize, b.look.FontSize/8))
	size := padded(b.caption.style(part, Normal, usual), padding)
	return geom.Size{W: max(size.W, narrowest), H: max(size.H, b.look.Height)}
}

func (b *Button) placeCaption(part Part, usual color.Color) {
	state := b.State()
	padding := b.look.paddingOf(part, state, sideInsets(b.look.FontSize/4, 0))
	area := inset(b.size.Rect(), padding)
	at := area.Center()
	if b.pressed && b.look.of(part, Pressed).Padding == b.look.of(part, Normal).Padding {
		at.Y-- // unless the skin moves it
	}
	b.caption.style(part, state, usual)
	b.caption.putAt(at, area.W+0.01)
}
