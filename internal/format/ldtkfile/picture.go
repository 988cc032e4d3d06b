package ldtkfile

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
)

// MaxPixels is the size of the largest picture, which takes 1 GiB.
const MaxPixels = 1 << 28

// Draw returns the tiles and int-grids of a level's visible layers, or of the one with a name, as LDtk
// exports them: on a clear background, with no parallax and no entities. It needs no GPU.
func (p *Project) Draw(l *Level, layer string, pictureOf func(*Tileset) (*image.RGBA, error)) (*image.RGBA, error) {
	if int64(l.PxWid)*int64(l.PxHei) > MaxPixels {
		return nil, fmt.Errorf("its picture would be %d×%d, past the limit of %d pixels; look at it in a window instead", l.PxWid, l.PxHei, MaxPixels)
	}
	var names []string
	for _, each := range l.Layers {
		names = append(names, each.Identifier)
	}
	if layer != "" && !slices.Contains(names, layer) {
		return nil, fmt.Errorf("level %q has no layer %q; it has %q", l.Identifier, layer, names)
	}
	out := image.NewRGBA(image.Rect(0, 0, l.PxWid, l.PxHei))
	for _, each := range slices.Backward(l.Layers) {
		switch {
		case each.Identifier != layer && (layer != "" || !each.Shown()):
		case each.ShowsColors():
			p.drawColors(out, each)
		case len(each.Tiles()) > 0 && p.Tileset(*each.TilesetUID).RelPath != "":
			picture, err := pictureOf(p.Tileset(*each.TilesetUID))
			if err != nil {
				return nil, err
			}
			p.drawTiles(out, each, picture)
		}
	}
	return out, nil
}

func (l *Layer) offset() image.Point {
	return image.Pt(int(math.Round(l.OffsetX)), int(math.Round(l.OffsetY)))
}

func faded(opacity float64) image.Image {
	return image.NewUniform(color.Alpha16{A: uint16(math.Round(0xffff * opacity))})
}

func (p *Project) drawColors(out *image.RGBA, l *Layer) {
	colors := map[int]image.Image{}
	for _, v := range p.LayerDef(l).IntGridValues {
		if c := ParseColor(v.Color); c != nil {
			colors[v.Value] = image.NewUniform(c)
		}
	}
	for i, value := range l.IntGridCSV {
		if fill := colors[value]; fill != nil && value != 0 {
			corner := image.Pt(i%l.Columns, i/l.Columns).Mul(l.GridSize).Add(l.offset())
			draw.DrawMask(out, image.Rect(0, 0, l.GridSize, l.GridSize).Add(corner), fill, image.Point{}, faded(l.Alpha()), image.Point{}, draw.Over)
		}
	}
}

func (p *Project) drawTiles(out *image.RGBA, l *Layer, picture *image.RGBA) {
	side, shift := p.Tileset(*l.TilesetUID).TileGridSize, p.TileShift(l)
	offset := l.offset().Add(image.Pt(int(math.Round(shift.X)), int(math.Round(shift.Y))))
	for _, t := range l.Tiles() {
		from := image.Pt(int(t.Src[0]), int(t.Src[1]))
		area := image.Rect(0, 0, side, side).Add(image.Pt(int(t.Px[0]), int(t.Px[1])).Add(offset))
		draw.DrawMask(out, area, flipped{picture, from, side, t.F}, from, faded(l.Alpha()*t.Alpha()), image.Point{}, draw.Over)
	}
}

// flipped is a picture with one square of it mirrored.
type flipped struct {
	picture *image.RGBA
	corner  image.Point
	side    int
	flips   uint8
}

func (f flipped) ColorModel() color.Model { return color.RGBAModel }

func (f flipped) Bounds() image.Rectangle { return image.Rect(0, 0, f.side, f.side).Add(f.corner) }

func (f flipped) At(x, y int) color.Color {
	if f.flips&1 != 0 {
		x = 2*f.corner.X + f.side - 1 - x
	}
	if f.flips&2 != 0 {
		y = 2*f.corner.Y + f.side - 1 - y
	}
	return f.picture.RGBAAt(x, y)
}
