package ui

import (
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/internal/typeset"
	"github.com/gocos/gocos/cocos/node"
)

// TextField is text that the player edits. Editing begins when it is clicked
// or gets the focus, and ends with Enter, Escape, or the focus or a press going elsewhere.
// Meanwhile the keys are its own, and do not reach the named controls.
type TextField struct {
	Widget
	options FieldOptions
	editor  editor
	history history
	// A paste comes as many characters in a tick. After the first, OnChange is owed until the tick ends.
	toldAt                      float64
	owesChange, telling, typing bool
	editing                     bool
	away                        bool   // it was being edited when it was hidden
	refused                     string // the start of a character that did not fit
	// composing is what an input method is putting together at the caret.
	composing      string
	composingCaret int
	method         inputMethod
	view           fieldView
	concealing     event.Handle
}

// FieldOptions describes a text field.
type FieldOptions struct {
	// Placeholder is shown faintly while there is no text.
	Placeholder string
	// MaxLength is the most characters, as a reader counts them: an emoji is one. With zero
	// a field still holds no more than 16 KiB.
	MaxLength int
	// Lines is how many lines are in sight. With more than one, the text wraps and scrolls, Enter
	// breaks the line, and it takes Control and Enter to submit.
	Lines int
	// Password shows a dot for each character, and keeps the text from input methods, recordings and the
	// clipboard.
	Password bool
	// OnChange is called after each edit, though not for each character of a paste, and OnSubmit when Enter ends editing.
	OnChange, OnSubmit func(text string)
}

func (o *FieldOptions) check(call string) {
	must.Count(call+": MaxLength", o.MaxLength)
	must.Count(call+": Lines", o.Lines)
}

func (o *FieldOptions) newEditor() editor {
	return editor{limit: o.MaxLength, multiline: o.Lines > 1, stops: []int{0}}
}

// NewTextField returns an empty field.
func NewTextField(options FieldOptions) *TextField {
	options.check("ui: NewTextField")
	f := &TextField{options: options, editor: options.newEditor()}
	f.Init(Behavior{
		Measure: f.measureField, Paint: f.paintField, OwnFocusRing: true, Focusable: always,
		Engage: f.engageField, Activate: func() { f.setEditing(f.engaged) }, Key: f.editKey, Step: f.stepCaret,
	})
	f.initView()
	f.OnPress(f.point)
	f.OnText(f.typed)
	f.OnWheel(f.wheel)
	f.everyTick(func(float64) {
		f.tellChange()
		f.syncVisibility()
	})
	f.Refit()
	return f
}

// Options returns what the field was made with, or last given.
func (f *TextField) Options() FieldOptions { return f.options }

// SetOptions changes the placeholder, the limit and the rest, and cuts the text to fit.
func (f *TextField) SetOptions(options FieldOptions) {
	options.check("ui: TextField.SetOptions")
	before, wasPassword := f.editor.version(), f.options.Password
	f.options, f.editor = options, options.newEditor()
	f.editor.set(before.text)
	if f.editor.text != before.text || options.Password != wasPassword {
		f.history = history{}
	}
	f.syncConcealment()
	f.SetSelection(before.anchor, before.caret)
	f.Refit()
}

// Text returns the text, without what an input method is still composing.
func (f *TextField) Text() string { return f.editor.text }

// SetText sets the text, cut to the limit, and puts the caret after it. In a field of one line,
// line breaks become spaces. Bytes that are not UTF-8 become U+FFFD. A new text cannot be undone.
func (f *TextField) SetText(text string) {
	f.composing, f.refused = "", ""
	if text != f.editor.text && !f.telling { // OnChange may tidy what was typed
		f.history = history{}
	}
	f.editor.set(text)
	if f.telling {
		f.history.after = f.editor.version()
	}
	f.Repaint()
}

// Selection returns the byte offsets of the selected text, which are both the caret's if
// there is none.
func (f *TextField) Selection() (from, to int) { return f.editor.selection() }

// SetSelection selects the whole characters nearest two byte offsets, with the caret at to.
func (f *TextField) SetSelection(from, to int) {
	f.editor.moveTo(from, false)
	f.editor.moveTo(to, true)
	f.Repaint()
}

