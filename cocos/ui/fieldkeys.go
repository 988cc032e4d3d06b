package ui

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
)

// editKey reports whether a key was the field's, as all are but those that move the focus.
func (f *TextField) editKey(e input.KeyEvent) (used bool) {
	f.syncVisibility()
	switch {
	case !f.editing:
		return false
	case !e.Pressed || f.method.busy():
		return true
	}
	ed, extend := &f.editor, e.Modifiers.Has(input.ModShift)
	// Words would tell something of a password.
	word := e.Modifiers&(input.ModControl|input.ModAlt) != 0 && !f.options.Password
	switch e.Key {
	case input.KeyArrowUp, input.KeyArrowDown:
		return false
	case input.KeyArrowLeft:
		f.moveCaret(leftward, word, extend)
	case input.KeyArrowRight:
		f.moveCaret(rightward, word, extend)
	case input.KeyHome:
		ed.moveTo(0, extend)
	case input.KeyEnd:
		ed.moveTo(len(ed.text), extend)
	case input.KeyBackspace:
		f.erase(-1, word)
	case input.KeyDelete:
		f.erase(1, word)
	case input.KeyA:
		// AltGr, which types letters, is reported as Control and Alt.
		if e.Modifiers.Shortcut() && !e.Modifiers.Has(input.ModAlt) {
			ed.anchor, ed.caret = 0, len(ed.text)
		}
	case input.KeyEscape:
		f.endEditing()
	case input.KeyEnter, input.KeyNumpadEnter:
		if !e.Repeat {
			f.endEditing()
			call(f.options.OnSubmit, ed.text)
		}
	}
	f.Repaint()
	return true
}

// stepCaret is for the pad, which leaves the field when the caret can go no further.
func (f *TextField) stepCaret(toward geom.Vec) bool {
	before := f.editor.caret
	if f.editing && toward.X != 0 {
		f.moveCaret(toward, false, false)
		f.Repaint()
	}
	return f.editor.caret != before
}

func (f *TextField) moveCaret(toward geom.Vec, word, extend bool) {
	ed, way := &f.editor, int(toward.X)
	if f.runsLeftward() {
		way = -way
	}
	switch from, to := ed.selection(); {
	case from == to || extend:
		ed.moveTo(ed.beside(way, word), extend)
	case way < 0:
		ed.moveTo(from, false)
	default:
		ed.moveTo(to, false)
	}
}

func (f *TextField) erase(way int, word bool) {
	if ed := &f.editor; ed.anchor == ed.caret {
		ed.moveTo(ed.beside(way, word), true)
	}
	f.insert("")
}
