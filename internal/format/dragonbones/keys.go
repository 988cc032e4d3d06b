package dragonbones

import (
	"encoding/json"
	"fmt"
	"math"
)

// Key is a value at a time, in seconds.
type Key[T any] struct {
	Time  float64
	Value T
	// Ease leads to the next key, unless Hold is set. Nil is linear.
	Ease func(float64) float64
	Hold bool
}

// frameJSON is a key of any timeline.
type frameJSON struct {
	Duration, TweenEasing number
	Curve                 list[float64]

	X, Y, Rotate, Skew, Clockwise, TweenRotate number
	Transform                                  *transformJSON

	Value        json.RawMessage
	DisplayIndex number
	Color        *colorJSON

	Offset, Weight number
	Vertices       list[float64]
	ZOrder         list[int]
	BendPositive   flag

	Event, Events, Sound, Action, Actions actionList
}

// starts returns the frame at which each key begins. No two begin at the same one.
func starts(frames []frameJSON) ([]int, error) {
	at := make([]int, len(frames))
	for i := 1; i < len(frames); i++ {
		duration := frames[i-1].Duration.whole(1)
		if duration < 0 || duration > mostFrames-at[i-1] {
			return nil, fmt.Errorf("key %d lasts %d frames; keep a timeline from 0 to %d frames long", i-1, duration, mostFrames)
		}
		at[i] = at[i-1] + max(duration, 1)
	}
	return at, nil
}

// readKeys reads a timeline, with a function that reads the value of a key.
func readKeys[T any](a *animationReader, frames []frameJSON, value func(*frameJSON) (T, error)) ([]Key[T], error) {
	at, err := starts(frames)
	if err != nil || len(frames) == 0 {
		return nil, err
	}
	at = append(at, max(a.frames, at[len(at)-1]))
	keys := make([]Key[T], len(frames))
	for i := range keys {
		key := &keys[i]
		key.Time = float64(at[i]) / a.frameRate
		key.Value, err = value(&frames[i])
		if err == nil {
			key.Ease, key.Hold, err = a.readEase(&frames[i], at[i+1]-at[i])
		}
		if err != nil {
			return nil, fmt.Errorf("key %d: %w", i, err)
		}
	}
	return keys, nil
}

// unwind makes plain interpolation between rotations turn the way that each key asks.
func unwind(keys []Key[float64], frames []frameJSON) {
	for i := 1; i < len(keys); i++ {
		from, to := keys[i-1].Value, keys[i].Value
		turns := float64(frames[i-1].Clockwise.whole(frames[i-1].TweenRotate.whole(0)))
		switch {
		case turns == 0:
			to = from + shortWay(to-from)
		case (to-from)*turns >= 0: // The way there counts as the first turn.
			to += 360 * (turns - math.Copysign(1, turns))
		default:
			to += 360 * turns
		}
		keys[i].Value = to
	}
}

// transform returns the whole transform that a key has before version 5.5.
func (f *frameJSON) transform() Transform {
	if f.Transform == nil {
		return Transform{Scale: Point{1, 1}}
	}
	return f.Transform.read()
}

func (f *frameJSON) display() (int, error) {
	index := f.DisplayIndex
	if len(f.Value) > 0 {
		if index.UnmarshalJSON(f.Value) != nil {
			return 0, fmt.Errorf("%.40s stands where an index belongs; export the file again", f.Value)
		}
	}
	return max(index.whole(0), -1), nil
}

func (f *frameJSON) color() (Color, error) {
	color := f.Color
	if len(f.Value) > 0 && json.Unmarshal(f.Value, &color) != nil {
		return Color{}, fmt.Errorf("%.40s stands where a colour belongs; export the file again", f.Value)
	}
	return color.read(), nil
}

// offsets writes a deformation out for every vertex.
func (f *frameJSON) offsets(vertices int) ([]Point, error) {
	numbers, skip := make([]float64, 2*vertices), f.Offset.whole(0)
	if skip < 0 || len(f.Vertices) > 0 && skip >= len(numbers) {
		return nil, fmt.Errorf("it starts at the index %d, and the mesh has %d numbers; export the file again", skip, len(numbers))
	}
	copy(numbers[min(skip, len(numbers)):], f.Vertices)
	return pointsOf(numbers), nil
}

// order returns the names of the slots, back to front. Those that are not moved fill the gaps.
func (f *frameJSON) order(slots []Slot) ([]string, error) {
	if len(f.ZOrder)%2 != 0 {
		return nil, fmt.Errorf("it has %d numbers, which are not pairs; export the file again", len(f.ZOrder))
	}
	order := make([]string, len(slots))
	moved, taken := make([]bool, len(slots)), make([]bool, len(slots))
	for rest := f.ZOrder; len(rest) > 0; rest = rest[2:] {
		from, to := rest[0], rest[0]+rest[1]
		if min(from, to) < 0 || max(from, to) >= len(slots) || moved[from] || taken[to] {
			return nil, fmt.Errorf("the slot at index %d cannot move to %d, among %d slots; export the file again", from, to, len(slots))
		}
		order[to], moved[from], taken[to] = slots[from].Name, true, true
	}
	gap := 0
	for i := range slots {
		if moved[i] {
			continue
		}
		for taken[gap] {
			gap++
		}
		order[gap] = slots[i].Name
		gap++
	}
	return order, nil
}
