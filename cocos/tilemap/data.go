package tilemap

import (
	"cmp"
	"fmt"
	"image"
	"log/slog"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/format/tiled"
)

// Data is a map file as it was loaded, with its tilesets, templates and pictures. Any number
// of maps can be made from it with [New], and changing them leaves it as it is.
type Data struct {
	_ grow.Room

	source *source
}

// Update makes the data like a fresh one, for the maps made from it to follow: it is the Update
// of an [asset.Kind].
func (d *Data) Update(fresh *Data) { d.source = fresh.source }

// source is one version of a file. A hot reload gives its Data another.
type source struct {
	*tiled.Map
	path     string
	logger   *slog.Logger
	textures []*texture.Texture
	ownBytes int64 // of the textures that are not in the cache
	// toNode takes Tiled's pixels to the space of a map.
	toNode geom.Affine
	size   geom.Size
}

// Kind loads a map in Tiled's XML or JSON, whatever the file is called.
var Kind = &asset.Kind[*Data]{
	Name:   "map",
	Decode: decode,
	Bytes:  func(d *Data) int64 { return d.source.Bytes() + d.source.ownBytes },
	Update: (*Data).Update,
}

// Load returns a new map at once, from the cache or by decoding the file now, which can cost
// frames. To load in the background, use [Kind] with [asset.LoadAsync] or a group, and [New].
func Load(loader *asset.Loader, name string) (*Map, error) {
	data, err := asset.Load(loader, Kind, name)
	if err != nil {
		return nil, err
	}
	return New(data), nil
}

func decode(file *asset.File) (_ *Data, err error) {
	s := &source{path: file.Path(), logger: file.Logger()}
	s.Map, err = tiled.Read(file, func(p tiled.Picture) (image.Point, error) {
		t, err := s.loadPicture(file, p)
		if err != nil {
			return image.Point{}, err
		}
		s.textures = append(s.textures, t)
		return t.Image().Size(), nil
	})
	if err != nil {
		return nil, err
	}
	return s.data(), nil
}

// data finishes a source whose map is whole.
func (s *source) data() *Data {
	corner := s.Extent(image.Rectangle{Max: s.Size}).Max()
	s.size = cmp.Or(s.size, geom.Size{W: corner.X, H: corner.Y})
	s.toNode = geom.Affine{A: 1, D: -1, TY: s.size.H}
	return &Data{source: s}
}

func (s *source) loadPicture(file *asset.File, p tiled.Picture) (*texture.Texture, error) {
	if p.Plain() {
		return asset.Need(file, texture.Kind, p.Ref)
	}
	pixels, err := p.Decode(file)
	if err != nil {
		return nil, err
	}
	// Ebitengine would panic at the first use. The limit is 0 until the game starts.
	if size, limit := pixels.Rect.Size(), ebiten.MaxImageSize(); limit > 0 && max(size.X, size.Y) > limit {
		return nil, fmt.Errorf("picture %q is too large for this GPU; split it to at most %d pixels a side", p.Ref, limit)
	}
	s.ownBytes += int64(len(pixels.Pix))
	return texture.Wrap(render.NewImage(pixels), 1), nil
}

func (s *source) gridOf(l *tiled.Layer) *tiled.Grid { return cmp.Or(l.Grid, &s.Grid) }

// fromLayer returns the transform from Tiled's pixels in a layer to the space of a map.
func (s *source) fromLayer(l *tiled.Layer) geom.Affine {
	return geom.Translation(l.Offset).Then(s.toNode)
}
