package input

import (
	"strings"
	"unicode"
)

// Means is what the player gives input with: [ByKey], [ByMouse], [ByPad], [ByDevice] or
// [ByTouch].
type Means uint8

// The means. The zero [Source] has NoMeans.
const (
	NoMeans Means = iota
	ByKey
	ByMouse
	ByPad
	ByDevice
	ByTouch
)

// LastMeans returns what the latest press was made with, or NoMeans before the first. It
// tells a game when to show touch controls, and whether a hint should name a key or a button.
func (s *State) LastMeans() Means { return s.lastMeans }

// Means returns what the source is part of.
func (s Source) Means() Means { return s.kind }

// Label returns a name in English to show the player, such as "Arrow Left" or "South".
func (s Source) Label() string {
	_, name, _ := strings.Cut(s.String(), ":")
	switch s.kind {
	case ByKey:
		if printed := printedOn(Key(s.code)); printed != "" {
			return printed
		}
		name = strings.TrimPrefix(name, "Digit")
	case ByMouse:
		name += "Click"
	case ByTouch:
		name = "Touch"
	case ByDevice:
		button, _, _ := strings.Cut(name, ":")
		return strings.TrimSpace(s.device + " Button " + button)
	}
	var words strings.Builder
	for i, r := range name {
		if i > 0 && unicode.IsLower(rune(name[i-1])) && !unicode.IsLower(r) {
			words.WriteByte(' ')
		}
		words.WriteRune(r)
	}
	return words.String()
}
