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

func TestTheQuestAndTheMenuLeadToEachOther(t *testing.T) {
	g := open(t, "menu")
	a := g.Director().Audio()
	for range 2 {
		click(t, g, "quest")
		g.Advance(1)
		want(t, "the title has music", a.Music().Playing(), true)
		click(t, g, "Gallery")
		g.Advance(1)
		want(t, "the music plays on in the gallery", a.Music().Playing(), false)
		want(t, "the gallery's volume", a.MusicVolume()*a.EffectsVolume(), 1)
	}
}
