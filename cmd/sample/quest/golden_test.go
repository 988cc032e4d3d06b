package quest

import (
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/cocos/ui"
)

func TestTheTitleLooksRight(t *testing.T) {
	p := launch(t, alone(new(storage.Memory)))
	p.Advance(1)
	p.MatchGolden("testdata/title.png")
}

func TestTheVillageLooksRight(t *testing.T) {
	p, _ := startAt(t, "Village")
	p.Advance(4)
	p.level().hero.body.Teleport(find[*thing](p, "elder").Position().Add(geom.V(18, 0)))
	p.TapKey(input.KeyArrowLeft)
	p.MatchGolden("testdata/village.png")
}

func TestADialogueLooksRightInEachLanguage(t *testing.T) {
	for _, language := range []string{"en", "ru", "ja"} {
		t.Run(language, func(t *testing.T) {
			p, l := startAt(t, "Village")
			l.game.words.SetLanguage(language)
			p.Advance(4)
			p.beside("herbalist")
			p.TapKey(input.KeySpace)
			p.listen()
			p.MatchGolden("testdata/dialogue-" + language + ".png")
		})
	}
}

// wakeHorde lights the brazier in the nest, and fights until a blow lands on many.
func wakeHorde(t *testing.T) (*player, *level) {
	t.Helper()
	p, l := startAt(t, "Nest")
	p.visit("brazier")
	l.hero.body.Teleport(l.hero.Position().Add(geom.V(-22, -10)))
	p.until("the horde", func() bool {
		l.hero.safe = 0.05
		_, near := l.nearestGloom()
		return near > 24
	})
	return p, l
}

func TestTheHordeLooksRight(t *testing.T) {
	p, l := wakeHorde(t)
	l.hero.safe = 3
	p.Advance(3)
	l.hero.body.Teleport(find[*thing](p, "brazier").Position().Add(geom.V(66, -14)))
	p.Advance(0.1)
	p.TapKey(input.KeyArrowLeft)
	p.TapKey(input.KeySpace)
	p.Advance(0.09)
	p.MatchGolden("testdata/horde.png")
}

func TestTheKingLooksRight(t *testing.T) {
	p, l := startAt(t, "Throne")
	l.hero.body.Teleport(l.king.Position().Add(geom.V(-46, -28)))
	p.answer("Give back the Ember!")
	p.until("a slam", l.king.mark.Visible)
	p.PressKey(input.KeyArrowLeft)
	p.Advance(0.3)
	p.ReleaseKey(input.KeyArrowLeft)
	p.TapKey(input.KeyArrowRight)
	p.Advance(0.3)
	p.MatchGolden("testdata/king.png")
}

func TestTheBagAndTheSettingsLookRight(t *testing.T) {
	p, _ := startAt(t, "Halls", "potion", "fang", "boots", "key", "candle", "potion")
	p.Advance(4)
	p.TapKey(input.KeyEscape)
	p.waitFor("pause")
	bag := find[*ui.Slots[string]](p, "bag")
	p.Click(middle(bag.Slot(2)))
	p.MoveMouse(middle(bag.Slot(1)))
	p.Advance(1)
	p.MatchGolden("testdata/bag.png")
	p.Click(middle(find[*ui.Tabs](p, "tabs").Title(1)))
	p.Advance(1)
	p.MatchGolden("testdata/settings.png")
}

func TestTheTouchControlsLookRight(t *testing.T) {
	p, l := startAt(t, "Cistern")
	l.hero.body.Teleport(geom.V(14*16, 11*16))
	p.Tap(geom.V(200, 120))
	p.Advance(2.4)
	p.MatchGolden("testdata/touch.png")
}
