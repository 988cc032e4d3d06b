package ui

import (
	"slices"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
)

// Command is something that the player can choose a key and a pad button for: a control, or one
// direction of it.
type Command struct {
	// Name is what the player reads. It is translated.
	Name      string
	Control   *input.Control
	Direction input.Direction
}

// Key returns the first key or mouse button that the command is bound to, or the zero Source.
func (c Command) Key() input.Source { return c.first(false) }

// PadButton returns the first button of a pad that the command is bound to, or the zero Source.
func (c Command) PadButton() input.Source { return c.first(true) }

func (c Command) first(onPad bool) input.Source {
	for binding := range c.Control.All() {
		if binding.Direction == c.Direction && isOf(binding.Source, onPad) {
			return binding.Source
		}
	}
	return input.Source{}
}

func isOf(s input.Source, pad bool) bool {
	if pad {
		return s.Means() == input.ByPad
	}
	return s.Means() == input.ByKey || s.Means() == input.ByMouse
}

// RebindOptions describes a [Rebinder].
type RebindOptions struct {
	_ grow.Room

	// Reserved holds what cannot be chosen, and cancels instead, as Escape always does.
	Reserved []input.Source
	// OnChange, unless nil, is called after each choice: the time to save the bindings.
	OnChange func(Rebinding)
}

// Rebinding is a choice that the player has made.
type Rebinding struct {
	Command Command
	Source  input.Source
	// Swapped is the command that had the source and now has the first one's old source, or nil.
	Swapped *Command
}

// Rebinder is rows that each show a command, its key or mouse button, and its pad button: the first
// of each that it is bound to. A click on one waits for the press that is to take its place. If a
// command on the same page had that, the two swap, and the player is told.
type Rebinder struct{ Box }

// The texts that a Rebinder shows, which cocos strings lists too.
const (
	askForKey    = "Press a key or a mouse button."
	askForButton = "Press a pad button."
	toldSwap     = "Swapped: {name} is now {key}."
	toldTaken    = "Taken from {name}."
	padName      = "Pad {button}"
	unbound      = "None"
)

// A player with only a pad can cancel no other way, as every button is a choice.
const rebindTimeout = 8 // seconds

// NewRebindRow returns the row of one command, to put among others on a page.
func NewRebindRow(command Command, options RebindOptions) *Rebinder {
	return NewRebindPage([]Command{command}, options)
}

// NewRebindPage returns the rows of some commands, in columns.
func NewRebindPage(commands []Command, options RebindOptions) *Rebinder {
	r := new(Rebinder)
	options.Reserved = append(slices.Clone(options.Reserved), input.FromKey(input.KeyEscape))
	for _, command := range commands {
		must.Have("ui: NewRebindPage", command.Control != nil, "control")
		for _, cell := range []node.Noder{NewText(command.Name), newBindingButton(command, false, &options), newBindingButton(command, true, &options)} {
			cell.AsNode().SetInternal(true)
			r.Node.AddChild(cell)
		}
	}
	r.scalesLayout = true
	r.initBox(3, Layout{Gap: geom.V(12, 8), Align: Stretch})
	return r
}

// bindingButton shows a command's first source on the pad, or on the keyboard and mouse.
type bindingButton struct {
	Button
	command Command
	pad     bool
	options *RebindOptions
	shown   input.Source
}

func newBindingButton(command Command, pad bool, options *RebindOptions) *Button {
	b := &bindingButton{command: command, pad: pad, options: options}
	b.initButton("", Behavior{
		binding:  b,
		Activate: b.capture,
		Measure: func() geom.Size {
			b.shown = b.source()
			b.caption.source = b.nameOf(b.shown)
			return b.measureCaption(PartButton, b.look.OnAccent, 8*b.look.FontSize)
		},
		Paint: func() {
			b.plate(PartButton, b.AccentShade())
			b.placeCaption(PartButton, b.look.OnAccent)
		},
	})
	b.SetName(command.Name + " key")
	if pad {
		b.SetName(command.Name + " pad button")
	}
	b.everyTick(func(float64) { b.follow() }) // the game may reset the bindings
	return &b.Button
}

