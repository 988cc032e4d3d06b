package game

import (
	"slices"

	"github.com/gocos/gocos/cocos/input"
)

// controls is what the player can do in a level.
type controls struct{ walk, jump, rewind *input.Control }

func newControls(in *input.State) controls {
	return controls{in.Control("walk"), in.Control("jump"), in.Control("rewind")}
}

// bindDefaults binds first the key and the button that the settings show, and then spares.
func (c controls) bindDefaults() {
	for _, control := range c.all() {
		control.SetBindings()
	}
	key, pad := input.FromKey, input.FromPad
	c.walk.BindAxis(key(input.KeyArrowLeft), key(input.KeyArrowRight)).BindAxis(pad(input.PadLeft), pad(input.PadRight))
	c.walk.BindAxis(key(input.KeyA), key(input.KeyD)).BindAxis(pad(input.PadLeftStickLeft), pad(input.PadLeftStickRight))
	c.jump.Bind(key(input.KeySpace), pad(input.PadSouth), key(input.KeyArrowUp), key(input.KeyW))
	c.rewind.Bind(key(input.KeyR), pad(input.PadWest), pad(input.PadRightTrigger))
}

func (c controls) all() []*input.Control { return []*input.Control{c.walk, c.jump, c.rewind} }

// move is one thing that the player can choose a key and a button for.
type move struct {
	name      string
	control   *input.Control
	direction input.Direction
}

func (c controls) moves() []move {
	return []move{
		{"Left", c.walk, input.Leftward},
		{"Right", c.walk, input.Rightward},
		{"Jump", c.jump, input.NoDirection},
		{"Rewind", c.rewind, input.NoDirection},
	}
}

// source returns the move's chief key or button.
func (m move) source(means input.Means) input.Source {
	for _, b := range m.control.Bindings() {
		if b.Direction == m.direction && b.Source.Means() == means {
			return b.Source
		}
	}
	return input.Source{}
}

// playable reports whether each move has a key and a button. A save may say anything.
func (c controls) playable() bool {
	return !slices.ContainsFunc(c.moves(), func(m move) bool {
		return !bindable(m.source(input.ByKey), input.ByKey) || !bindable(m.source(input.ByPad), input.ByPad)
	})
}

func bindable(s input.Source, means input.Means) bool {
	return s.Means() == means && s != input.FromKey(pauseKey) && s != input.FromPad(pauseButton)
}

// rebind makes a source the chief one of a move. A move whose chief source that was gets
// the old one in exchange, so none is left without.
func (c controls) rebind(m move, to input.Source) {
	old, moves := m.source(to.Means()), c.moves()
	if old == to {
		return
	}
	loser := slices.IndexFunc(moves, func(other move) bool { return other.source(to.Means()) == to })
	for _, control := range c.all() {
		control.SetBindings(slices.DeleteFunc(control.Bindings(), func(b input.Binding) bool {
			return b.Source == old || b.Source == to
		})...)
	}
	m.prefer(to)
	if loser >= 0 {
		moves[loser].prefer(old)
	}
}

func (m move) prefer(s input.Source) {
	m.control.SetBindings(slices.Insert(m.control.Bindings(), 0, input.Binding{Source: s, Direction: m.direction})...)
}
