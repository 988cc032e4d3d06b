package texture

import (
	"path"
	"strings"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/internal/pace"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/format/imagefile"
)

// Kind loads a picture file of any format, which is told by its content. Of an Aseprite file it
// loads the first frame, at the size of the canvas.
var Kind = newKind(false)

// premultipliedKind is for a picture whose sheet says that it is premultiplied. The same
// file gives other pixels through it, so it is cached apart.
var premultipliedKind = newKind(true)

// kinds are all that a [Cache] looks after.
var kinds = [...]*asset.Kind[*Texture]{Kind, premultipliedKind}

func newKind(premultiplied bool) *asset.Kind[*Texture] {
	return &asset.Kind[*Texture]{
		Name:     "texture",
		Decode:   func(file *asset.File) (*Texture, error) { return decodeTexture(file, premultiplied) },
		Variants: true,
		Bytes:    (*Texture).bytes,
		Update:   (*Texture).become,
		Refine:   (*Texture).refine,
	}
}

func decodeTexture(file *asset.File, premultiplied bool) (*Texture, error) {
	options := imagefile.Options{Premultiplied: premultiplied, Pace: pace.Yield}
	if name := path.Base(file.Path()) + imagefile.AlphaSuffix; imagefile.HasAlphaCompanion(file.Data()) && file.Exists(name) {
		alpha, err := file.Open(name)
		if err != nil {
			return nil, err
		}
		options.Alpha = alpha.Data()
	}
	pixels, err := imagefile.DecodeWith(file.Data(), options)
	if err != nil {
		return nil, err
	}
	t := Wrap(render.NewImage(pixels), file.Scale())
	t.pixels, t.path = pixels, file.Path()
	if name := file.Path(); path.Ext(strings.TrimSuffix(name, path.Ext(name))) == ".9" {
		return t, t.readMarkers(pixels)
	}
	return t, nil
}

func (t *Texture) become(fresh *Texture) {
	t.image.Replace(fresh.pixels)
	t.whole = fresh.whole
	t.whole.texture, t.whole.quad.Image = t, t.image
}

// refine keeps the image's size, so that every frame cut from it stays right.
func (t *Texture) refine(finer *Texture) {
	t.image.Refine(t.whole.quad.Src, finer.image, finer.whole.quad.Src)
}
