package gallery_test

import "testing"

func TestTheMenuOpensAScene(t *testing.T) {
	g := open(t, "")
	click(t, g, "sprites")
	if name := g.Director().RunningScene().Name(); name != "sprites" {
		t.Errorf("running scene = %q, want sprites", name)
	}
}
