package texture

import (
	"iter"

	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/format/sheetfile"
)

// SetFilter is [Texture.SetFilter] for every texture of the sheet. It outlasts a hot reload, and later
// choices of layers have it too.
func (s *Sheet) SetFilter(filter render.Filter) {
	for _, frame := range s.frames {
		frame.texture.SetFilter(filter)
	}
}

// takeFilter gives a sheet with textures of its own the filter that another has.
func (s *Sheet) takeFilter(from *Sheet) {
	if len(from.frames) > 0 && from.frames[0].texture.image.Filter() != render.FilterDefault {
		s.SetFilter(from.frames[0].texture.image.Filter())
	}
}

// Animations yields the sheet's animations by name, but for any that needs the frames of another
// sheet. Unlike [Sheet.Animation] it copies nothing, so the steps must not be changed.
func (s *Sheet) Animations() iter.Seq2[string, *Animation] {
	return func(yield func(string, *Animation) bool) {
		s.resolve()
		for i := range s.resolved {
			if a := &s.resolved[i]; len(a.Steps) > 0 && !yield(s.animations[i].Name, a) {
				return
			}
		}
	}
}

func (s *Sheet) resolve() {
	for _, spec := range s.animations[len(s.resolved):] {
		a, _ := findAnimation([]sheetfile.Animation{spec}, spec.Name, []*Sheet{s})
		s.resolved = append(s.resolved, a)
	}
}
