package texture

import (
	"fmt"
	"path"
	"strings"
	"sync"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/internal/format/aseprite"
	"github.com/gocos/gocos/internal/format/sheetfile"
)

// ownTextures are the textures of a sheet that no picture file holds as they are: the packed
// frames of an Aseprite file, or the pages of an atlas whose regions have been turned.
type ownTextures struct {
	pages []*Texture // nil for a page that is a plain picture
	// made is an *ownSource. Naming the type would link its description into every game.
	made any

	// The rest belongs to the game goroutine.
	uploaded int        // how many of the pages
	choices  []*Texture // drawn since, by Sheet.WithLayers
}

// ownSource is what the textures were made from.
type ownSource struct {
	layout *sheetfile.Sheet
	sprite *aseprite.File // nil for an atlas
}

func (o *ownTextures) source() *ownSource { return o.made.(*ownSource) }

// ownKind has no Update, since a reload may move every frame. The sheet takes up the new
// textures and the new frames in one step, and frames that are gone keep the old.
var ownKind = &asset.Kind[*ownTextures]{Name: "texture", Variants: true, Bytes: (*ownTextures).bytes}

// Every Cache refers to ownKind. It gets its decoder only here, or else a game with no sheets
// would link their parsers.
var setOwnDecoder sync.Once

func needOwnTextures(file *asset.File) (*ownTextures, error) {
	setOwnDecoder.Do(func() { ownKind.Decode = decodeOwnTextures })
	return asset.Need(file, ownKind, path.Base(file.Path()))
}

func decodeOwnTextures(file *asset.File) (*ownTextures, error) {
	if !aseprite.Is(file.Data()) && !isNamedAseprite(file.Path()) {
		return turnPages(file)
	}
	sprite, err := aseprite.Parse(file.Data())
	if err != nil {
		return nil, err
	}
	layout, packed, err := packFrames(sprite, nil, file.Scale())
	if err != nil {
		return nil, err
	}
	return &ownTextures{pages: []*Texture{packed}, made: &ownSource{layout: layout, sprite: sprite}}, nil
}

// isNamedAseprite lets a file whose start is damaged get the error of its own format.
func isNamedAseprite(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".aseprite" || extension == ".ase"
}

// turnPages deals with regions that are stored counter-clockwise, since a quad turns only
// clockwise. They stay on their page, so that they batch with the rest.
func turnPages(file *asset.File) (*ownTextures, error) {
	layout, err := sheetfile.ParseAtlas(file.Data())
	if err != nil {
		return nil, err
	}
	own := &ownTextures{pages: make([]*Texture, len(layout.Pages)), made: &ownSource{layout: layout}}
	seen := map[string]bool{}
	for i, page := range layout.Pages {
		if !sheetfile.HasHalfTurns(page) {
			continue
		}
		picture, err := file.Open(pictureRef(file, page, len(layout.Pages) == 1))
		if err != nil {
			return nil, explainMissingPicture(err)
		}
		// Each would be a copy, so a small file could fill the memory.
		if seen[picture.Path()] {
			return nil, fmt.Errorf("page %q is listed twice; pack the atlas again", page.Images[0])
		}
		seen[picture.Path()] = true
		t, err := decodeTexture(picture, page.Premultiplied)
		if err == nil {
			err = sheetfile.UndoHalfTurns(page, t.pixels)
		}
		if err != nil {
			return nil, fmt.Errorf("page %q: %w", page.Images[0], err)
		}
		t.image.Replace(t.pixels)
		own.pages[i] = t
	}
	return own, nil
}

func (o *ownTextures) bytes() (total int64) {
	for _, t := range o.pages {
		if t != nil {
			total += t.bytes()
		}
	}
	return total
}

// all reports whether something holds for every texture, those of choices of layers too.
func (o *ownTextures) all(holds func(*Texture) bool) bool {
	for _, list := range [][]*Texture{o.pages, o.choices} {
		for _, t := range list {
			if t != nil && !holds(t) {
				return false
			}
		}
	}
	return true
}

// finishOwn works on one page in a call, to keep to maxBytes.
func (c *Cache) finishOwn(o *ownTextures, maxBytes int) (done bool, err error) {
	done = true
	if t := o.pages[o.uploaded]; t != nil {
		done, err = c.finish(t, maxBytes)
	}
	if done {
		o.uploaded++
	}
	return o.uploaded == len(o.pages), err
}
