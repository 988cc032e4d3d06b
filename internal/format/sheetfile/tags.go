package sheetfile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/gocos/gocos/internal/format/textfile"
)

// defaultSeconds is how long a step lasts if its file does not say.
const defaultSeconds = 0.1

var errTooManySteps = fmt.Errorf("the animations are past the limit of %d steps in all; split the sheet or lower the repeats", MaxSteps)

// jsonTag is an Aseprite tag.
type jsonTag struct {
	Name      string
	From, To  number
	Direction string
	Repeat    number
	jsonUserData
}

// addAnimations reads Aseprite's tags and PixiJS's table of frame names. Frames with
// durations and no tag make one animation, whose name is empty.
func (s *Sheet) addAnimations(tags []jsonTag, table json.RawMessage) error {
	var timeline []Step
	notes := s.notes()
	named, timed := map[string]Step{}, false
	for _, page := range s.Pages {
		for _, f := range page.Frames {
			step := Step{Frame: f.Name, Index: len(timeline), Seconds: cmp.Or(f.Seconds, defaultSeconds), Notes: notes[len(timeline)]}
			timeline, named[f.Name], timed = append(timeline, step), step, timed || f.Seconds > 0
		}
	}
	if timed && len(tags) == 0 {
		s.Animations = append(s.Animations, Animation{Steps: timeline})
	}
	room := MaxSteps
	for i, frames := range framesOfTags(tags, timeline) {
		tag := tags[i]
		animation, err := tag.animation(frames, room)
		if err != nil {
			return fmt.Errorf("tag %q: %w", tag.Name, err)
		}
		for _, step := range animation.Steps {
			room -= 1 + len(step.Notes)
		}
		if room < 0 {
			return errTooManySteps
		}
		animation.UserData = tag.userData()
		s.Animations = append(s.Animations, animation)
	}
	if len(table) == 0 || table[0] != '{' {
		return nil
	}
	return eachMember(table, func(name string, member json.RawMessage) error {
		var names []string
		if err := textfile.UnmarshalJSON(member, &names); err != nil {
			return fmt.Errorf("animation %q must be a list of frame names: %w", name, err)
		}
		room -= len(names)
		if room < 0 {
			return errTooManySteps
		}
		animation := Animation{Name: name}
		for _, frame := range names {
			step, ok := named[frame]
			if !ok { // it may be on another sheet of the same pack
				step = Step{Frame: frame, Index: -1, Seconds: defaultSeconds}
			}
			animation.Steps = append(animation.Steps, step)
		}
		s.Animations = append(s.Animations, animation)
		return nil
	})
}

func (t jsonTag) animation(timeline []Step, room int) (Animation, error) {
	if !(0 <= t.From && t.From <= t.To && t.To < number(len(timeline))) {
		return Animation{}, fmt.Errorf("it runs from frame %v to %v, but the sheet has %d; export all frames, empty ones too", t.From, t.To, len(timeline))
	}
	if !(0 <= t.Repeat && t.Repeat <= MaxSteps) {
		return Animation{}, fmt.Errorf("a repeat of %v is not from 0 to %d; correct it", t.Repeat, MaxSteps)
	}
	a := Animation{Name: t.Name, Steps: slices.Clone(timeline[int(t.From) : int(t.To)+1]), Loops: int(t.Repeat)}
	switch t.Direction {
	case "", "forward", "pingpong":
	case "reverse", "pingpong_reverse":
		slices.Reverse(a.Steps)
	default:
		return Animation{}, fmt.Errorf("its direction is %q; use forward, reverse, pingpong or pingpong_reverse", t.Direction)
	}
	if turn := len(a.Steps) - 1; turn > 0 && (t.Direction == "pingpong" || t.Direction == "pingpong_reverse") {
		// The frame at a turn shows once. Aseprite counts each way as one repeat.
		total := 2 * turn
		if a.Loops > 0 {
			if a.Loops > room/turn {
				return Animation{}, errTooManySteps
			}
			total, a.Loops = a.Loops*turn+1, 1
		}
		for i := len(a.Steps); i < total; i++ {
			phase := i % (2 * turn)
			a.Steps = append(a.Steps, a.Steps[min(phase, 2*turn-phase)])
		}
	}
	if len(a.Steps) > room {
		return Animation{}, errTooManySteps
	}
	return a, nil
}
