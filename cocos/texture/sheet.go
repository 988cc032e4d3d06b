package texture

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/internal/nearmiss"
	"github.com/gocos/gocos/internal/format/sheetfile"
)

// Sheet is a set of named frames, and the animations that its file makes of them.
type Sheet struct {
	path       string
	names      []string
	frames     []*Frame          // one for each name
	named      map[string]*Frame // aliases too
	animations []sheetfile.Animation
	fromFile   int         // how many of the animations are not from AddAnimation
	resolved   []Animation // one for each of the animations, made when they are first asked for
	coarser    []*Sheet    // variants whose frames show this one's

	parts  *Sheet           // the slices as frames, or nil
	file   *sheetfile.Sheet // nil unless it was loaded
	layers *layerChoices    // nil unless it is from an Aseprite file
}

// NewSheet returns an empty sheet, for frames from code or from a format of your own. Errors
// call it by the name.
func NewSheet(name string) *Sheet { return &Sheet{path: name} }

// Path returns the file that the sheet came from, from the root of the assets, or the name given to [NewSheet].
func (s *Sheet) Path() string { return s.path }

// Add adds a frame under a name, and under each alias that no other frame has.
func (s *Sheet) Add(name string, frame *Frame, aliases ...string) {
	must.Have("texture: Sheet.Add", frame != nil, "frame")
	if s.named == nil {
		s.named = map[string]*Frame{}
	}
	s.names, s.frames, s.named[name] = append(s.names, name), append(s.frames, frame), frame
	for _, alias := range aliases {
		s.named[alias] = cmp.Or(s.named[alias], frame)
	}
}

// AddAnimation adds an animation under a name. It panics unless its frames are the sheet's own.
// In a sheet from [SheetKind] it outlasts a hot reload, and replaces one that was added under that name.
func (s *Sheet) AddAnimation(name string, a Animation) {
	added := sheetfile.Animation{Name: name, Loops: a.Loops, Restore: a.Restore}
	index := -1
	for _, step := range a.Steps {
		// Steps mostly run in the sheet's order.
		index++
		if index >= len(s.frames) || s.frames[index] != step.Frame {
			index = slices.Index(s.frames, step.Frame)
		}
		if index < 0 {
			panic(fmt.Sprintf("texture: AddAnimation: a frame of %q is not in the sheet; add it first", name))
		}
		added.Steps = append(added.Steps, sheetfile.Step{Index: index, Seconds: step.Seconds, Notes: maps.Clone(step.Notes)})
	}
	for i := s.fromFile; s.file != nil && i < len(s.animations); i++ {
		if s.animations[i].Name == name {
			s.animations[i], s.resolved = added, nil
			return
		}
	}
	s.animations = append(s.animations, added)
}

// keepAdded takes the animations that a game added to an earlier version, and any frame of theirs
// that the file lacks.
func (s *Sheet) keepAdded(earlier *Sheet) {
	for _, added := range earlier.animations[earlier.fromFile:] {
		added.Steps = slices.Clone(added.Steps)
		for i, step := range added.Steps {
			frame := earlier.frames[step.Index]
			index := slices.Index(s.frames, frame)
			if index < 0 {
				index = len(s.frames)
				s.Add(earlier.names[step.Index], frame)
			}
			added.Steps[i].Index = index
		}
		s.animations = append(s.animations, added)
	}
}

// Names returns the names of the frames in the file's order, without aliases and slices.
func (s *Sheet) Names() []string { return slices.Clone(s.names) }

// Frame returns the frame with a name or an alias, or else the picture under the Aseprite slice of
// that name. The error suggests a near match.
func (s *Sheet) Frame(name string) (*Frame, error) {
	if frame, ok := s.named[name]; ok {
		return frame, nil
	}
	if s.parts != nil && s.parts.named[name] != nil {
		return s.parts.named[name], nil
	}
	return nil, fmt.Errorf("sheet %q has no frame %q; %s", s.path, name, suggest(name, append(s.SliceNames(), s.names...)))
}

// Frames returns the frames whose names start with a prefix, sorted so that walk_2
// comes before walk_10.
func (s *Sheet) Frames(prefix string) []*Frame {
	var chosen []int
	for i, name := range s.names {
		if strings.HasPrefix(name, prefix) {
			chosen = append(chosen, i)
		}
	}
	slices.SortStableFunc(chosen, func(a, b int) int { return compareNaturally(s.names[a], s.names[b]) })
	frames := make([]*Frame, len(chosen))
	for i, index := range chosen {
		frames[i] = s.frames[index]
	}
	return frames
}

// AnimationNames returns the names of the sheet's animations, in the file's order. An
// Aseprite file with no tags has one, whose name is empty.
func (s *Sheet) AnimationNames() []string { return animationNames(s.animations) }

