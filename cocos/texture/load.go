package texture

import (
	"path"
	"runtime"
	"strings"
	"time"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/imagefile"
)

// Kind loads a picture file of any format, which is told by its content.
var Kind = &asset.Kind[*Texture]{
	Name:     "texture",
	Decode:   decodeTexture,
	Variants: true,
	Bytes:    (*Texture).bytes,
	Update:   (*Texture).become,
}

func decodeTexture(file *asset.File) (*Texture, error) {
	options := imagefile.Options{Pace: pace()}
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
	t.pixels = pixels
	if name := file.Path(); path.Ext(strings.TrimSuffix(name, path.Ext(name))) == ".9" {
		return t, t.readMarkers(pixels)
	}
	return t, nil
}

// pace returns what lets frames run during a decode. With every processor busy, the
// game would wait 10 ms for Go to preempt a worker. A browser has one thread, and only
// a sleep gives it back.
func pace() func() {
	if runtime.GOOS != "js" {
		return runtime.Gosched
	}
	rested := time.Now()
	return func() {
		if time.Since(rested) > 4*time.Millisecond {
			time.Sleep(time.Millisecond)
			rested = time.Now()
		}
	}
}

func (t *Texture) become(fresh *Texture) {
	t.image.Replace(fresh.pixels)
	t.whole.become(&fresh.whole)
	t.whole.texture, t.whole.quad.Image = t, t.image
}
