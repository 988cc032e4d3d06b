package render

import (
	"image"
	"image/draw"
	"slices"
)

// patch is pixels waiting to go to a place in an image.
type patch struct {
	at     image.Point
	pixels *image.RGBA
}

func (p patch) bounds() image.Rectangle {
	return image.Rectangle{p.at, p.at.Add(p.pixels.Rect.Size())}
}

// backlog is what has been written to an image and not yet sent to the GPU. Once the patches
// outweigh the image, they are merged into one picture, which takes the later ones too.
type backlog struct {
	patches []patch // the oldest first
	bytes   int     // about what the patches keep in memory
	merged  *mergedPatches
}

// mergedPatches notes which pixels were written, as the GPU may hold the only copy of the rest.
type mergedPatches struct {
	pixels  *image.RGBA
	written []bool
}

func (b *backlog) empty() bool { return len(b.patches) == 0 && b.merged == nil }

// add takes a patch that lies within an image of a size.
func (b *backlog) add(p patch, size image.Point) {
	const patchOverhead = 128
	whole := image.Rectangle{Max: size}
	if p.bounds() == whole {
		*b = backlog{}
	}
	if b.merged != nil {
		b.merged.add(p)
		return
	}
	b.patches = append(b.patches, p)
	b.bytes += len(p.pixels.Pix) + patchOverhead
	if len(b.patches) == 1 || b.bytes < 8*size.X*size.Y {
		return
	}
	merged := &mergedPatches{image.NewRGBA(whole), make([]bool, size.X*size.Y)}
	for _, earlier := range b.patches {
		merged.add(earlier)
	}
	*b = backlog{merged: merged}
}

// take removes and returns about maxBytes of the oldest patch, and at least a row.
func (b *backlog) take(maxBytes int) patch {
	if b.merged != nil {
		*b = backlog{patches: b.merged.split(), bytes: len(b.merged.pixels.Pix)}
	}
	next := b.patches[0]
	strip, rest := next.pixels.Rect, next.pixels.Rect
	if rows := max(maxBytes/(4*strip.Dx()), 1); rows < strip.Dy() {
		strip.Max.Y = strip.Min.Y + rows
		rest.Min.Y = strip.Max.Y
		b.patches[0] = patch{next.at.Add(image.Pt(0, rows)), crop(next.pixels, rest)}
		return patch{next.at, crop(next.pixels, strip)}
	}
	b.patches[0] = patch{}
	b.patches = b.patches[1:]
	if len(b.patches) == 0 {
		*b = backlog{}
	}
	return next
}

func (m *mergedPatches) row(y int) []bool {
	width := m.pixels.Rect.Dx()
	return m.written[y*width:][:width]
}

func (m *mergedPatches) add(p patch) {
	area := p.bounds()
	draw.Draw(m.pixels, area, p.pixels, p.pixels.Rect.Min, draw.Src)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		marks := m.row(y)[area.Min.X:area.Max.X]
		for x := range marks {
			marks[x] = true
		}
	}
}

// split returns patches that cover just the written pixels. Like rows share their patches.
func (m *mergedPatches) split() (patches []patch) {
	size := m.pixels.Rect.Size()
	for top := 0; top < size.Y; {
		marks, bottom := m.row(top), top+1
		for bottom < size.Y && slices.Equal(m.row(bottom), marks) {
			bottom++
		}
		for left := 0; left < size.X; {
			right := left + 1
			for right < size.X && marks[right] == marks[left] {
				right++
			}
			if area := image.Rect(left, top, right, bottom); marks[left] {
				patches = append(patches, patch{area.Min, crop(m.pixels, area)})
			}
			left = right
		}
		top = bottom
	}
	return patches
}
