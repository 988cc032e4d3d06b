package cocostest

import (
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/message/device"
)

// Send queues any events, and runs one tick that delivers them all.
func (g *Game) Send(events ...input.Event) {
	for _, e := range events {
		g.director.Input().Send(e)
	}
	g.Tick()
}

// PressKey holds a key down, and runs a tick.
func (g *Game) PressKey(k input.Key) { g.Send(key(k, true)) }

// ReleaseKey lets a key go, and runs a tick.
func (g *Game) ReleaseKey(k input.Key) { g.Send(key(k, false)) }

// TapKey presses keys in order in one tick, and lets them go backwards in the next:
//
//	g.TapKey(input.KeyShiftLeft, input.KeyTab)
func (g *Game) TapKey(keys ...input.Key) {
	for _, k := range keys {
		g.director.Input().Send(key(k, true))
	}
	g.Tick()
	for _, k := range slices.Backward(keys) {
		g.director.Input().Send(key(k, false))
	}
	g.Tick()
}

// Type sends the characters of a text in one tick. It presses no keys, so use
// [Game.TapKey] for Enter, Tab and Backspace.
func (g *Game) Type(text string) {
	for _, r := range text {
		g.director.Input().Send(input.Event{Kind: input.KindText, Text: input.Text{Rune: r}})
	}
	g.Tick()
}

// Compose sets what an input method is putting together, and runs a tick. [Game.Type]
// then commits a text in its place.
func (g *Game) Compose(text string) {
	g.Send(input.Event{Kind: input.KindComposition, Composition: input.Composition{Text: text, Caret: len(text)}})
}

// LoseFocus takes the window's focus away, which cancels the keys and pointers that are
// held, and runs a tick.
func (g *Game) LoseFocus() { g.Send(input.Event{Kind: input.KindFocusLost}) }

// ConnectPad plugs a pad in, and runs a tick. Using a pad plugs it in too, with no name.
func (g *Game) ConnectPad(pad int, name string) {
	g.Send(input.Event{Kind: input.KindLink, Link: input.PadLink{Pad: pad, Name: name, Connected: true}})
}

// DisconnectPad pulls a pad out, and runs a tick.
func (g *Game) DisconnectPad(pad int) {
	g.Send(input.Event{Kind: input.KindLink, Link: input.PadLink{Pad: pad}})
}

// PressPad holds a pad's button down, and runs a tick. Pads are numbered from 0.
func (g *Game) PressPad(pad int, b input.PadButton) { g.Send(padButton(pad, b, true)) }

// ReleasePad lets a pad's button go, and runs a tick.
func (g *Game) ReleasePad(pad int, b input.PadButton) { g.Send(padButton(pad, b, false)) }

// TapPad is [Game.PressPad] and then [Game.ReleasePad].
func (g *Game) TapPad(pad int, b input.PadButton) {
	g.PressPad(pad, b)
	g.ReleasePad(pad, b)
}

// MoveAnalog puts a stick or trigger at a value, as in [input.PadMotion], and runs a tick.
func (g *Game) MoveAnalog(pad int, a input.Analog, value geom.Vec) {
	g.Send(input.Event{Kind: input.KindMotion, Motion: input.PadMotion{Pad: pad, Analog: a, Value: value}})
}

// PressDevice posts a press of a device's button on the bus, and runs a tick.
func (g *Game) PressDevice(name string, button int) { g.postButton(name, button, true) }

// ReleaseDevice posts a release of a device's button on the bus, and runs a tick.
func (g *Game) ReleaseDevice(name string, button int) { g.postButton(name, button, false) }

func (g *Game) postButton(name string, button int, pressed bool) {
	bus := g.director.Bus()
	b := device.Button{Source: device.Source{Name: name, Time: bus.Now()}, Button: button, Pressed: pressed}
	if err := device.Buttons.Post(bus, b); err != nil {
		g.tb.Fatal(err)
	}
	g.Tick()
}

func key(k input.Key, pressed bool) input.Event {
	return input.Event{Kind: input.KindKey, Key: input.KeyEvent{Key: k, Pressed: pressed}}
}

func padButton(pad int, b input.PadButton, pressed bool) input.Event {
	return input.Event{Kind: input.KindPad, Pad: input.PadEvent{Pad: pad, Button: b, Pressed: pressed}}
}
