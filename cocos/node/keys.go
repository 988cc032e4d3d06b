package node

import (
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/must"
)

// KeyEvent is a key, as a node sees it. It is valid only until the callback returns.
type KeyEvent struct {
	input.KeyEvent
	consumed bool
}

// Consume keeps a press from the nodes beneath and from the named controls.
func (e *KeyEvent) Consume() { e.consumed = true }

// TextEvent is a typed character. It is valid only until the callback returns.
type TextEvent struct {
	input.Text
	consumed bool
}

// Consume keeps the character from the nodes beneath. Its key is a separate event.
func (e *TextEvent) Consume() { e.consumed = true }

// PadEvent is a button of a gamepad, as a node sees it. It is valid only until the
// callback returns.
type PadEvent struct {
	input.PadEvent
	consumed bool
}

// Consume keeps a press from the nodes beneath and from the named controls.
func (e *PadEvent) Consume() { e.consumed = true }

// OnKey calls f for keys while the node is active and shown, with its input on. A press
// goes from the node drawn on top down to the scene, until one consumes it. Those that
// got the press get its repeats and then one release, which is canceled wherever
// [Node.OnPointer] would get a Cancel.
func (n *Node) OnKey(f func(*KeyEvent)) event.Handle {
	must.Have("node: OnKey", f != nil, "function")
	return n.listens().key.Add(f)
}

// OnText calls f for typed characters, in the order of [Node.OnKey].
func (n *Node) OnText(f func(*TextEvent)) event.Handle {
	must.Have("node: OnText", f != nil, "function")
	return n.listens().text.Add(f)
}

// OnPad is [Node.OnKey] for the buttons of every gamepad, which include the triggers and
// the directions of the sticks.
func (n *Node) OnPad(f func(*PadEvent)) event.Handle {
	must.Have("node: OnPad", f != nil, "function")
	return n.listens().pad.Add(f)
}

func (r *inputRouter) beginButton(e *input.Event) (consumed bool) {
	for _, n := range r.choose(func(_ *Node, l *listener) bool {
		return (e.Kind == input.KindKey && l.key.Len() > 0) || (e.Kind == input.KindPad && l.pad.Len() > 0)
	}) {
		if r.admits(n) {
			if f := r.follows.begin(inputCapture{node: n, press: *e}); r.sendButton(&f, e) {
				return true
			}
		}
	}
	return false
}

func (r *inputRouter) sendButton(f *inputCapture, raw *input.Event) (consumed bool) {
	l := f.node.extra.input
	if raw.Kind == input.KindKey {
		return callBack(r, f, raw, &l.key, &r.keyEvents, KeyEvent{KeyEvent: raw.Key}).consumed
	}
	return callBack(r, f, raw, &l.pad, &r.padEvents, PadEvent{PadEvent: raw.Pad}).consumed
}

func (r *inputRouter) routeText(text input.Text) (consumed bool) {
	e := &r.textEvent
	*e = TextEvent{Text: text}
	for _, n := range r.choose(func(_ *Node, l *listener) bool { return l.text.Len() > 0 }) {
		if !e.consumed && r.admits(n) {
			for call := range n.extra.input.text.All() {
				call(e)
			}
		}
	}
	return e.consumed
}
