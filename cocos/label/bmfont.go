package label

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"strings"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/internal/format/bmfont"
	"github.com/gocos/gocos/internal/format/imagefile"
	"github.com/gocos/gocos/internal/format/typeface"
)

// maxPageBytes bounds the pages of one font, which a small file can name many times.
const maxPageBytes = 256 << 20

func decodeBMFont(file *asset.File) (*Font, error) {
	described, err := bmfont.Parse(file.Data())
	if err != nil {
		return nil, err
	}
	pages := pageSet{file: file, font: described, loaded: map[[2]int]*image.RGBA{}, crisp: true}
	cells := make(map[rune]typeface.Cell, len(described.Glyphs))
	for _, g := range described.Glyphs {
		cell := typeface.Cell{Offset: g.Offset.Sub(image.Pt(0, described.Base)), Advance: g.Advance}
		if !g.Area.Empty() {
			page, err := pages.of(g)
			if err != nil {
				return nil, err
			}
			if !g.Area.Overlaps(page.Rect) {
				return nil, fmt.Errorf("character %d lies outside %q, which is %d×%d pixels; export the font and its pages together",
					g.ID, described.Pages[g.Page], page.Rect.Dx(), page.Rect.Dy())
			}
			cell.Picture = page.SubImage(g.Area)
		}
		cells[g.ID] = cell
	}

	face := bitmapOf(cells)
	face.Em, face.Ascent, face.Descent = described.Size, described.Base, described.LineHeight-described.Base
	face.Crisp, face.Kerning = pages.crisp, make(map[[2]rune]int, len(described.Kernings))
	_, face.HasStandIn = cells[bmfont.StandIn]
	for _, k := range described.Kernings {
		face.Kerning[[2]rune{k.First, k.Second}] = k.Amount
	}
	font := newFont(face, described.Name, float64(described.Size)/file.Scale())
	font.bytes = pages.bytes
	return font, nil
}

func bitmapOf(cells map[rune]typeface.Cell) *typeface.Bitmap {
	return &typeface.Bitmap{Cell: func(r rune) (typeface.Cell, bool) {
		cell, ok := cells[r]
		return cell, ok
	}}
}

// pageSet loads the pages that glyphs are on.
type pageSet struct {
	file   *asset.File
	font   *bmfont.Font
	loaded map[[2]int]*image.RGBA // by page and packed channel
	bytes  int64
	crisp  bool

	atlases *atlasSet // nil until a page is missing
}

// channelOffsets is where each packed channel is in a pixel.
var channelOffsets = map[int]int{1: 2, 2: 1, 4: 0, 8: 3}

func (s *pageSet) of(g bmfont.Glyph) (*image.RGBA, error) {
	offset, packed := channelOffsets[g.Channel]
	key := [2]int{g.Page, -1}
	packed = packed && s.font.Packed
	if packed {
		key[1] = offset
	}
	if page := s.loaded[key]; page != nil {
		return page, nil
	}
	page, err := s.read(g.Page, key[1])
	if err != nil {
		return nil, err
	}
	s.bytes += int64(len(page.Pix))
	if s.bytes > maxPageBytes {
		return nil, fmt.Errorf("its pages take more than %d MiB; export fewer characters, or use a TTF", maxPageBytes>>20)
	}
	greyToClear(page)
	s.loaded[key], s.crisp = page, s.crisp && hardEdged(page)
	return page, nil
}

// read returns a page from its own file, or failing that from an atlas.
func (s *pageSet) read(number, channel int) (*image.RGBA, error) {
	// Exporters leave in folders of the artist's machine.
	name := strings.ReplaceAll(s.font.Pages[number], `\`, "/")
	if !s.file.Exists(name) {
		name = path.Base(name)
	}
	file, err := s.file.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return s.readFromAtlas(number, channel, name, err)
	}
	if err != nil {
		return nil, err
	}
	return decodePage(file, channel, imagefile.Options{})
}

// decodePage takes the offset of a packed channel, or -1 for the picture as it is.
func decodePage(file *asset.File, channel int, options imagefile.Options) (*image.RGBA, error) {
	page, err := imagefile.DecodeWith(file.Data(), options)
	if err == nil && channel >= 0 {
		err = unpack(page, file.Data(), channel)
	}
	if err != nil {
		return nil, fmt.Errorf("page %q: %w", path.Base(file.Path()), err)
	}
	return page, nil
}
