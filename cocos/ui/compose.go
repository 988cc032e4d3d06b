package ui

import (
	"image"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
)

// inputMethod joins a text field to the system's input method. It sends what that does
// through the game's input, so that tests and recordings come in by the same door.
type inputMethod struct {
	field    *TextField
	composer textinput.Composer
	handles  [2]event.Handle
	unguard  func()
	in       *input.State
	toPixels geom.Affine

	// before and after are the text round the caret, as the system has it.
	before, after string
	sent          input.Composition
	// live says that a session is open. A browser opens none until the next click or key.
	live bool
	// committed and passedOn are of the latest poll. The second says that the key which
	// committed is the field's too.
	committed, passedOn bool
	failed              bool
	// busyAt is the time of the last tick in which something was being composed.
	busyAt float64
}

func (m *inputMethod) start(f *TextField) {
	*m = inputMethod{field: f, in: f.Scene().Services().Input, busyAt: -1}
	m.composer = textinput.Composer{OnNewSession: m.session, OnComposition: m.composed, OnCommit: m.commit, OnEndByUser: m.dismissed}
	m.handles = [...]event.Handle{m.in.Observe(m.observe), m.in.SetInputMethod(m.poll)}
	m.unguard = m.listenToPage()
}

func (m *inputMethod) stop() {
	for _, h := range m.handles {
		h.Cancel()
	}
	m.unguard()
	m.field.game.clipboard.forgetPaste()
	m.composer.OnComposition = nil
	m.composer.Cancel()
}

// busy reports whether this tick's keys were the input method's. The Backspace that ends
// a composition must not go on to the text, nor one that a browser has acted on count twice.
func (m *inputMethod) busy() bool {
	return m.field.composing != "" || m.busyAt == m.in.Time() && !m.passedOn
}

func (m *inputMethod) observe(e input.Event) {
	if e.Kind != input.KindComposition {
		return
	}
	f, c := m.field, e.Composition
	deletes := c.Before > 0 || c.After > 0
	if f.composing != "" || c.Text != "" || deletes {
		m.busyAt = m.in.Time()
	}
	if deletes {
		// The system knows nothing of a selection, which is what the player means to delete.
		if from, to := f.editor.selection(); from == to {
			f.SetSelection(from-max(c.Before, 0), to+max(c.After, 0))
		}
		f.insert("")
	}
	f.composing = f.editor.fitting(c.Text)
	f.composingCaret = min(max(c.Caret, 0), len(f.composing))
	f.Repaint()
}

// poll reports whether it has dealt with this tick's typing.
func (m *inputMethod) poll(toPixels geom.Affine) bool {
	m.field.game.clipboard.poll(m.in)
	if m.failed {
		return false
	}
	wasLive := m.live
	m.toPixels, m.committed, m.passedOn = toPixels, false, false
	before, after := m.field.surroundings()
	if !wasLive {
		m.before, m.after = before, after
	}
	// Starting again loses what is waiting, so that is taken first.
	dropped := m.sent.Text != "" && m.field.composing == ""
	_, err := m.composer.Update()
	if err == nil && !m.committed && (dropped || m.sent.Text == "" && (before != m.before || after != m.after)) {
		m.before, m.after = before, after
		m.composer.Cancel()
		_, err = m.composer.Update()
	}
	m.failed = err != nil
	if m.failed {
		m.field.Scene().Services().Logger.Warn("the input method does not work, so a text field takes only plain typing", "error", err)
	}
	return m.committed || wasLive && !m.failed
}

func (m *inputMethod) session() *textinput.SessionOptions {
	m.live = false // until it reports its composition
	r := m.toPixels.Bounds(m.field.view.caret.WorldBoundingBox())
	return &textinput.SessionOptions{
		CaretBounds:     image.Rect(int(r.X), int(r.Y), int(r.X+r.W), int(r.Y+r.H)),
		TextBeforeCaret: m.before, TextAfterCaret: m.after,
	}
}

func (m *inputMethod) send(c input.Composition) {
	if c != m.sent {
		m.in.Send(input.Event{Kind: input.KindComposition, Composition: c})
		m.sent = input.Composition{Text: c.Text, Caret: c.Caret}
	}
}

func (m *inputMethod) composed(c *textinput.Composition) {
	m.live = true
	_, caret := c.SelectionRangeInBytes()
	m.send(input.Composition{Text: c.Text(), Caret: caret})
}

func (m *inputMethod) commit(c *textinput.Commit) {
	before, after := c.SurroundingText()
	m.passedOn = c.HasPassthroughKey()
	m.send(input.Composition{Before: len(m.before) - len(before), After: len(m.after) - len(after)})
	sendTyping(m.in, c.Text())
	m.before, m.after, m.committed = strings.ToValidUTF8(before+c.Text(), ""), strings.ToValidUTF8(after, ""), true
}

// dismissed ends editing as Escape does, when the player puts an on-screen keyboard away.
// It waits for the text that came with that to arrive.
func (m *inputMethod) dismissed() {
	m.handles[1].Cancel()
	m.handles[1] = m.in.OnTick(m.field.endEditing)
	m.committed = true
}

// surroundings returns the text before and after the selection, for an input method.
func (f *TextField) surroundings() (before, after string) {
	if f.options.Password {
		return "", ""
	}
	from, to := f.editor.selection()
	return f.editor.text[:from], f.editor.text[to:]
}

// sendTyping sends a text as if it were typed.
func sendTyping(in *input.State, text string) {
	for _, r := range strings.ReplaceAll(text[:min(len(text), 2*maxFieldBytes)], "\r\n", "\n") {
		switch {
		case isLineBreak(r):
			r = lineSeparator
		case r == '\t':
			r = ' '
		case unicode.IsControl(r):
			continue
		}
		in.Send(input.Event{Kind: input.KindText, Text: input.Text{Rune: r}})
	}
}
