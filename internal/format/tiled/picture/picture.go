// Package picture draws a whole map as Tiled's tmxrasterizer does, with no GPU: at one
// pixel to the pixel, with no parallax, and with the outlines that the editor gives objects.
package picture

import (
	"fmt"
	"image"
	"math"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/internal/format/tiled"
)

// MaxPixels is the size of the largest picture, which takes 1 GiB.
const MaxPixels = 1 << 28

// Map is a map with its pictures in ordinary memory.
type Map struct {
	*tiled.Map
	pictures []*image.RGBA
}

// Kind loads a [Map].
var Kind = &asset.Kind[*Map]{Name: "map", Decode: func(file *asset.File) (m *Map, err error) {
	m = new(Map)
	m.Map, err = tiled.Read(file, func(p tiled.Picture) (image.Point, error) {
		pixels, err := p.Decode(file)
		if err != nil {
			return image.Point{}, err
		}
		m.pictures = append(m.pictures, pixels)
		return pixels.Rect.Size(), nil
	})
	return m, err
}}

// Draw returns the map on a clear background.
func (m *Map) Draw(withObjects bool) (*image.RGBA, error) {
	frame := m.Frame()
	if max(frame.W, 1)*max(frame.H, 1) > MaxPixels {
		return nil, fmt.Errorf("its picture would be %.0f×%.0f, past the limit of %d pixels; look at it in a window instead", frame.W, frame.H, MaxPixels)
	}
	p := painter{m, withObjects, image.NewRGBA(image.Rect(0, 0, max(int(frame.W), 1), max(int(frame.H), 1))), frame, tiled.Normal}
	p.layers(m.Layers, tintOf(nil), 1)
	return p.out, nil
}

// Frame returns the whole pixels that the picture covers: the cells, widened by the offsets
// of the layers, hidden ones too. What else the layers hold plays no part.
func (m *Map) Frame() geom.Rect {
	cells := m.CellBounds()
	frame := m.Extent(cells)
	frame = geom.R(math.Trunc(frame.X), math.Trunc(frame.Y), math.Floor(frame.W), math.Floor(frame.H))
	switch m.Orientation {
	case tiled.Staggered, tiled.Hexagonal:
		// Even a single shifted row starts where an unshifted one would.
		corner := m.Extent(image.Rectangle{cells.Min, cells.Min.Add(image.Pt(2, 2))}).Min()
		frame.X, frame.Y = corner.X, corner.Y
	case tiled.Isometric:
		// This is off to one side for an infinite map, but it is what tmxrasterizer does.
		frame.X = float64((cells.Min.X + cells.Min.Y) * m.CellSize.X / 2)
	}

	var offsets geom.Rect
	for l := range m.AllLayers() {
		if l.Kind != tiled.GroupLayer {
			offsets = offsets.Union(outward(geom.Rect{X: l.Offset.X, Y: l.Offset.Y}))
		}
	}
	return geom.R(frame.X+offsets.X, frame.Y+offsets.Y, frame.W+offsets.W, frame.H+offsets.H)
}

func outward(r geom.Rect) geom.Rect {
	x, y := math.Floor(r.X), math.Floor(r.Y)
	return geom.R(x, y, math.Ceil(r.X+r.W)-x, math.Ceil(r.Y+r.H)-y)
}

type painter struct {
	*Map
	withObjects bool
	out         *image.RGBA
	frame       geom.Rect
	mode        tiled.Mode // of the layer that is being drawn
}

func (p *painter) layers(layers []*tiled.Layer, inherited tint, inheritedOpacity float64) {
	for _, l := range layers {
		if !l.Visible {
			continue
		}
		own, opacity := inherited.times(tintOf(l.Tint)), inheritedOpacity*l.Opacity
		shift := l.Offset.Sub(p.frame.Min())
		view := geom.R(-shift.X, -shift.Y, p.frame.W, p.frame.H)
		p.mode = l.Mode
		switch l.Kind {
		case tiled.GroupLayer:
			p.layers(l.Layers, own, opacity)
		case tiled.TileLayer:
			p.Walk(l.Cells, l.Reach, view, func(anchor geom.Vec, gid tiled.GID) {
				p.tile(gid, p.SizeInCell(p.Tile(gid)), geom.Translation(anchor.Add(shift)), own.faded(opacity))
			})
		case tiled.ImageLayer:
			l.Repeat(view, func(corner geom.Vec) {
				p.image(l.Image, geom.Translation(corner.Add(shift)), own.faded(opacity))
			})
		case tiled.ObjectLayer:
			for _, o := range l.Objects {
				if p.withObjects && o.Visible {
					p.object(l, o, p.Pose(o).Then(geom.Translation(shift)), own, opacity*o.Opacity)
				}
			}
		}
	}
}

func (p *painter) tile(gid tiled.GID, size geom.Size, at geom.Affine, t tint) {
	shown := p.Tile(gid).At(0)
	p.image(shown.Image, p.Place(shown, gid, size).Then(at), t)
}

func (p *painter) image(img tiled.Image, at geom.Affine, t tint) {
	if !img.Rect.Empty() {
		blit(p.out, p.pictures[img.Picture], img.Rect, at, t, p.mode)
	}
}
