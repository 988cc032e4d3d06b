package label_test

import (
	"image/color"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/label/cjk"
)

func TestStylesMatchTheirPicture(t *testing.T) {
	const words = "The quick brown fox jumps over the lazy dog"
	red, blue := color.NRGBA{0xff, 0x40, 0x40, 0xff}, color.NRGBA{0x40, 0x80, 0xff, 0xff}
	turned := label.New("Turned", label.Style{})
	turned.SetRotation(-20)
	g := show(t,
		at(5, 295, label.New("Plain \xff 你 text", label.Style{})),
		at(200, 295, label.New("Outlined", label.Style{Size: 36, Outline: label.Outline{Width: 3, Color: red}, Shadow: label.Shadow{Offset: geom.V(3, -3), Color: blue}})),
		at(5, 240, label.New(words, label.Style{Size: 14, Width: 120, Align: label.Center, LineSpacing: 4})),
		at(140, 240, label.New(words, label.Style{Size: 14, Width: 120, Height: 34, Overflow: label.Ellipsis})),
		at(270, 240, label.New(words, label.Style{Size: 14, Width: 115, Height: 26, NoWrap: true, Overflow: label.Clip})),
		at(5, 160, label.New(words, label.Style{Size: 40, Width: 120, Height: 50, Overflow: label.Shrink, Align: label.Right})),
		at(140, 160, label.NewRich([]label.Span{{Text: "Red ", Color: red}, {Text: "big", Size: 40}, {Text: " wide"}}, label.Style{LetterSpacing: 3})),
		at(10, 50, turned),
		at(140, 90, label.New("(السلام عليكم) 你好", label.Style{Font: cjk.Font(), Outline: label.Outline{Width: 1, Color: blue}})),
	)
	g.Resize(800, 600)
	g.MatchGolden("testdata/styles.png")
}
