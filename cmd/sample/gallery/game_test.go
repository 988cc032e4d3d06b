package gallery_test

import "testing"

func TestTheGameAndTheMenuLeadToEachOther(t *testing.T) {
	g := open(t, "menu")
	for range 2 {
		click(t, g, "game")
		g.WaitForLoads()
		g.Advance(1)
		if !g.Director().Audio().Music().Playing() {
			t.Error("the title has no music")
		}
		click(t, g, "Gallery")
		g.Advance(1)
		if g.Director().Audio().Music().Playing() {
			t.Error("the game's music plays on in the gallery")
		}
		if a := g.Director().Audio(); a.MusicVolume() != 1 || a.EffectsVolume() != 1 {
			t.Errorf("the gallery is left with the volumes %v and %v", a.MusicVolume(), a.EffectsVolume())
		}
	}
}
