package label

import (
	"cmp"
	"image/color"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/node"
)

// Defaults fills the gaps in the style of a label that is in a running scene. Its own gaps are
// as in the zero [Style].
type Defaults struct {
	_ grow.Room

	Font *Font
	// Size is for labels that name no font either.
	Size  float64
	Color color.Color
}

// Styler is a node that gives defaults to the labels beneath it, as a widget does by its theme.
// When they change it must call [Label.Restyle] on those.
type Styler interface{ LabelDefaults() Defaults }

// shared is what the labels of a game share.
type shared struct {
	defaults Defaults
	onChange event.List[*Label]
	logged   map[string]bool // the errors of bad markup
}

// SetDefaults sets the defaults of every label of a game. Those of a [Styler] come first.
func SetDefaults(game node.Game, defaults Defaults) {
	checkSize("label: SetDefaults", defaults.Size)
	s := node.Shared[shared](game)
	s.defaults = defaults
	for l := range s.onChange.All() {
		l.Restyle()
	}
}

// Restyle takes up the defaults that the label has where it now is. Entering a scene does so.
func (l *Label) Restyle() {
	found := l.findDefaults()
	if was := &l.inherited; found.Font != was.Font || found.Size != was.Size || found.Color != was.Color {
		l.inherited = found
		l.layOut()
	}
}

func (l *Label) findDefaults() Defaults {
	var found, games Defaults
	if scene := l.Scene(); scene != nil {
		games = node.Shared[shared](scene).defaults
	}
	for above := l.Parent(); above != nil; above = above.Parent() {
		if styler, ok := above.Self().(Styler); ok {
			found = styler.LabelDefaults()
			break
		}
	}
	if found.Font == nil {
		found.Font, found.Size = games.Font, cmp.Or(found.Size, games.Size)
	}
	found.Color = cmp.Or(found.Color, games.Color)
	return found
}

func (l *Label) enter() {
	l.following = node.Shared[shared](l.Scene()).onChange.Add(l)
	l.logMarkupError()
	l.Restyle()
}

func (l *Label) exit() { l.following.Cancel() }
