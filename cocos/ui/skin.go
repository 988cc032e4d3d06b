package ui

import (
	"cmp"
	"fmt"
	"image/color"
	"maps"

	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/texture"
)

// Part names something that widgets draw, which a [Theme] can give a look. The built-in ones are
// listed with [PartButton], and a widget of your own may make up more.
type Part string

// The parts of the built-in widgets. One that ends in On stands for its fellow while the widget is
// ticked or chosen.
const (
	PartButton        Part = "button"
	PartLabelButton   Part = "labelButton" // also an option of a drop-down
	PartPanel         Part = "panel"
	PartShade         Part = "shade" // covers the screen behind a dialog
	PartFocus         Part = "focus" // the ring, drawn over the place of what has the focus
	PartCheckbox      Part = "checkbox"
	PartCheckboxOn    Part = "checkboxOn"
	PartTick          Part = "tick"
	PartRadio         Part = "radio"
	PartRadioOn       Part = "radioOn"
	PartDot           Part = "dot"
	PartTrack         Part = "track" // of a slider
	PartTrackOn       Part = "trackOn"
	PartKnob          Part = "knob"
	PartProgress      Part = "progress" // behind the bar
	PartBar           Part = "bar"
	PartField         Part = "field"
	PartCaret         Part = "caret"
	PartSelection     Part = "selection" // of text, and of a list's row
	PartToggle        Part = "toggle"
	PartDropdown      Part = "dropdown"
	PartPopup         Part = "popup" // holds the options of a drop-down
	PartArrowLeft     Part = "arrowLeft"
	PartArrowRight    Part = "arrowRight"
	PartArrowDown     Part = "arrowDown"
	PartScrollBar     Part = "scrollBar"
	PartPageDot       Part = "pageDot"
	PartPageDotOn     Part = "pageDotOn"
	PartTab           Part = "tab"
	PartTabOn         Part = "tabOn"
	PartSlot          Part = "slot"
	PartDropTarget    Part = "dropTarget" // over what would take the thing that is dragged
	PartTooltip       Part = "tooltip"
	PartStick         Part = "stick"
	PartStickKnob     Part = "stickKnob"
	PartControlButton Part = "controlButton"
)

var builtInParts = []Part{
	PartButton, PartLabelButton, PartPanel, PartShade, PartFocus, PartCheckbox, PartCheckboxOn, PartTick,
	PartRadio, PartRadioOn, PartDot, PartTrack, PartTrackOn, PartKnob, PartProgress, PartBar, PartField,
	PartCaret, PartSelection, PartToggle, PartDropdown, PartPopup, PartArrowLeft, PartArrowRight,
	PartArrowDown, PartScrollBar, PartPageDot, PartPageDotOn, PartTab, PartTabOn, PartSlot,
	PartDropTarget, PartTooltip, PartStick, PartStickKnob, PartControlButton,
}

// Looks is a part in each state. A state takes what it leaves zero from [Normal], and Pressed first
// from Hovered. A widget whose parts have no look for Disabled is drawn faint instead.
type Looks map[State]Look

// Look is how a part is drawn: as a picture, a flat shape or nothing. With no Frame, Fill, Stroke
// or Hidden it keeps its usual shape.
type Look struct {
	_ grow.Room

	// Frame is stretched over the part, as a nine-patch if it has Borders or its file marks them.
	Frame   *texture.Frame
	Borders geom.Insets
	// Tint multiplies the frame's colours.
	Tint color.Color
	// Fill and Stroke draw a rectangle, behind the frame if there is one. The stroke lies inside
	// it, and is one point wide unless StrokeWidth says otherwise.
	Fill, Stroke        color.Color
	StrokeWidth, Radius float64
	// Hidden draws nothing.
	Hidden bool

	// Size is that of a part that does not stretch, such as a tick or a knob, and the thickness
	// of one that stretches one way. A side of zero is the frame's, or else the usual one.
	Size geom.Size
	// Outset draws the part further out than its place, as a shadow or a ring needs.
	Outset geom.Insets
	// Padding keeps the text or the children from the part's edges. Zero is what the frame's
	// file marks, or else the usual room.
	Padding geom.Insets
	// Text styles the text on the part by its Font, Size, Color, LetterSpacing, Outline and Shadow.
	Text label.Style
	// Sound plays as a widget comes into the state, unless that is by letting go of it.
	Sound *audio.Sound
}

func (l *Look) hasShape() bool { return l.Frame != nil || l.Fill != nil || l.Stroke != nil || l.Hidden }

