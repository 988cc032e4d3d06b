package aseprite

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"image"
	"math"
	"slices"
)

// gap keeps a filter from taking in the next frame.
const gap = 2

var errTooLarge = fmt.Errorf("its frames are past the limit of one texture, %d pixels a side and %d in all; split the file", MaxSide, MaxPixels)

// Packed is all the frames of a file in one picture.
type Packed struct {
	File    *File
	Picture *image.RGBA // premultiplied
	Places  []Place     // one for each frame
}

// Place is where a frame lies in the picture. Frames that look the same share one.
type Place struct {
	Corner image.Point     // in the picture
	Bounds image.Rectangle // the part of the canvas that is kept, without its clear edges
}

// Pack draws every frame.
func Pack(f *File, o Options) (*Packed, error) {
	pictures, ofFrame, err := f.drawDistinct(o)
	if err != nil {
		return nil, err
	}
	corners, size := arrange(pictures)
	if max(size.X, size.Y) > MaxSide || area(size) > MaxPixels {
		return nil, errTooLarge
	}
	packed := &Packed{File: f, Picture: image.NewRGBA(image.Rectangle{Max: size})}
	for i, picture := range pictures {
		for y := range picture.Rect.Dy() {
			row := packed.Picture.Pix[packed.Picture.PixOffset(corners[i].X, corners[i].Y+y):]
			copy(row, picture.Pix[y*picture.Stride:][:picture.Stride])
		}
	}
	for _, i := range ofFrame {
		packed.Places = append(packed.Places, Place{Corner: corners[i], Bounds: pictures[i].Rect})
	}
	return packed, nil
}

// drawDistinct returns the frames that differ, trimmed, and which of them each frame is.
func (f *File) drawDistinct(o Options) (pictures []*image.RGBA, ofFrame []int, err error) {
	planning := planner{File: f, shown: f.Shown(o.Layers...)}
	plans := make([]*item, len(f.Frames))
	for i := range plans {
		if plans[i], err = planning.plan(i); err != nil {
			return nil, nil, err
		}
	}
	p := newPainter(f, o)
	bySum := map[uint32]int{}
	var pixels int64
	for i, plan := range plans {
		drawn, err := p.frame(i, plan)
		if err != nil {
			return nil, nil, err
		}
		picture := trim(drawn)
		sum := crc32.ChecksumIEEE(picture.Pix) + uint32(picture.Rect.Min.X<<16+picture.Rect.Min.Y)
		same, seen := bySum[sum]
		if !seen || pictures[same].Rect != picture.Rect || !bytes.Equal(pictures[same].Pix, picture.Pix) {
			same = len(pictures)
			bySum[sum] = same
			pictures = append(pictures, picture)
			pixels += area(picture.Rect.Size())
		}
		if pixels > MaxPixels {
			return nil, nil, errTooLarge
		}
		ofFrame = append(ofFrame, same)
	}
	return pictures, ofFrame, nil
}

// trim returns a premultiplied copy without the clear edges.
func trim(picture *image.NRGBA) *image.RGBA {
	var kept image.Rectangle
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		row := image.Rect(picture.Rect.Min.X, y, picture.Rect.Max.X, y+1)
		for !row.Empty() && picture.NRGBAAt(row.Min.X, y).A == 0 {
			row.Min.X++
		}
		for !row.Empty() && picture.NRGBAAt(row.Max.X-1, y).A == 0 {
			row.Max.X--
		}
		kept = kept.Union(row)
	}
	if kept.Empty() {
		return new(image.RGBA)
	}
	trimmed := image.NewRGBA(kept)
	for y := kept.Min.Y; y < kept.Max.Y; y++ {
		from := picture.Pix[picture.PixOffset(kept.Min.X, y):]
		to := trimmed.Pix[trimmed.PixOffset(kept.Min.X, y):][:trimmed.Stride]
		for i := range to {
			to[i] = from[i]
			if i%4 != alpha {
				to[i] = uint8(times(int(from[i]), int(from[i|alpha])))
			}
		}
	}
	return trimmed
}

// arrange puts pictures in rows, tallest first, that together are about square.
func arrange(pictures []*image.RGBA) (corners []image.Point, size image.Point) {
	order := make([]int, len(pictures))
	var total int64
	for i, picture := range pictures {
		order[i] = i
		total += area(picture.Rect.Size().Add(image.Pt(gap, gap)))
	}
	slices.SortStableFunc(order, func(a, b int) int { return pictures[b].Rect.Dy() - pictures[a].Rect.Dy() })
	width := int(math.Sqrt(float64(total)))
	corners = make([]image.Point, len(pictures))
	size = image.Pt(1, 1)
	var next image.Point
	for _, i := range order {
		own := pictures[i].Rect.Size()
		if own.X == 0 {
			continue
		}
		if next.X > 0 && next.X+own.X > width {
			next = image.Pt(0, size.Y+gap)
		}
		corners[i] = next
		size = image.Pt(max(size.X, next.X+own.X), max(size.Y, next.Y+own.Y))
		next.X += own.X + gap
	}
	return corners, size
}
