package quest

import (
	"slices"
	"strconv"
	"testing"

	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/cocos/ui"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestTheWholeHordeFindsItsWayRoundTheWalls(t *testing.T) {
	p, l := wakeHorde(t)
	want(t, "the glooms", len(l.glooms), 500)
	want(t, "the drums", l.game.song.Volume(drumsLayer), 1)
	l.hero.safe = 1000
	p.Advance(30)
	hall := geom.R(13*16, 8*16, 19*16, 19*16)
	for _, g := range l.glooms {
		if g.health > 0 && !hall.Contains(g.Position()) {
			t.Fatalf("a gloom from %v is still at %v", g.home, g.Position())
		}
	}
}

func TestOnlyAClearLevelLetsTheHeroOn(t *testing.T) {
	p, l := startAt(t, "Village", "key")
	p.visit("gate")
	p.passGate()
	want(t, "the levels that are clear", len(l.progress.Done), 1)
	p.level().hero.body.Teleport(find[*thing](p, "gate").Position().Add(geom.V(0, -8)))
	p.Advance(2)
	want(t, "the level behind a shut gate", p.level().place, "Halls")
}

func TestABlowFlashesAndShowsItsDamage(t *testing.T) {
	p, l := startAt(t, "Halls")
	g := l.glooms[0]
	g.SetPosition(l.hero.Position().Add(geom.V(0, -16)))
	p.TapKey(input.KeySpace)
	want(t, "the number", l.effects.numbers[0].Text(), strconv.Itoa(gloomHealth-g.health))
	want(t, "it flashes", g.flash.Value(effect.Amount) > 0.5, true)
}

func TestPillarsShadeTheFloor(t *testing.T) {
	p, l := startAt(t, "Throne")
	pillar := l.walls.CellCenter(tilemap.Cell{X: 19, Y: 13})
	l.hero.body.Teleport(pillar.Add(geom.V(-24, -5)))
	p.Tick()
	behind, beside := l.lit.BrightnessAt(pillar.Add(geom.V(16, 0))), l.lit.BrightnessAt(pillar.Add(geom.V(-24, 40)))
	if behind > beside-0.1 {
		t.Errorf("the light is %.2f behind a pillar, and %.2f as far away in the open", behind, beside)
	}
}

func TestTheCisternsFiresDieDownUntilAllAreLit(t *testing.T) {
	p, l := startAt(t, "Cistern")
	l.hero.safe = 1000
	braziers := slices.DeleteFunc(slices.Clone(l.things), func(t *thing) bool { return t.Name() != "brazier" })
	braziers[0].use()
	p.Advance(31)
	want(t, "the unlit braziers", l.unlit, 3)
	for _, b := range braziers {
		b.use()
	}
	p.Advance(31)
	want(t, "the unlit braziers", l.unlit, 0)
}

func TestAFallReturnsTheHeroAndRestoresTheKing(t *testing.T) {
	p, l := startAt(t, "Throne")
	p.beside("king")
	p.answer("Are you afraid?", "Farewell.")
	want(t, "the king's health after the question", l.king.health, kingHealth*9/10)
	p.until("a fall", func() bool { return !l.king.awake })
	want(t, "the king's health", l.king.health, kingHealth)
	want(t, "the hero's health", l.progress.Health, firstHearts)
	want(t, "the hero is at the entrance", l.hero.Position().Dist(l.entrance) < 1, true)
}

func TestTheBagWearsSwapsAndHeals(t *testing.T) {
	p, l := startAt(t, "Village", "potion", "boots", "fang", "candle", "key")
	p.TapKey(input.KeyEscape)
	p.waitFor("pause")
	bag, worn := find[*ui.Slots[string]](p, "bag"), find[*ui.Slots[string]](p, "worn")
	use := func(slot *ui.Widget) {
		p.Click(middle(slot))
		p.Advance(0.4)
	}
	use(bag.Slot(0))
	want(t, "a potion is kept at full health", l.progress.has("potion"), true)
	l.progress.Health = 1
	p.Drag(middle(bag.Slot(4)), middle(worn.Slot(0)), 0.3) // A key is not worn.
	for i := range 4 {
		use(bag.Slot(i))
	}
	want(t, "the health", l.progress.Health, firstHearts)
	want(t, "what is worn", l.progress.Worn, [2]string{"candle", "fang"})
	use(worn.Slot(1))
	want(t, "the bag", l.progress.Bag, [12]string{"fang", "", "", "boots", "key"})
}

func TestSlotsAreKeptApartAndErased(t *testing.T) {
	disk := new(storage.Memory)
	p := launch(t, alone(disk))
	for slot, gift := range []string{"The boots.", "The potions."} {
		p.click(slotKey(slot))
		p.waitFor("level")
		p.talkTo("herbalist", gift)
		p.TapKey(input.KeyEscape)
		p.click("Save and quit")
		p.waitFor("title")
	}
	p.Director().Close()

	p = launch(t, alone(disk))
	p.click("Erase") // which is the first slot's
	p.TapKey(input.KeyEnter)
	p.Advance(1)
	for slot, first := range []string{"", "potion", ""} {
		p.click(slotKey(slot))
		p.waitFor("level")
		want(t, "the first item in "+slotKey(slot), p.level().progress.Bag[0], first)
		p.TapKey(input.KeyEscape)
		p.click("Save and quit")
		p.waitFor("title")
	}
}

func TestASaveThatMakesNoSenseIsAnEmptySlot(t *testing.T) {
	_, l := startAt(t, "Village")
	for name, spoil := range map[string]func(*progress){
		"level": func(p *progress) { p.Level = "Moon" }, "item": func(p *progress) { p.Worn[0] = "hat" },
		"hearts": func(p *progress) { p.Hearts = 99 }, "health": func(p *progress) { p.Health = 0 }, "deeds": func(p *progress) { p.Done = nil },
	} {
		spoilt := newProgress()
		spoil(&spoilt)
		l.game.store(slotKey(1), spoilt)
		_, saved := l.game.load(1)
		want(t, "a save with a wrong "+name+" loads", saved, false)
	}
}

func TestASteadyFrameDoesNotAllocate(t *testing.T) {
	steady := func(t *testing.T, p *player) {
		frame := func() {
			p.Tick()
			p.Director().Draw(nil)
		}
		for range 400 {
			frame()
		}
		testenv.NoAllocs(t, "a frame", frame)
	}
	for name := range placeNames {
		t.Run(name, func(t *testing.T) {
			p, _ := startAt(t, name)
			steady(t, p)
		})
	}
	t.Run("horde", func(t *testing.T) {
		p, l := wakeHorde(t)
		l.hero.safe = 1000
		steady(t, p)
	})
}
