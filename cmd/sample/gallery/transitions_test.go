package gallery_test

import "testing"

func TestEveryTransitionLeadsToTheNextRoom(t *testing.T) {
	g := open(t, "transitions")
	d := g.Director()
	for i, name := range []string{"Fade", "Cross-fade", "Slide", "Move in", "Zoom", "Flip", "Wipe", "Tiles", "Our own"} {
		click(t, g, name)
		g.Advance(0.4)
		click(t, g, name) // ignored
		g.Advance(0.4)
		if d.InTransition() || d.RunningScene().Tag() != i+1 {
			t.Fatalf("after %s: in room %d, want %d with the transition over", name, d.RunningScene().Tag(), i+1)
		}
	}
	for _, step := range []struct {
		button string
		depth  int
	}{{"Overlay", 2}, {"Close", 1}} {
		click(t, g, step.button)
		g.Advance(0.3)
		if len(d.Scenes()) != step.depth {
			t.Fatalf("%d scenes after %s, want %d", len(d.Scenes()), step.button, step.depth)
		}
	}
	click(t, g, "Tiles")
	g.Advance(0.4)
	g.MatchGolden("testdata/transitions.png")
}
