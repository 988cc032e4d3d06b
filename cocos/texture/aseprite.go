package texture

import (
	"errors"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/internal/pace"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/format/aseprite"
	"github.com/gocos/gocos/internal/format/sheetfile"
)

func decodeAsepriteSheet(file *asset.File) (*Sheet, error) {
	own, err := needOwnTextures(file)
	if err != nil {
		// The sheet's own error names the file, and once is enough.
		if cause := errors.Unwrap(err); cause != nil {
			err = cause
		}
		return nil, err
	}
	from := originOf(file)
	s, err := from.cut(own.source().layout, own.pages)
	if err != nil {
		return nil, err
	}
	if own.source().sprite != nil {
		s.layers = &layerChoices{origin: from, own: own, logger: file.Logger()}
	}
	return s, nil
}

// packFrames draws every frame into one texture. With no layers it draws those that are visible.
func packFrames(sprite *aseprite.File, layers []int, scale float64) (*sheetfile.Sheet, *Texture, error) {
	packed, err := aseprite.Pack(sprite, aseprite.Options{Layers: layers, Pace: pace.Yield})
	if err != nil {
		return nil, nil, err
	}
	layout, err := sheetfile.FromAseprite(packed)
	if err != nil {
		return nil, nil, err
	}
	return layout, Wrap(render.NewImage(packed.Picture), scale), nil
}
