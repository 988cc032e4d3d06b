package sheetfile

import (
	"errors"
	"fmt"
	"math"

	"github.com/gocos/gocos/internal/format/plist"
)

// Animations is a Cocos animation property list.
type Animations struct {
	Sheets     []string // format 1 names none
	Animations []Animation
}

// ParseAnimations reads a Cocos animation property list, of format 1 or 2.
func ParseAnimations(data []byte) (*Animations, error) {
	root, err := plist.Parse(data)
	if err != nil {
		return nil, err
	}
	list, properties := root.Get("animations"), root.Get("properties")
	if list.Type != plist.Dict {
		return nil, errors.New(`it is not a Cocos animation list, which has a dictionary named "animations"`)
	}
	if format, _ := properties.Get("format").Float(); format < 0 || format > 2 {
		return nil, fmt.Errorf("animation format %v is not supported; use format 1 or 2", format)
	}
	file := new(Animations)
	for _, sheet := range properties.Get("spritesheets").Items {
		file.Sheets = append(file.Sheets, sheet.String())
	}
	for i, name := range list.Keys {
		animation, err := cocosAnimation(name, &fields{dict: list.Items[i]})
		if err != nil {
			return nil, fmt.Errorf("animation %q: %w", name, err)
		}
		file.Animations = append(file.Animations, animation)
	}
	return file, nil
}

func cocosAnimation(name string, d *fields) (Animation, error) {
	a := Animation{Name: name, Restore: d.dict.Get("restoreOriginalFrame").True()}
	// Cocos writes "for ever" as -1, or as that number without its sign.
	if loops := d.number("loops", 1); loops > 0 && loops < math.MaxInt32 {
		a.Loops = int(loops)
	}
	unit := d.number("delayPerUnit", d.number("delay", defaultSeconds))
	for _, item := range d.dict.Get("frames").Items {
		step := Step{Frame: item.String(), Index: -1, Seconds: unit}
		if item.Type == plist.Dict {
			entry := fields{dict: item, err: d.err}
			step.Frame, step.Seconds = item.Get("spriteframe").String(), unit*entry.number("delayUnits", 1)
			step.Notes, d.err = notes(item.Get("notification")), entry.err
		}
		if step.Frame == "" {
			d.fail("step %d names no frame; give it a spriteframe", len(a.Steps)+1)
		}
		if err := checkSeconds(step.Seconds); err != nil {
			d.fail("%w", err)
		}
		a.Steps = append(a.Steps, step)
	}
	if len(a.Steps) == 0 {
		d.fail(`it has no frames; list them in an array named "frames"`)
	}
	return a, d.err
}

func notes(dict plist.Value) map[string]string {
	if len(dict.Keys) == 0 {
		return nil
	}
	notes := map[string]string{}
	for i, key := range dict.Keys {
		notes[key] = dict.Items[i].String()
	}
	return notes
}
