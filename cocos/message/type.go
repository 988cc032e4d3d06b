package message

import (
	"fmt"
	"slices"
)

// Category is a family of message types. There are 1,024.
type Category uint16

// The engine's categories. A game's own are Game, Game+1 and so on, up to
// LastCategory.
const (
	Input Category = iota
	UI
	Engine
	Physics
	Game
	LastCategory Category = 1023
)

const typesPerCategory = 0x200000

// Type returns the category's type of that number, which runs from 0 to 0x1FFFFF.
// In Input, UI, Engine and Physics, numbers below 0x1000 are the engine's.
func (c Category) Type(number int) Type {
	c.check()
	if number < 0 || number >= typesPerCategory {
		panic(fmt.Sprintf("message: type number %d is out of range; use 0 to %#x", number, typesPerCategory-1))
	}
	return Type(c)*typesPerCategory + Type(number)
}

func (c Category) check() {
	if c > LastCategory {
		panic(fmt.Sprintf("message: category %d is out of range; use message.Game to message.LastCategory", uint16(c)))
	}
}

// String returns the category as it is written in code, such as "UI" or "Game+2".
func (c Category) String() string {
	if c > Game {
		return fmt.Sprintf("Game+%d", uint16(c-Game))
	}
	return [...]string{"Input", "UI", "Engine", "Physics", "Game"}[c]
}

// Type identifies a kind of message: its category times 0x200000, plus its number.
type Type uint32

// Category returns the category that the type belongs to.
func (t Type) Category() Category { return Category(t / typesPerCategory) }

// String returns the category and number, such as "UI/3".
func (t Type) String() string {
	return fmt.Sprintf("%v/%d", t.Category(), uint32(t%typesPerCategory))
}

// Filter names the messages a listener hears: those of any of the categories, and
// those of any of the types. The zero Filter matches nothing.
type Filter struct {
	Categories []Category
	Types      []Type
}

// Categories returns the filter that matches whole categories.
func Categories(categories ...Category) Filter { return Filter{Categories: categories} }

// Types returns the filter that matches single types.
func Types(types ...Type) Filter { return Filter{Types: types} }

func (f *Filter) matches(t Type) bool {
	return slices.Contains(f.Types, t) || slices.Contains(f.Categories, t.Category())
}

// frozen returns a checked copy that the caller's slices cannot change.
func (f *Filter) frozen() *Filter {
	for _, c := range f.Categories {
		c.check()
	}
	return &Filter{slices.Clone(f.Categories), slices.Clone(f.Types)}
}

// Priority orders listeners. Those of one priority are called in order of adding.
type Priority int8

// The priorities, in calling order. The zero Priority is Normal.
const (
	RealTime Priority = iota - 3
	High
	AboveNormal
	Normal
	BelowNormal
	Idle
)

func (p Priority) check() {
	if p < RealTime || p > Idle {
		panic(fmt.Sprintf("message: %d is no priority; use one from message.RealTime to message.Idle", p))
	}
}
