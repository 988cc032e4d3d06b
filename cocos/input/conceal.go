package input

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gocos/gocos/cocos/event"
)

// Conceal keeps what is typed out of recordings until the handle is cancelled, as a password field
// does. They get an asterisk for each character, and only those keys that type nothing.
func (s *State) Conceal() event.Handle { return s.concealers.Add(struct{}{}) }

// concealer makes events fit to record.
type concealer struct {
	held []Key // whose presses were left out, so that their releases must be
}

var silentKeys = []Key{
	KeyEnter, KeyNumpadEnter, KeyTab, KeyEscape, KeyBackspace, KeyDelete, KeyHome, KeyEnd, KeyPageUp, KeyPageDown,
	KeyArrowLeft, KeyArrowRight, KeyArrowUp, KeyArrowDown, KeyShiftLeft, KeyShiftRight,
	KeyControlLeft, KeyControlRight, KeyAltLeft, KeyAltRight, KeyMetaLeft, KeyMetaRight,
}

// conceal returns an event as it may be recorded, and whether it may be at all.
func (c *concealer) conceal(e Event, s *State) (_ Event, recordable bool) {
	secret := s.concealers.Len() > 0
	switch {
	case e.Kind == KindKey:
		return e, c.admitsKey(e.Key, secret, s.modifiers())
	case e.Kind == KindText && secret:
		e.Text.Rune = '*'
	case e.Kind == KindComposition && secret:
		e.Composition.Text = strings.Repeat("*", utf8.RuneCountInString(e.Composition.Text))
		e.Composition.Caret = len(e.Composition.Text)
	}
	return e, true
}

func (c *concealer) admitsKey(e KeyEvent, secret bool, mods Modifiers) bool {
	if i := slices.Index(c.held, e.Key); i >= 0 {
		c.held = slices.Delete(c.held, i, i+1)
		if !e.Pressed {
			return false
		}
	}
	// Control with Alt is how Windows reports AltGr, which types.
	shortcut := (mods.Has(ModControl) || mods.Has(ModMeta)) && !mods.Has(ModAlt)
	if secret && e.Pressed && !shortcut && !slices.Contains(silentKeys, e.Key) {
		c.held = append(c.held, e.Key)
		return false
	}
	return true
}
