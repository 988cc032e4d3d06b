package ui

import (
	"cmp"
	"image/color"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
)

// Dialog is a panel over a shade that covers the screen. While it is shown, nothing behind
// it gets presses, hover, the wheel, keys or the pad, and no new press reaches the named
// controls. It has a focus of its own, so the one behind it is back when it closes.
type Dialog struct {
	Widget
	// OnCancel, unless nil, lets Escape, a phone's back button and the pad's east button
	// close the dialog, and is called after they have.
	OnCancel func()

	covered     *Widget // what showed the focus when the dialog opened
	title, text string  // of a message
}

// Choice is a button of a message, which closes it.
type Choice struct {
	Text string
	// Do, unless nil, is called after the message has closed.
	Do func()
}

// NewDialog returns a dialog with content in the middle of its panel. The content is made
// smaller on a screen that it does not fit.
func NewDialog(content node.Noder) *Dialog {
	d := new(Dialog)
	d.initDialog(content, nil)
	return d
}

// NewMessage returns a dialog with a title, some text and a row of buttons, the first of
// which has the focus. Escape does as the last. With no choices there is one, "OK".
func NewMessage(title, text string, choices ...Choice) *Dialog {
	d := new(Dialog)
	if len(choices) == 0 {
		choices = []Choice{{Text: "OK"}}
	}
	buttons := newInnerBox(0, Layout{Gap: geom.V(12, 0)})
	for _, choice := range choices {
		d.OnCancel = func() {
			if choice.Do != nil {
				choice.Do()
			}
		}
		do := d.OnCancel
		button := NewButton(choice.Text, func() {
			d.Close()
			do()
		})
		button.SetName(choice.Text)
		buttons.AddChild(button)
	}
	heading, body := label.New("", label.Style{}), label.New("", label.Style{})
	column := newInnerBox(1, Layout{Gap: geom.V(0, 18)}, heading, body, buttons)
	for part := range column.Descendants() {
		part.AsNode().SetInternal(true)
	}
	d.title, d.text = title, text
	d.initDialog(column, func() {
		style := d.look.textOn(PartPanel, Normal, d.look.Text)
		style.Width, style.Align = 17*style.Size, label.Center
		d.showText(body, d.text, style)
		if !d.look.Pixelated { // a pixel font is crisp only at its own size
			style.Size *= 1.3
		}
		d.showText(heading, d.title, style)
		column.follow()
	})
	return d
}

func (d *Dialog) showText(in *label.Label, text string, style label.Style) {
	in.SetVisible(text != "")
	in.SetStyle(style)
	in.SetText(d.Translate(text))
}

// SetMessage changes the title and the text of a dialog from [NewMessage].
func (d *Dialog) SetMessage(title, text string) {
	d.title, d.text = title, text
	d.Refit()
}

func (d *Dialog) initDialog(content node.Noder, restyle func()) {
	var shade color.Color = color.NRGBA{A: 0xa0}
	panel := newInnerBox(1, Layout{Padding: geom.EvenInsets(24), Panel: true}, content)
	d.initModal(panel, restyle, func() {
		area, size, margin := d.size.Rect(), panel.ContentSize(), d.look.scaled(12)
		d.drawing.plate(PartShade, Normal, area.Inset(-1), 0, shade)
		panel.SetPosition(area.Center())
		panel.SetScale(clamp(min((area.W-2*margin)/size.W, (area.H-2*margin)/size.H), 0.1, 1))
		d.look.snap(&panel.Node)
	})
}

// initModal makes the dialog cover the screen and keep all input, round a panel that paint places.
func (d *Dialog) initModal(panel *Box, restyle, paint func()) {
	d.Init(Behavior{modal: true, Paint: paint, Measure: func() geom.Size {
		if restyle != nil {
			restyle()
		}
		return geom.Size{}
	}})
	d.AddChild(panel)
	panel.OnResize(d.Repaint)
	d.SetLocalZ(math.MaxInt)
	d.SetUnscaledTime(true)
	Pin(d, Pinning{To: AllEdges, UnderNotch: true})

	d.OnPointer(func(*node.PointerEvent) {})
	d.OnText((*node.TextEvent).Consume)
	d.OnKey((*node.KeyEvent).Consume)
	d.OnPad((*node.PadEvent).Consume)
	d.OnDismiss(d.dismiss)
	d.Refit()
}

func (d *Dialog) dismiss() {
	if d.OnCancel != nil {
		d.Close()
		d.OnCancel()
	}
}

// Show puts the dialog over all else in a scene, other dialogs included, and gives it the
// focus. What was being held or typed behind it ends. The opener is the scene or any node in
// it. If that is a widget, or in one, the dialog inherits the widget's theme.
func (d *Dialog) Show(opener node.Noder) {
	must.Have("ui: Dialog.Show", opener != nil, "scene or node")
	s, themed := surroundingsOf(opener.AsNode())
	if s == nil {
		panic("ui: Dialog.Show: the opener is in no scene; pass the scene, or a node that is in it")
	}
	d.Close()
	d.opener = themed
	if themed != nil {
		d.inherit(themed.look)
	}
	cancelPresses(&s.Node)
	walk(&s.Node, func(covered *Widget) bool {
		if covered.engaged {
			if covered.ShowsFocus() && covered.behavior.Engage == nil { // typing is not taken up again
				d.covered = covered
			}
			covered.rest()
		}
		return true
	})
	if d.Parent() == nil { // or else a callback has shown it meanwhile
		s.HUD().AddChild(d)
		d.Focus()
	}
}

// surroundingsOf returns the scene that a node is in, running or not, and the nearest widget
// from the node up, or nil.
func surroundingsOf(n *node.Node) (scene *node.Scene, nearest *Widget) {
	for ; n != nil && scene == nil; n = n.Parent() {
		nearest = cmp.Or(nearest, widgetOf(n))
		if s, ok := n.Self().(node.Scener); ok {
			scene = s.AsScene()
		}
	}
	return scene, nearest
}

// Close takes the dialog out of its scene. It can be shown again.
func (d *Dialog) Close() {
	d.RemoveFromParent()
	if covered := d.covered; covered != nil {
		d.covered = nil
		covered.wake()
	}
}
