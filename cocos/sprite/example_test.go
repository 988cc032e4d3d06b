package sprite_test

import (
	"fmt"
	"image"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

// newPicture stands for d.Textures().Load.
func newPicture(width, height int) *texture.Texture {
	return texture.FromImage(image.NewRGBA(image.Rect(0, 0, width, height)))
}

func Example() {
	hero := sprite.New(newPicture(32, 48))
	hero.SetPosition(geom.V(100, 100))
	fmt.Println(hero.BoundingBox()) // the position is that of its middle

	hero.SetAnchor(geom.V(0.5, 0)) // and now that of its feet
	hero.SetScale(2)
	hero.SetFlippedX(true)
	fmt.Println(hero.BoundingBox())
	// Output:
	// {84 76 32 48}
	// {68 100 64 96}
}

func ExampleSprite_SetFrame() {
	lever := newPicture(40, 16)
	off, on := lever.SubFrame(image.Rect(0, 0, 16, 16)), lever.SubFrame(image.Rect(16, 0, 40, 16))

	s := sprite.NewFromFrame(off)
	fmt.Println(s.ContentSize())
	s.SetFrame(on)
	fmt.Println(s.ContentSize())
	// Output:
	// {16 16}
	// {24 16}
}
