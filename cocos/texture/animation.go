package texture

import (
	"fmt"
	"maps"
	"slices"

	"github.com/gocos/gocos/internal/format/sheetfile"
)

// Animation is frames to show one after another. It is plain data: sprite.Animate
// makes an action of it.
type Animation struct {
	// Steps is one loop. A file's direction, such as ping-pong, is already applied.
	Steps []Step
	// Loops is how many times the steps play. Zero means that the file sets no end;
	// the action then plays them once, and can be repeated.
	Loops int
	// Restore makes the sprite show its earlier frame again at the end.
	Restore bool
}

// Step shows a frame for a time.
type Step struct {
	Frame   *Frame
	Seconds float64
	// Notes is what the file attaches to the step, such as a cue for a footstep sound.
	// From Aseprite it is the text of each cel that has one, by the path of its layer.
	Notes map[string]string
}

// NewAnimation returns an animation that shows each frame for the same time.
func NewAnimation(secondsPerFrame float64, frames ...*Frame) Animation {
	steps := make([]Step, len(frames))
	for i, frame := range frames {
		steps[i] = Step{Frame: frame, Seconds: secondsPerFrame}
	}
	return Animation{Steps: steps}
}

// Seconds returns the length of the animation, with all its loops.
func (a Animation) Seconds() float64 {
	var loop float64
	for _, step := range a.Steps {
		loop += step.Seconds
	}
	return loop * float64(max(a.Loops, 1))
}

func animationNames(specs []sheetfile.Animation) []string {
	names := make([]string, len(specs))
	for i, spec := range specs {
		names[i] = spec.Name
	}
	return names
}

// findAnimation takes frames given by index from the first sheet.
func findAnimation(specs []sheetfile.Animation, name string, sheets []*Sheet) (Animation, error) {
	at := slices.IndexFunc(specs, func(spec sheetfile.Animation) bool { return spec.Name == name })
	if at < 0 {
		return Animation{}, fmt.Errorf("there is no animation %q; %s", name, suggest(name, animationNames(specs)))
	}
	a := Animation{Loops: specs[at].Loops, Restore: specs[at].Restore}
	for _, spec := range specs[at].Steps {
		step := Step{Seconds: spec.Seconds, Notes: maps.Clone(spec.Notes)}
		if spec.Index >= 0 {
			step.Frame = sheets[0].frames[spec.Index]
		}
		for i := 0; step.Frame == nil && i < len(sheets); i++ {
			step.Frame = sheets[i].named[spec.Frame]
		}
		if step.Frame == nil {
			return Animation{}, fmt.Errorf("animation %q needs the frame %q; pass the sheet that has it", name, spec.Frame)
		}
		a.Steps = append(a.Steps, step)
	}
	return a, nil
}
