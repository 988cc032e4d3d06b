package light

import (
	"cmp"
	"fmt"
	"math"

	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

// Art is what can have a normal map or a glow map. The map of a texture is a texture of the same size,
// which suits tilesets and the pages of a skeleton. The map of a sheet is a sheet with frames of the same
// names and sizes, however it is packed, such as another choice of an Aseprite file's layers.
type Art interface {
	*texture.Texture | *texture.Sheet
}

// SetNormalMap gives art a relief wherever it is shown. In the map red is to the right, green is up and blue
// is towards the player, as in OpenGL. A flat pixel is lit as if there were no map. Nil takes the map away.
func SetNormalMap[A Art](art, normals A) error {
	return setMap(art, normals, role{"normal map", func(m *render.Maps) **render.Image { return &m.Normal }})
}

// SetGlowMap makes art glow, as [Glow] does, by the brightness of each pixel of a map. Nil takes the map away.
func SetGlowMap[A Art](art, glow A) error {
	return setMap(art, glow, role{"glow map", func(m *render.Maps) **render.Image { return &m.Glow }})
}

// role is one of an image's maps.
type role struct {
	name  string
	field func(*render.Maps) **render.Image
}

func (r role) set(img, to *render.Image) {
	maps := img.Maps()
	*r.field(&maps) = to
	img.SetMaps(maps)
}

func setMap[A Art](art, with A, r role) error {
	must.Have("light: setting a "+r.name, art != nil, "texture or sheet")
	if tex, ok := any(art).(*texture.Texture); ok {
		return r.setOnTexture(tex, any(with).(*texture.Texture))
	}
	return r.setOnSheet(any(art).(*texture.Sheet), any(with).(*texture.Sheet))
}

func (r role) setOnTexture(tex, with *texture.Texture) error {
	if with == nil {
		r.set(tex.Image(), nil)
		return nil
	}
	if !sameSize(tex.Frame(), with.Frame()) {
		const unnamed = "a texture made in code"
		return fmt.Errorf("light: the %s %s is %v by %v points, but %s is %v by %v; save the two at one size", r.name,
			cmp.Or(with.Path(), unnamed), with.Size().W, with.Size().H, cmp.Or(tex.Path(), unnamed), tex.Size().W, tex.Size().H)
	}
	r.set(tex.Image(), with.Image())
	return nil
}

// sameSize allows for a variant whose pixels do not make whole points.
func sameSize(a, b *texture.Frame) bool {
	return math.Abs(a.Size().W-b.Size().W) < 1 && math.Abs(a.Size().H-b.Size().H) < 1
}
