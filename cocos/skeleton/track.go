package skeleton

import (
	"fmt"
	"slices"

	"github.com/gocos/gocos/cocos/internal/playlist"
)

const rounding = playlist.Rounding

// track is the keys of one value.
type track[T any] []key[T]

type key[T any] struct {
	time float64
	// pace is the progress of a second towards next, or 0 if the key holds.
	pace        float64
	value, next T
	ease        func(float64) float64
}

// playhead is a time within a loop.
type playhead struct {
	time float64
	// wraps says that another loop follows, so the last key leads to the first.
	wraps bool
}

// newTrack checks the keys of an animation that lasts some seconds, and converts their values.
func newTrack[S, T any](specs []Key[S], seconds float64, convert func(S) (T, error)) (track[T], error) {
	t := make(track[T], len(specs))
	for i, spec := range specs {
		if !usable(spec.Time) || spec.Time < 0 || i > 0 && spec.Time < specs[i-1].Time {
			return nil, fmt.Errorf("key %d is at %v s; put the keys in order of time, from 0", i, spec.Time)
		}
		value, err := convert(spec.Value)
		if err != nil {
			return nil, fmt.Errorf("key %d: %w", i, err)
		}
		t[i] = key[T]{time: spec.Time, value: value, ease: spec.Ease}
		until := seconds
		if i+1 < len(specs) {
			until = specs[i+1].Time
		}
		if !spec.Hold && len(specs) > 1 && until > spec.Time+rounding {
			t[i].pace = 1 / (until - spec.Time)
		}
	}
	for i := range t {
		t[i].next = t[(i+1)%len(t)].value
	}
	return t, nil
}

// simplified leaves one key of a track that never changes, and none if that is the value at rest.
func simplified[T comparable](t track[T], rest T) track[T] {
	switch {
	case len(t) == 0 || slices.ContainsFunc(t, func(k key[T]) bool { return k.value != t[0].value }):
		return t
	case t[0].value == rest:
		return nil
	}
	return track[T]{{value: t[0].value, next: t[0].value}}
}

// at returns the key of a time, and how far its value has gone to the next. The track must have keys.
func (t track[T]) at(now playhead) (k *key[T], progress float64) {
	i, limit := 0, now.time+rounding
	for count := len(t); count > 1; count -= count / 2 {
		if middle := i + count/2; t[middle].time <= limit {
			i = middle
		}
	}
	k = &t[i]
	progress = (now.time - k.time) * k.pace
	switch {
	case progress <= 0 || i == len(t)-1 && !now.wraps:
		return k, 0
	case k.ease != nil:
		return k, k.ease(progress)
	}
	return k, progress
}

// greatest returns a size that no value of the track goes beyond, even where an ease overshoots.
func (t track[T]) greatest(size func(T) float64) (most float64) {
	const samples = 32
	for _, k := range t {
		overshoot := 0.0
		for i := 1; i < samples && k.ease != nil && k.pace > 0; i++ {
			progress := k.ease(float64(i) / samples)
			overshoot = max(overshoot, progress-1, -progress)
		}
		from, to := size(k.value), size(k.next)
		most = max(most, max(from, to)+overshoot*(from+to))
	}
	return most
}