// over fills the look's gaps from another, but for the sound.
func (l Look) over(base *Look) Look {
	if !l.hasShape() {
		l.Frame, l.Hidden = base.Frame, base.Hidden
	}
	if l.Frame == nil || l.Frame == base.Frame {
		l.Fill, l.Stroke = cmp.Or(l.Fill, base.Fill), cmp.Or(l.Stroke, base.Stroke)
	}
	l.Borders = cmp.Or(l.Borders, base.Borders)
	l.Tint = cmp.Or(l.Tint, base.Tint)
	l.StrokeWidth = cmp.Or(l.StrokeWidth, base.StrokeWidth)
	l.Radius = cmp.Or(l.Radius, base.Radius)
	l.Size = either(l.Size, base.Size)
	l.Outset = cmp.Or(l.Outset, base.Outset)
	l.Padding = cmp.Or(l.Padding, base.Padding)
	l.Text = textOver(l.Text, base.Text)
	return l
}

// textOver returns a base style with the appearance that another gives.
func textOver(s, base label.Style) label.Style {
	base.Font = cmp.Or(s.Font, base.Font)
	base.Size = cmp.Or(s.Size, base.Size)
	base.Color = cmp.Or(s.Color, base.Color)
	base.LetterSpacing = cmp.Or(s.LetterSpacing, base.LetterSpacing)
	if s.Outline.Width != 0 {
		base.Outline = s.Outline
	}
	if s.Shadow.Offset != (geom.Vec{}) {
		base.Shadow = s.Shadow
	}
	return base
}

// partLooks is a part's Looks with their gaps filled.
type partLooks struct {
	in            [Disabled + 1]Look
	marked        [Disabled + 1]bool // the frame's file says what stretches
	looksDisabled bool
}

func resolveLooks(given Looks) *partLooks {
	p := new(partLooks)
	_, p.looksDisabled = given[Disabled]
	for state := Normal; state <= Disabled; state++ {
		base := Normal
		if state == Pressed {
			base = Hovered
		}
		p.in[state] = given[state].over(&p.in[base])
	}
	for state := range p.in {
		if l := &p.in[state]; l.Frame != nil {
			var patch texture.Patch
			patch, p.marked[state] = l.Frame.Patch()
			l.Padding = cmp.Or(l.Padding, patch.Padding)
		}
	}
	return p
}

// checkedParts returns a copy of a theme's parts, and panics on a length that could not be drawn.
func checkedParts(call string, parts map[Part]Looks) map[Part]Looks {
	parts = maps.Clone(parts)
	for part, looks := range parts {
		parts[part] = maps.Clone(looks)
		for _, l := range looks {
			b, o, p, text := l.Borders, l.Outset, l.Padding, l.Text
			must.Finite(call, o.Left, o.Top, o.Right, o.Bottom, p.Left, p.Top, p.Right, p.Bottom)
			must.Finite(call, text.LetterSpacing, text.Shadow.Offset.X, text.Shadow.Offset.Y)
			for _, length := range [...]float64{b.Left, b.Top, b.Right, b.Bottom, l.StrokeWidth, l.Radius, l.Size.W, l.Size.H, text.Size, text.Outline.Width} {
				must.Finite(call, length)
				if length < 0 {
					panic(fmt.Sprintf("%s: the part %q has a length of %v; pass zero or more", call, part, length))
				}
			}
		}
	}
	return parts
}

// LookOf returns the look that the theme gives a part in the widget's state, and whether it gives any.
func (w *Widget) LookOf(part Part) (Look, bool) {
	if l := w.look.of(part, w.State()); l != &noLook {
		return *l, true
	}
	return Look{}, false
}

// DrawPart draws a part as the theme has it in the widget's state, beneath [Widget.Art]. If the
// theme gives it no shape, it reports false, and the behavior's Paint should draw its own.
func (w *Widget) DrawPart(part Part, r geom.Rect) (drawn bool) {
	return w.drawing.part(part, w.State(), r)
}

// noLook is the look of a part that a theme leaves alone.
var noLook Look

func (l *look) of(part Part, state State) *Look {
	if p := l.parts[part]; p != nil {
		return &p.in[state]
	}
	return &noLook
}

// sizeOf returns the size of a part that does not stretch.
func (l *look) sizeOf(part Part, usual geom.Size) geom.Size {
	p := l.of(part, Normal)
	if p.Frame != nil {
		usual = p.Frame.Size()
	}
	return either(p.Size, usual)
}

func (l *look) paddingOf(part Part, state State, usual geom.Insets) geom.Insets {
	return cmp.Or(l.of(part, state).Padding, usual)
}

// textOn returns the style of the text on a part.
func (l *look) textOn(part Part, state State, usual color.Color) label.Style {
	return textOver(l.of(part, state).Text, l.text(usual))
}

// onOrOff returns the part for a widget that is on or off. A skin may have one look for both.
func (l *look) onOrOff(isOn bool, on, off Part) Part {
	if isOn && (l.parts[on] != nil || l.parts[off] == nil) {
		return on
	}
	return off
}