// Animation returns one of the sheet's animations. Frames that the sheet lacks are
// looked for in the others, as for a pack that is split over several files.
func (s *Sheet) Animation(name string, others ...*Sheet) (Animation, error) {
	animation, err := findAnimation(s.animations, name, append([]*Sheet{s}, others...))
	if err != nil {
		return Animation{}, fmt.Errorf("sheet %q: %w", s.path, err)
	}
	return animation, nil
}

// Update makes the sheet like a fresh one, which it uses up: it is the Update of an [asset.Kind].
// Each frame keeps its identity, so that sprites and running animations follow.
// A frame that is gone from the file stays as it was for those that have it.
func (s *Sheet) Update(fresh *Sheet) {
	fresh.takeFilter(s)
	earlier := map[string][]*Frame{} // names can repeat
	listed := map[*Frame]bool{}      // a frame with two names can follow only one
	for i, name := range s.names {
		if frame := s.frames[i]; !listed[frame] {
			earlier[name], listed[frame] = append(earlier[name], frame), true
		}
	}
	kept := map[*Frame]*Frame{}
	for i, name := range fresh.names {
		if same := earlier[name]; len(same) > 0 {
			*same[0] = *fresh.frames[i]
			kept[fresh.frames[i]], fresh.frames[i], earlier[name] = same[0], same[0], same[1:]
		}
	}
	for name, frame := range fresh.named {
		fresh.named[name] = cmp.Or(kept[frame], frame)
	}
	if s.parts != nil && fresh.parts != nil {
		s.parts.Update(fresh.parts)
	}
	if s.layers != nil && fresh.layers != nil {
		fresh.layers.takeOver(s.layers)
	}
	if s.file != nil { // or else they are from a game's own format, and the fresh sheet has its own
		fresh.keepAdded(s)
	}
	fresh.coarser = s.coarser
	*s = *fresh
	for _, coarse := range s.coarser {
		coarse.show(s)
	}
}

// Refine makes the frames show those of the same names in a finer variant, at their own sizes:
// it is the Refine of an [asset.Kind].
func (s *Sheet) Refine(finer *Sheet) {
	s.handOver(finer)
	if s.layers != nil {
		s.layers.refine(finer)
	}
}

// handOver makes the sheet, and those that show it, show a finer one from now on.
func (s *Sheet) handOver(finer *Sheet) {
	for _, coarse := range append(s.coarser, s) {
		coarse.show(finer)
		finer.coarser = append(finer.coarser, coarse)
	}
	s.coarser = nil
}

// show goes by the names of the frames, as each variant may be packed its own way.
func (s *Sheet) show(finer *Sheet) {
	if s.parts != nil && finer.parts != nil {
		s.parts.show(finer.parts)
	}
	for i, name := range s.names {
		if i < len(finer.names) && finer.names[i] == name {
			s.frames[i].show(finer.frames[i]) // names can repeat
		} else if frame := finer.named[name]; frame != nil {
			s.frames[i].show(frame)
		}
	}
}

// suggest says what might have been meant by a name that is not among the names.
func suggest(name string, names []string) string {
	stem := func(s string) string { return strings.TrimSuffix(path.Base(s), path.Ext(s)) }
	for _, other := range names {
		if strings.EqualFold(other, name) || strings.EqualFold(stem(other), name) || strings.EqualFold(stem(other), stem(name)) {
			return fmt.Sprintf("did you mean %q?", other)
		}
	}
	if near := nearmiss.Among(names, name); near != nil {
		return fmt.Sprintf("did you mean %q?", near[0])
	}
	const shown = 5
	switch {
	case len(names) == 0:
		return "it has none"
	case len(names) > shown:
		return fmt.Sprintf("it has %q and %d more", names[:shown], len(names)-shown)
	}
	return fmt.Sprintf("it has %q", names)
}

// compareNaturally compares runs of digits by their value.
func compareNaturally(a, b string) int {
	for a != "" && b != "" {
		restA, restB := strings.TrimLeft(a, "0123456789"), strings.TrimLeft(b, "0123456789")
		order := cmp.Compare(a[0], b[0])
		if len(restA) < len(a) && len(restB) < len(b) {
			x, y := strings.TrimLeft(a[:len(a)-len(restA)], "0"), strings.TrimLeft(b[:len(b)-len(restB)], "0")
			order = cmp.Or(cmp.Compare(len(x), len(y)), cmp.Compare(x, y))
		} else {
			restA, restB = a[1:], b[1:]
		}
		if order != 0 {
			return order
		}
		a, b = restA, restB
	}
	return cmp.Compare(len(a), len(b))
}
