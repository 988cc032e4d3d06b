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
	// AltGr, which types letters, is reported as Control and Alt.
	shortcut := e.Modifiers.Shortcut() && !e.Modifiers.Has(input.ModAlt)
	switch {
	case f.editCommand(commandOf(e, shortcut)):
	case e.Key == input.KeyArrowUp, e.Key == input.KeyArrowDown:
		used = f.moveByLines(lineStepOf(e.Key), extend) || extend
		f.Repaint()
		return used
	case e.Key == input.KeyPageUp, e.Key == input.KeyPageDown:
		if !ed.multiline || e.Modifiers.Has(input.ModControl) {
			return false
		}
		f.moveByLines(int(pagingOfKey(e.Key).way)*f.options.Lines, extend)
	case e.Key == input.KeyArrowLeft:
		f.moveCaret(leftward, word, extend)
	case e.Key == input.KeyArrowRight:
		f.moveCaret(rightward, word, extend)
	case e.Key == input.KeyHome, e.Key == input.KeyEnd:
		ed.moveTo(f.endOfLine(e.Key == input.KeyEnd, shortcut), extend)
	case e.Key == input.KeyBackspace:
		f.erase(-1, word)
	case e.Key == input.KeyDelete:
		f.erase(1, word)
	case e.Key == input.KeyEscape:
		f.endEditing()
	case isEnter(e.Key) && ed.multiline && !shortcut:
		f.insert("\n")
	case isEnter(e.Key) && !e.Repeat:
		f.endEditing()
		call(f.options.OnSubmit, ed.text)
	}
	f.Repaint()
	return true
}

func lineStepOf(k input.Key) int {
	if k == input.KeyArrowUp {
		return -1
	}
	return 1
}

// commandOf returns the letter of a shortcut as the player's keyboard has it, or "".
func commandOf(e input.KeyEvent, shortcut bool) string {
	shift := e.Modifiers.Has(input.ModShift)
	switch {
	case e.Key == input.KeyInsert && shift:
		return "V"
	case e.Key == input.KeyInsert && shortcut:
		return "C"
	case e.Key == input.KeyDelete && shift:
		return "X"
	case !shortcut:
		return ""
	}
	letter := input.FromKey(e.Key).Label()
	if len(letter) != 1 { // a layout with no Latin letters goes by their places
		letter = e.Key.String()
	}
	if letter == "Z" && shift {
		return "Y"
	}
	return letter
}

func (f *TextField) editCommand(letter string) (known bool) {
	switch letter {
	case "A":
		f.editor.anchor, f.editor.caret = 0, len(f.editor.text)
	case "C", "X":
		f.copySelection(letter == "X")
	case "V":
		f.history.open = false
		f.game.clipboard.paste(f.game.in)
	case "Z":
		f.restore(f.history.undo(f.editor.version()))
	case "Y":
		f.restore(f.history.redo(f.editor.version()))
	default:
		return false
	}
	return true
}

// copyable returns the selected text, unless it is a password's.
func (f *TextField) copyable() string {
	if from, to := f.editor.selection(); !f.options.Password {
		return f.editor.text[from:to]
	}
	return ""
}

func (f *TextField) copySelection(cut bool) {
	text := f.copyable()
	if text == "" {
		return
	}
	f.game.clipboard.write(text)
	if cut {
		f.history.open = false
		f.insert("")
		f.history.open = false
	}
}

// stepCaret is for the pad, which leaves the field when the caret can go no further.
func (f *TextField) stepCaret(toward geom.Vec) bool {
	before := f.editor.caret
	switch {
	case !f.editing:
	case toward.X != 0:
		f.moveCaret(toward, false, false)
	default:
		f.moveByLines(-int(toward.Y), false)
	}
	f.Repaint()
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
	ed := &f.editor
	before := ed.version()
	if ed.anchor == ed.caret {
		ed.moveTo(ed.beside(way, word), true)
	}
	f.replace(before, "")
}
