package light

import (
	"fmt"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

// framePair is a frame of a sheet, and that of its map.
type framePair struct{ art, with *texture.Frame }

func (r role) setOnSheet(sheet, with *texture.Sheet) error {
	pairs, err := r.pair(sheet, with)
	if err != nil || len(pairs) == 0 {
		return err
	}
	latest := r.pack(pairs)
	if with == nil {
		return nil
	}
	// A reload or a finer variant may move every frame, and to other textures.
	shown := pairs[0].art.Quad().Image
	texture.OnReload(pairs[0].art, sheet, func(sheet *texture.Sheet) {
		maps := shown.Maps()
		if *r.field(&maps) != latest {
			return // The game has set another map since.
		}
		if pairs, err := r.pair(sheet, with); err == nil && len(pairs) > 0 {
			latest, shown = r.pack(pairs), pairs[0].art.Quad().Image
		}
	})
	return nil
}

func (r role) pair(sheet, with *texture.Sheet) ([]framePair, error) {
	var pairs []framePair
	for _, name := range sheet.Names() {
		art, err := sheet.Frame(name)
		p := framePair{art: art}
		if err == nil && with != nil {
			p.with, err = with.Frame(name)
		}
		if err != nil {
			return nil, fmt.Errorf("light: the %s of %s needs each of its frames: %w", r.name, sheet.Path(), err)
		}
		if with != nil && !sameSize(art, p.with) {
			return nil, fmt.Errorf("light: frame %q of the %s %s is %v by %v points, but in %s it is %v by %v; save the two at one size",
				name, r.name, with.Path(), p.with.Size().W, p.with.Size().H, sheet.Path(), art.Size().W, art.Size().H)
		}
		pairs = append(pairs, p)
	}
	return pairs, nil
}

// pack gives each texture of the art a map that is laid out as it is, and returns that of the first.
func (r role) pack(pairs []framePair) *render.Image {
	byImage := map[*render.Image][]framePair{}
	for _, p := range pairs {
		byImage[p.art.Quad().Image] = append(byImage[p.art.Quad().Image], p)
	}
	for img, pairs := range byImage {
		if pairs[0].with == nil {
			r.set(img, nil)
			continue
		}
		packed, maps := render.NewOffscreen(img.Size()), img.Maps()
		earlier := *r.field(&maps) // Another sheet may have frames on the same texture.
		packed.Invalidate(func(c *render.Canvas) {
			c.DrawOn(packed, img.Box().Rect(), func(at render.Placement) {
				if earlier != nil {
					c.Quad(&render.Quad{Image: earlier, Src: earlier.Box(), Dst: img.Box()}, &at)
				}
				for _, p := range pairs {
					p.draw(c, float64(img.Size().Y), at)
				}
			})
		})
		r.set(img, packed.Image())
	}
	maps := pairs[0].art.Quad().Image.Maps()
	return *r.field(&maps)
}

// draw puts the map's frame where the art's lies on its texture. at places that texture's pixels, with y up.
func (p framePair) draw(c *render.Canvas, height float64, at render.Placement) {
	art, with := p.art.Quad(), p.with.Quad()
	stored, shown := art.Src.Rect(), art.Dst.Rect()
	if stored.Empty() || shown.Empty() {
		return
	}
	stored.Y = height - stored.Y - stored.H
	toUnit := geom.Translation(shown.Min().Neg()).Then(geom.Scaling(1/shown.W, 1/shown.H))
	if art.Rotated {
		toUnit = toUnit.Then(geom.Affine{B: -1, C: 1, TY: 1})
	}
	toStored := toUnit.Then(geom.Scaling(stored.W, stored.H)).Then(geom.Translation(stored.Min()))
	placed := render.Placement{Transform: toStored.Then(at.Transform), Tint: at.Tint}
	c.Clip(stored, &at, func() {
		if mesh := p.with.Mesh(); mesh != nil {
			c.Mesh(mesh, &placed)
		} else {
			with.Blend = render.BlendCopy
			c.Quad(&with, &placed)
		}
	})
}