// Editing reports whether what is typed goes into the field.
func (f *TextField) Editing() bool { return f.editing }

// Composition returns what an input method is composing, which is shown underlined.
func (f *TextField) Composition() string { return f.composing }

// syncVisibility stops editing while the field is hidden, which puts an on-screen keyboard
// away, and goes on when it is shown.
func (f *TextField) syncVisibility() {
	if (f.editing || f.away) && usable(&f.Node, nil) != f.editing {
		hidden := f.editing
		f.setEditing(!hidden)
		f.away = hidden && f.engaged
	}
}

func (f *TextField) engageField(on bool) {
	f.setEditing(on)
	f.syncConcealment()
}

func (f *TextField) syncConcealment() {
	f.concealing.Cancel()
	if f.engaged && f.options.Password {
		f.concealing = f.Scene().Services().Input.Conceal()
	}
}

func (f *TextField) setEditing(editing bool) {
	f.away = false
	if editing == f.editing {
		return
	}
	f.editing = editing
	defer f.tellChange()
	if editing {
		f.method.start(f)
	} else {
		f.method.stop()
	}
	if f.composing != "" {
		f.insert(f.composing) // what the player saw stays
	}
	f.Repaint()
}

func (f *TextField) endEditing() {
	f.setEditing(false)
	if f.ringHidden && !f.givenByGame {
		f.Blur()
	}
}

func (f *TextField) insert(text string) { f.replace(f.editor.version(), text) }

// replace puts a text in place of the selection. Undoing that goes back to a version.
func (f *TextField) replace(before version, text string) {
	f.composing, f.refused = "", ""
	f.editor.replace(text)
	if f.Running() {
		f.deferRefit() // a paste comes a character at a time
	} else {
		f.Repaint()
	}
	if f.editor.text != before.text {
		f.history.note(before, f.editor.version(), text, f.game.in.Time())
		f.owesChange = true
		if !f.typing || f.toldAt != f.game.in.Time() {
			f.tellChange()
		}
	}
}

func (f *TextField) tellChange() {
	if !f.owesChange {
		return
	}
	f.owesChange, f.telling, f.toldAt = false, true, f.game.in.Time()
	defer func() { f.telling = false }()
	call(f.options.OnChange, f.editor.text)
}

func (f *TextField) restore(v version) {
	f.owesChange = f.owesChange || v.text != f.editor.text
	f.editor.restore(v)
	f.tellChange()
}

func (f *TextField) typed(e *node.TextEvent) {
	f.syncVisibility()
	if !f.editing {
		return
	}
	e.Consume()
	// An emoji comes as several runes. If there was no room for the first, the rest must not
	// join the character before.
	const longestEmoji = 64
	refused, before := f.refused+string(e.Rune), f.editor.text
	if f.refused == "" || len(refused) > longestEmoji || len(typeset.Boundaries(nil, refused)) > 2 {
		refused = string(e.Rune)
		f.typing = true
		f.insert(refused)
		f.typing = false
		if f.editor.text != before {
			return
		}
	}
	f.refused = refused
}

func (f *TextField) point(e *node.PointerEvent) {
	if e.Phase == input.Down {
		f.view.byWord = f.editing && f.game.isSecondClick(e.Pointer)
	}
	// A finger that goes on to scroll must not bring up the keyboard.
	selecting := goesOn(e) && (f.view.selecting || f.dragsAcross(e))
	f.pressed = goesOn(e)
	if selecting || e.Phase == input.Up && e.Inside {
		if !f.focused {
			f.takeFocus(false, true)
		}
		f.setEditing(f.engaged)
		if f.composing != "" {
			f.insert(f.composing)
		}
		extend := f.view.selecting || f.Running() && f.Scene().Services().Input.Modifiers().Has(input.ModShift)
		switch offset := f.offsetAt(e.Local); {
		case !f.view.byWord:
			f.editor.moveTo(offset, extend)
		case f.options.Password: // words would tell something of it
			f.editor.anchor, f.editor.caret = 0, len(f.editor.text)
		default:
			f.editor.selectWord(f.characterAt(e.Local, offset))
		}
		e.TakeOver()
	}
	f.view.selecting = selecting
	f.Repaint()
}
