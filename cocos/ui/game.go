package ui

import (
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
)

// Translator is what widgets need of a locale.Translator.
type Translator interface {
	Translate(text string) string
	Language() string
	RightToLeft() bool
	OnChange(f func()) event.Handle
}

// shared is what the widgets of one game share.
type shared struct {
	services node.Services
	in       *input.State

	theme       Theme
	translator  Translator
	translating event.Handle
	look        *look
	// roots holds the running widgets that are in no other.
	roots event.List[*Widget]
	// labelFont is what the theme has made the font of plain labels.
	labelFont *label.Font

	highlights
	lastClick click
	drag      *drag
	clipboard clipboard
}

func sharedOf(game node.Game) *shared {
	s := node.Shared[shared](game)
	if s.look == nil {
		s.services, s.in, s.look = game.Services(), game.Services().Input, defaultLook
		s.clipboard.logger = s.services.Logger
		s.in.Observe(s.noteMouse)
		s.swallowSecondClicks()
		asset.OnReload(s.services.Assets, s, (*shared).restyle)
	}
	return s
}

// SetTheme sets the theme of a whole game, which every widget inherits. Its font becomes that of
// every label that names none.
func SetTheme(game node.Game, theme Theme) {
	must.Have("ui: SetTheme", game != nil, "Director")
	s := sharedOf(game)
	s.theme = *theme.checked("ui: SetTheme")
	s.restyle()
}

// SetTranslator has a game's widgets show their captions, options, placeholders and tooltips in a
// translator's language. When that changes they take its font and direction, and are laid out
// again. Nil ends that.
func SetTranslator(game node.Game, t Translator) {
	must.Have("ui: SetTranslator", game != nil, "Director")
	s := sharedOf(game)
	s.translator = t
	s.translating.Cancel()
	if t != nil {
		s.translating = t.OnChange(s.restyle)
	}
	s.restyle()
}

// Services makes the widgets' shared state a [node.Game].
func (s *shared) Services() node.Services { return s.services }

// restyle gives the running widgets a new look. The rest take it as they enter a scene.
func (s *shared) restyle() {
	s.look = newLook(s.theme.over(Theme{}), s.translator)
	if font := s.look.labels.Font; font != s.labelFont {
		s.labelFont = font
		label.SetDefaults(s, label.Defaults{Font: font})
	}
	for root := range s.roots.All() {
		root.inheritTheme()
	}
}

// Translate returns a text in the language of the widget's game. It is for a behavior's Measure,
// which is called again when the language changes.
func (w *Widget) Translate(text string) string { return w.look.translate(text) }
