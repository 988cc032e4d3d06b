package texture

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/internal/format/sheetfile"
)

// Slice returns where an Aseprite slice lies in this frame, such as a hit box, and whether it shows
// here. The rectangle is in points from the frame's bottom left, which is the space of a sprite that
// shows the frame unflipped. It does not allocate.
func (f *Frame) Slice(name string) (geom.Rect, bool) {
	if f.slice == nil {
		return geom.Rect{}, false
	}
	return f.slice(name)
}

// sliceFinder returns what answers [Frame.Slice] for the frame of an index and a height in points.
func (o origin) sliceFinder(all []sheetfile.Slice, index int, height float64) func(string) (geom.Rect, bool) {
	scale := o.scale
	return func(name string) (geom.Rect, bool) {
		for i := range all {
			if all[i].Name != name {
				continue
			}
			if key, shows := all[i].At(index); shows {
				left := float64(key.Bounds.Min.X) / scale
				bottom := height - float64(key.Bounds.Max.Y)/scale
				return geom.R(left, bottom, float64(key.Bounds.Dx())/scale, float64(key.Bounds.Dy())/scale), true
			}
		}
		return geom.Rect{}, false
	}
}

// SliceNames returns the names of the slices of an Aseprite file or its JSON, in the file's order.
func (s *Sheet) SliceNames() []string {
	var names []string
	for _, slice := range s.described().Slices {
		names = append(names, slice.Name)
	}
	return names
}

// addSlices tells the frames of the slices, and makes a frame of each slice.
func (o origin) addSlices(s *Sheet, parsed *sheetfile.Sheet) error {
	if len(parsed.Slices) == 0 {
		return nil
	}
	for i, frame := range s.frames {
		frame.slice = o.sliceFinder(parsed.Slices, i, frame.size.H)
	}
	s.parts = NewSheet(o.path)
	specs := sheetfile.AllFrames(parsed)
	for _, slice := range parsed.Slices {
		spec, index := sheetfile.Cut(&slice, specs)
		if index < 0 || s.parts.named[slice.Name] != nil {
			continue
		}
		part, err := o.frame(s.frames[index].texture, &spec)
		if err != nil {
			return err
		}
		s.parts.Add(slice.Name, part)
	}
	return nil
}
