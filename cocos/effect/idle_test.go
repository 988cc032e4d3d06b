package effect_test

import (
	"image"
	"image/draw"
	"testing"

	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

func TestOnlyTheFlashesThatAreIdleAreLeftOut(t *testing.T) {
	r := start(t)
	pixels := image.NewRGBA(image.Rect(0, 0, 10, 10))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(red), image.Point{}, draw.Src)
	art := texture.FromImage(pixels)
	flashes := make([]*effect.Filter, 100)
	for i := range flashes {
		box := node.AddAt(r.scene, sprite.New(art), geom.V(float64(i%10*10+5), float64(i/10*10+5)))
		if i%9 == 0 {
			continue
		}
		flashes[i] = effect.Flash(white)
		node.AddEffect(box, flashes[i])
		if i%11 == 0 {
			node.AddEffect(box, effect.Gray())
		}
	}
	for _, every := range []int{2, 7, 33} {
		var spots []spot
		for i, flash := range flashes {
			want := red
			if flash != nil {
				flash.Set(effect.Amount, 0)
				if i%every == 0 {
					flash.Set(effect.Amount, 1)
					want = white
				} else if i%11 == 0 {
					want = grey(54)
				}
			}
			spots = append(spots, spot{float64(i%10*10 + 5), float64(i/10*10 + 5), want})
		}
		r.shows(spots...)
	}
}
