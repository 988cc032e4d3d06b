package gallery_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

func TestTheSheetsButtonsChooseTheAnimation(t *testing.T) {
	g := open(t, "sheets")
	sheet, err := texture.LoadSheet(g.Director().Assets(), "sheets/coco.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		button  string
		seconds float64
		frame   int
	}{{"blink", 0.5, 6}, {"blink", 0.8, 8}, {"walk", 0.1, 1}} {
		click(t, g, step.button)
		g.Advance(step.seconds)
		if find[*sprite.Sprite](t, g, "hero").Frame() != sheet.Frames("")[step.frame] {
			t.Errorf("%v s into %s, the frame is not number %d", step.seconds, step.button, step.frame)
		}
	}
	g.MatchGolden("testdata/sheets.png")
}
