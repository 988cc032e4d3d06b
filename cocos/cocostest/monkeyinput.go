package cocostest

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

// held is a pointer of the monkey's.
type held struct {
	at           geom.Vec
	down, steady bool
}

func (m *monkey) holdKey() {
	k := pick(m, input.KeyArrowLeft, input.KeyArrowRight, input.KeyArrowUp, input.KeyArrowDown, input.KeySpace,
		input.KeyW, input.KeyA, input.KeyS, input.KeyD, input.KeyEnter)
	switch {
	case m.chance(0.15):
		k = pick(m, input.KeyTab, input.KeyEscape, input.KeyBackspace, input.KeyShiftLeft, input.KeyControlLeft)
	case m.chance(0.25):
		k = input.Key(m.random.IntN(int(ebiten.KeyMax) + 1))
	}
	m.Input().Send(key(k, true))
	m.later(2, func() { m.Input().Send(key(k, false)) })
}

func (m *monkey) holdMouse() {
	button := input.MouseLeft
	if m.chance(0.2) {
		button = pick(m, input.MouseRight, input.MouseMiddle, input.MouseBack, input.MouseForward)
	}
	m.holdPointer(input.Mouse, button)
}

func (m *monkey) holdFinger() { m.holdPointer(1+m.random.IntN(len(m.pointers)-1), input.MouseLeft) }

func (m *monkey) holdPointer(id int, button input.MouseButton) {
	p := &m.pointers[id]
	if p.down {
		return
	}
	send := func(phase input.Phase) {
		e := pointer(phase, id, p.at)
		e.Pointer.Button = button
		m.Input().Send(e)
	}
	*p = held{at: m.aim(), down: true, steady: m.chance(0.6)}
	send(input.Down)
	m.later(1.5, func() {
		p.down = false
		if m.chance(0.05) {
			send(input.Cancel)
		} else {
			send(input.Up)
		}
	})
}

func (m *monkey) movePointers() {
	for id := range m.pointers {
		if p := &m.pointers[id]; (p.down && !p.steady) || (!p.down && id == input.Mouse) {
			p.at = p.at.Add(m.offset(m.VisibleSize().W / 12))
			m.Input().Send(pointer(input.Move, id, p.at))
		}
	}
}

func (m *monkey) offset(most float64) geom.Vec {
	return geom.V(m.between(-most, most), m.between(-most, most))
}

// aim returns a point of the screen, which is usually on a node.
func (m *monkey) aim() geom.Vec {
	at := m.VisibleRect().At(m.between(-0.02, 1.02), m.between(-0.02, 1.02))
	scene := m.RunningScene()
	if scene == nil || m.chance(0.3) {
		return at
	}
	// Going down by chance finds a lone button as often as one of a thousand sprites.
	n, inHUD := scene.AsNode(), false
	for n.ChildCount() > 0 && (n == scene.AsNode() || n.ContentSize().Rect().Empty() || m.chance(0.8)) {
		n = nthChild(n, m.random.IntN(n.ChildCount()))
		inHUD = inHUD || node.IsHUD(n)
	}
	on := n.ConvertToWorldSpace(n.ContentSize().Rect().At(m.random.Float64(), m.random.Float64()))
	if !inHUD {
		on = scene.Camera().WorldToScreen(on)
	}
	if m.VisibleRect().Contains(on) {
		return on
	}
	return at
}

func nthChild(parent *node.Node, index int) *node.Node {
	for child := range parent.Children() {
		index--
		if index < 0 {
			return child.AsNode()
		}
	}
	return parent
}

func (m *monkey) scroll() {
	notches := m.offset(4)
	if m.chance(0.5) {
		notches = geom.V(0, math.Round(notches.Y))
	}
	m.Input().Send(input.Event{Kind: input.KindWheel, Wheel: input.Wheel{Position: m.aim(), Delta: notches}})
}

func (m *monkey) pad() int { return pick(m, 0, 0, 0, 1) }

func (m *monkey) holdPad() {
	pad, b := m.pad(), input.PadButton(m.random.IntN(int(input.PadHome)+1))
	m.Input().Send(padButton(pad, b, true))
	m.later(2, func() { m.Input().Send(padButton(pad, b, false)) })
}

func (m *monkey) pushAnalog() {
	e := input.Event{Kind: input.KindMotion, Motion: input.PadMotion{Pad: m.pad(), Value: m.offset(1)}}
	e.Motion.Analog = pick(m, input.LeftStick, input.LeftStick, input.RightStick, input.LeftTrigger, input.RightTrigger)
	if e.Motion.Analog == input.LeftTrigger || e.Motion.Analog == input.RightTrigger {
		e.Motion.Value = geom.V(m.random.Float64(), 0)
	}
	m.Input().Send(e)
	e.Motion.Value = geom.Vec{}
	m.later(3, func() { m.Input().Send(e) })
}

func (m *monkey) plugPad() {
	m.Input().Send(input.Event{Kind: input.KindLink, Link: input.PadLink{Pad: m.pad(), Name: "Monkey pad", Connected: m.chance(0.5)}})
}

func (m *monkey) typeText() {
	text := pick(m, "a", "Z", "7", " ", "-0.5", "two words", "é", "e\u0301", "ß", "Ж", "שלום", "مرحبا", "日本", "👍🏽", "\u200d", "%s<\\\"")
	if m.chance(0.1) {
		m.Input().Send(input.Event{Kind: input.KindComposition, Composition: input.Composition{Text: text, Caret: len(text)}})
		m.later(2, func() { m.Input().Send(input.Event{Kind: input.KindComposition}) })
		return
	}
	for _, r := range text {
		m.Input().Send(input.Event{Kind: input.KindText, Text: input.Text{Rune: r}})
	}
}
