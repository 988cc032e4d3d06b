package sheetfile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"math"
	"slices"
	"sort"

	"github.com/gocos/gocos/internal/format/aseprite"
	"github.com/gocos/gocos/internal/format/textfile"
)

// MaxSliceFrames limits the slices of a sheet times its frames.
const MaxSliceFrames = 1 << 24

// pivotSlice names the slice whose pivot goes before any other's.
const pivotSlice = "pivot"

// Slice names a rectangle of the untrimmed frames.
type Slice struct {
	Name     string
	Keys     []aseprite.SliceKey // in the order of their frames
	UserData UserData
}

// At returns the key that holds in a frame, and whether the slice shows there.
func (s *Slice) At(frame int) (aseprite.SliceKey, bool) {
	next := sort.Search(len(s.Keys), func(i int) bool { return s.Keys[i].Frame > frame })
	if next == 0 {
		return aseprite.SliceKey{}, false
	}
	return s.Keys[next-1], !s.Keys[next-1].Bounds.Empty()
}

// Cut returns the slice as a frame of its own, from the first of the frames in which it shows,
// and the index of that one. The index is -1 if it never shows.
func Cut(s *Slice, frames []*Frame) (part Frame, index int) {
	at := slices.IndexFunc(s.Keys, func(key aseprite.SliceKey) bool { return !key.Bounds.Empty() })
	if at < 0 || s.Keys[at].Frame >= len(frames) {
		return Frame{}, -1
	}
	key := s.Keys[at]
	whole := frames[key.Frame]
	part = Frame{Name: s.Name, Source: pointOf(key.Bounds.Size()), Center: key.Center, Rotated: whole.Rotated}
	if key.HasPivot {
		part.Pivot = &Point{float64(key.Pivot.X) / part.Source.X, float64(key.Pivot.Y) / part.Source.Y}
	}
	stored := image.Rectangle{Max: whole.Size.pixel()}.Add(whole.Offset.pixel())
	kept := key.Bounds.Intersect(stored)
	if kept.Empty() {
		return part, key.Frame
	}
	shift := kept.Min.Sub(stored.Min)
	if whole.Rotated {
		shift = image.Pt(stored.Max.Y-kept.Max.Y, shift.X)
	}
	part.At = pointOf(whole.At.pixel().Add(shift))
	part.Size = pointOf(kept.Size())
	part.Offset = pointOf(kept.Min.Sub(key.Bounds.Min))
	return part, key.Frame
}

func pointOf(p image.Point) Point { return Point{float64(p.X), float64(p.Y)} }

func (p Point) pixel() image.Point { return image.Pt(int(p.X), int(p.Y)) }

// AllFrames returns the frames of every page, as tags and slices count them.
func AllFrames(s *Sheet) []*Frame {
	var frames []*Frame
	for _, page := range s.Pages {
		for i := range page.Frames {
			frames = append(frames, &page.Frames[i])
		}
	}
	return frames
}

// applySlices gives each frame the pivot of a slice, and the nine-patch of one that covers it.
func (s *Sheet) applySlices() error {
	frames := AllFrames(s)
	if int64(len(s.Slices))*int64(len(frames)) > MaxSliceFrames {
		return fmt.Errorf("%d slices in %d frames are past the limit of %d in all; split the file", len(s.Slices), len(frames), MaxSliceFrames)
	}
	for i := range s.Slices {
		slice := &s.Slices[i]
		if err := slice.sortAndCheck(); err != nil {
			return fmt.Errorf("slice %q: %w", slice.Name, err)
		}
		for index, f := range frames {
			key, shows := slice.At(index)
			if !shows || f.Source.X <= 0 || f.Source.Y <= 0 {
				continue
			}
			if key.HasPivot && (f.Pivot == nil || slice.Name == pivotSlice) {
				pivot := pointOf(key.Bounds.Min.Add(key.Pivot))
				f.Pivot = &Point{pivot.X / f.Source.X, pivot.Y / f.Source.Y}
			}
			if f.Center.Empty() && key.Bounds == (image.Rectangle{Max: f.Source.pixel()}) {
				f.Center = key.Center
			}
		}
	}
	return nil
}

func (s *Slice) sortAndCheck() error {
	s.Keys = slices.SortedStableFunc(slices.Values(s.Keys), func(a, b aseprite.SliceKey) int { return cmp.Compare(a.Frame, b.Frame) })
	allowed := image.Rect(-MaxCoordinate, -MaxCoordinate, MaxCoordinate+1, MaxCoordinate+1)
	for _, key := range s.Keys {
		if key.Frame < 0 {
			return fmt.Errorf("it has a key at frame %d; count frames from 0", key.Frame)
		}
		for _, p := range []image.Point{key.Bounds.Min, key.Bounds.Max, key.Center.Min, key.Center.Max, key.Pivot} {
			if !p.In(allowed) {
				return fmt.Errorf("%v is past the limit of %d pixels; move it onto the canvas", p, MaxCoordinate)
			}
		}
	}
	return nil
}

type jsonSlice struct {
	Name string
	jsonUserData
	Keys []struct {
		Frame          number
		Bounds, Center jsonRect
		Pivot          *jsonRect
	}
}

func (s *Sheet) addJSONSlices(list json.RawMessage) error {
	if len(list) == 0 || list[0] != '[' {
		return nil
	}
	var listed []jsonSlice
	if err := textfile.UnmarshalJSON(list, &listed); err != nil {
		return fmt.Errorf("its slices: %w", err)
	}
	for _, j := range listed {
		slice := Slice{Name: j.Name, UserData: j.userData()}
		for _, k := range j.Keys {
			key := aseprite.SliceKey{Frame: k.Frame.whole(), Bounds: k.Bounds.pixels(), Center: k.Center.pixels(), HasPivot: k.Pivot != nil}
			if key.HasPivot {
				key.Pivot = k.Pivot.pixels().Min
			}
			slice.Keys = append(slice.Keys, key)
		}
		s.Slices = append(s.Slices, slice)
	}
	return s.applySlices()
}

func (r jsonRect) pixels() image.Rectangle {
	return image.Rectangle{Max: image.Pt(r.W.whole(), r.H.whole())}.Add(image.Pt(r.X.whole(), r.Y.whole()))
}

// whole turns a number that no int holds into one that is past every limit.
func (n number) whole() int {
	const far = 1 << 29
	if !(math.Abs(float64(n)) < far) {
		return far
	}
	return int(n)
}
