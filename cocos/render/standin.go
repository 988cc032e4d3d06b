package render

import (
	"image"
	"math"
)

// standIn holds an image's picture at another resolution: finer for a larger window, or
// coarser for the GPU's limit. Quads and meshes go on counting in the image's own pixels.
type standIn struct {
	mapping
	image *Image
	finer bool
}

// mapping leads from the pixels of one image to those of another.
type mapping struct{ scaleX, scaleY, shiftX, shiftY float32 }

func mappingOf(from, to Box) mapping {
	x, y := (to.X1-to.X0)/(from.X1-from.X0), (to.Y1-to.Y0)/(from.Y1-from.Y0)
	return mapping{x, y, to.X0 - from.X0*x, to.Y0 - from.Y0*y}
}

func (m mapping) apply(x, y float32) (float32, float32) {
	return x*m.scaleX + m.shiftX, y*m.scaleY + m.shiftY
}

func (m mapping) boxOf(b Box) Box {
	b.X0, b.Y0 = m.apply(b.X0, b.Y0)
	b.X1, b.Y1 = m.apply(b.X1, b.Y1)
	return b
}

// Refine makes the image drop its pixels and show those of a finer one, in which finerPart is
// the same picture as part is here. Its size stays, so every quad and mesh of it stays right.
// Later writes go to the finer image, until [Image.Replace]. It panics if a part is empty, or
// the finer image shows this one.
func (img *Image) Refine(part Box, finer *Image, finerPart Box) {
	if part.Rect().Empty() || finerPart.Rect().Empty() {
		panic("render: Refine: a part is empty; pass the Box of each image for all of it")
	}
	for shown := finer; shown != nil; shown = shown.Finer() {
		if shown == img {
			panic("render: Refine: the image would show itself; pass another")
		}
	}
	if finer.Maps() == (Maps{}) {
		finer.SetMaps(img.Maps())
	}
	img.leavePage()
	img.unsent, img.maps, img.standIn = backlog{}, Maps{}, &standIn{mappingOf(part, finerPart), finer, true}
}

// Finer returns the image that [Image.Refine] gave it, or nil.
func (img *Image) Finer() *Image {
	if img.standIn == nil || !img.standIn.finer {
		return nil
	}
	return img.standIn.image
}

// finest returns the last of the images that refine one another, which holds the maps of all.
func (img *Image) finest() *Image {
	for img.Finer() != nil {
		img = img.standIn.image
	}
	return img
}

// shrinkToFit gives a stand-in to an image that Ebitengine would panic on.
func (img *Image) shrinkToFit() {
	const fitsAnyGPU = 2048
	if img.standIn != nil || max(img.size.X, img.size.Y) <= fitsAnyGPU || img.page != nil && img.page.texture != nil {
		return
	}
	small := &Image{size: fitGPU(img.size)}
	if small.size == img.size {
		return
	}
	if img.page != nil {
		small.page = &page{size: small.size, drawnOn: img.page.drawnOn}
	}
	img.standIn = &standIn{mapping: mappingOf(img.Box(), small.Box()), image: small}
	for !img.unsent.empty() {
		img.standIn.write(img.unsent.take(math.MaxInt))
	}
}

func (s *standIn) write(p patch) {
	area := p.bounds()
	to := s.boxOf(Box{float32(area.Min.X), float32(area.Min.Y), float32(area.Max.X), float32(area.Max.Y)})
	round := func(v float32) int { return int(math.Round(float64(v))) }
	area = image.Rect(round(to.X0), round(to.Y0), round(to.X1), round(to.Y1))
	s.image.Write(area.Min, resized(p.pixels, area.Size()))
}

// resized returns the pixels at another size, each taken from the nearest.
func resized(pixels *image.RGBA, size image.Point) *image.RGBA {
	from := pixels.Rect
	if from.Size() == size {
		return pixels
	}
	nearest := func(i, length, fromLength int) int {
		return int((float64(i) + 0.5) * float64(fromLength) / float64(length))
	}
	out := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		row := from.Min.Y + nearest(y, size.Y, from.Dy())
		for x := range size.X {
			out.SetRGBA(x, y, pixels.RGBAAt(from.Min.X+nearest(x, size.X, from.Dx()), row))
		}
	}
	return out
}
