package gallery_test

import (
	"testing"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/cocos/input"
)

func TestTheMenuOpensAScene(t *testing.T) {
	g := open(t, "")
	click(t, g, "sprites")
	if name := g.Director().RunningScene().Name(); name != "sprites" {
		t.Errorf("running scene = %q, want sprites", name)
	}
}

func TestTheMenuWorksByPadAndFitsAnUprightWindow(t *testing.T) {
	g := open(t, "")
	g.Resize(480, 854)
	g.TapPad(0, input.PadDown)
	g.TapPad(0, input.PadRight)
	g.TapPad(0, input.PadSouth)
	if name := g.Director().RunningScene().Name(); name != gallery.Names()[3] {
		t.Errorf("running scene = %q, want the second of the second row", name)
	}
}
