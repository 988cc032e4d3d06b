package main

import (
	"image"
	"image/color"
	"maps"
	"slices"

	"github.com/gocos/gocos/internal/testkit/asetest"
)

// reel is an Aseprite file under way. What shines in the dark is on the layer glow.
type reel struct {
	size, pivot image.Point
	frames      []asetest.Frame
	tags        []asetest.Tag
}

// add adds a looping tag. Each sketch stands in the middle of the canvas's bottom edge.
func (r *reel) add(name string, milliseconds int, glowing string, sketches ...sketch) *asetest.Tag {
	r.tags = append(r.tags, asetest.Tag{Name: name, From: len(r.frames), To: len(r.frames) + len(sketches) - 1})
	for _, s := range sketches {
		s = newSketch(r.size.X, r.size.Y).paste((r.size.X-s.w)/2, r.size.Y-s.h, s)
		r.frames = append(r.frames, asetest.Frame{Milliseconds: milliseconds, Chunks: []asetest.Chunk{
			s.only(glowing, false).cel(0), s.only(glowing, true).cel(1),
		}})
	}
	return &r.tags[len(r.tags)-1]
}

func (s sketch) cel(layer int) asetest.Chunk {
	var pixels []byte
	for _, ink := range s.inks {
		c := questInks[ink]
		pixels = append(pixels, c.R, c.G, c.B, c.A)
	}
	return asetest.Cel{Layer: layer}.Pixels(s.w, s.h, pixels...)
}

func (r *reel) write(name string) {
	var palette []color.NRGBA
	for _, ink := range slices.Sorted(maps.Keys(questInks)) {
		palette = append(palette, questInks[ink])
	}
	r.frames[0].Chunks = append([]asetest.Chunk{
		asetest.Palette(0, palette...), asetest.Layer{Name: "art"}.Chunk(), asetest.Layer{Name: "glow"}.Chunk(), asetest.Tags(r.tags...),
		asetest.Slice("pivot", asetest.Key{Bounds: image.Rectangle{Max: r.size}, Pivot: &r.pivot}),
	}, r.frames[0].Chunks...)
	write(name, asetest.File{Size: r.size, Frames: r.frames}.Bytes())
}

// frames draws a number of sketches.
func frames(count int, draw func(i int) sketch) (sketches []sketch) {
	for i := range count {
		sketches = append(sketches, draw(i))
	}
	return sketches
}
