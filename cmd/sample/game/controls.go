package game

import (
	"slices"

	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/ui"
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

// moves lists what the player can choose a key and a button for.
func (c controls) moves() []ui.Command {
	return []ui.Command{
		{Name: "Left", Control: c.walk, Direction: input.Leftward},
		{Name: "Right", Control: c.walk, Direction: input.Rightward},
		{Name: "Jump", Control: c.jump},
		{Name: "Rewind", Control: c.rewind},
	}
}

// playable reports whether each move has a key and a button. A save may say anything.
func (c controls) playable() bool {
	unusable := func(s input.Source) bool { return s.Means() == input.NoMeans || slices.Contains(pauseSources, s) }
	return !slices.ContainsFunc(c.moves(), func(m ui.Command) bool { return unusable(m.Key()) || unusable(m.PadButton()) })
}