func (b *bindingButton) follow() {
	if b.source() != b.shown {
		b.Refit()
	}
}

func (b *bindingButton) takes(s input.Source) bool { return isOf(s, b.pad) }

func (b *bindingButton) source() input.Source { return b.command.first(b.pad) }

func (b *bindingButton) nameOf(s input.Source) string {
	name := b.Translate(s.Label())
	switch s.Means() {
	case input.NoMeans:
		return b.Translate(unbound)
	case input.ByPad:
		return strings.ReplaceAll(b.Translate(padName), "{button}", name)
	}
	return name
}

func (b *bindingButton) capture() {
	question := askForKey
	if b.pad {
		question = askForButton
	}
	prompt := NewMessage(b.command.Name, question, Choice{Text: "Cancel"})
	prompt.Show(&b.Button)
	cancel, in := prompt.firstFocusable(), b.game.in
	waiting := in.Capture(func(s input.Source) {
		onCancel := s == input.FromMouse(input.MouseLeft) && screenBounds(cancel).Contains(in.MousePosition())
		stray := s == input.FromMouse(input.MouseLeft) && b.game.isSecondClick(input.Pointer{Position: in.MousePosition()})
		prompt.Close()
		switch {
		case stray:
			b.capture()
		case !onCancel && b.takes(s) && !slices.Contains(b.options.Reserved, s):
			b.bind(s)
		}
	})
	prompt.OnExit(waiting.Cancel)
	opened, covered := in.Time(), false
	prompt.OnActiveChange(func(active bool) { covered = covered || !active }) // a change of scene ends a capture
	prompt.everyTick(func(float64) {
		if in.Time()-opened > rebindTimeout || covered {
			prompt.Close()
		}
	})
}

// peers returns the buttons of the page for the same means, this one among them.
func (b *bindingButton) peers() (all []*bindingButton) {
	walk(b.scope(), func(w *Widget) bool {
		if peer := w.behavior.binding; peer != nil && peer.pad == b.pad {
			all = append(all, peer)
		}
		return !w.behavior.modal
	})
	return all
}

// bind gives the command a source, which every other loses.
func (b *bindingButton) bind(to input.Source) {
	old, peers := b.source(), b.peers()
	if to == old {
		return
	}
	change := Rebinding{Command: b.command, Source: to}
	loser := slices.IndexFunc(peers, func(peer *bindingButton) bool { return peer.source() == to })
	b.command.unbind(old)
	for _, peer := range peers {
		if peer != b && slices.Contains(peer.command.Control.Bindings(), input.Binding{Source: to, Direction: peer.command.Direction}) {
			b.showNotice(func() string {
				return strings.ReplaceAll(b.Translate(toldTaken), "{name}", b.Translate(peer.command.Name))
			})
		}
		peer.command.unbind(to)
	}
	b.command.prefer(to)
	if loser >= 0 {
		other := peers[loser]
		other.command.prefer(old)
		change.Swapped = &other.command
		b.showNotice(func() string {
			return strings.NewReplacer("{name}", b.Translate(other.command.Name), "{key}", b.nameOf(other.source())).Replace(b.Translate(toldSwap))
		})
	}
	for _, peer := range peers {
		peer.follow()
	}
	call(b.options.OnChange, change)
}

func (c Command) unbind(s input.Source) {
	c.Control.SetBindings(slices.DeleteFunc(c.Control.Bindings(), func(b input.Binding) bool {
		return b == input.Binding{Source: s, Direction: c.Direction}
	})...)
}

func (c Command) prefer(s input.Source) {
	if s.Means() != input.NoMeans {
		c.Control.SetBindings(slices.Insert(c.Control.Bindings(), 0, input.Binding{Source: s, Direction: c.Direction})...)
	}
}
