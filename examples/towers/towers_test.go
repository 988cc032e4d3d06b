package main

import (
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/ui"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

type player struct{ *cocostest.Game }

func (p player) game() *game { return p.Director().RunningScene().Self().(*game) }

func (p player) press(w *ui.Widget) {
	p.Click(w.WorldBoundingBox().Center())
	p.Advance(0.4)
}

// shop buys as many towers of a plan as there is gold for.
func (p player) shop() {
	plan := []geom.Vec{{X: 220, Y: 180}, {X: 340, Y: 180}, {X: 420, Y: 300}, {X: 540, Y: 300}, {X: 140, Y: 300}, {X: 620, Y: 220}, {X: 340, Y: 260}, {X: 220, Y: 260}}
	for i, at := range plan {
		p.press(p.game().shop.Option(i % len(kinds)))
		p.Click(at)
	}
}

func (p player) playWave() {
	g := p.game()
	p.press(&g.next.Widget)
	p.AdvanceUntil(90, func() bool { return g.next.Enabled() || g.field.TimeScale() == 0 })
}

func (p player) expect(t *testing.T, text string) {
	t.Helper()
	if !strings.Contains(strings.Join(p.Texts(), "\n"), text) {
		t.Fatalf("the game does not show %q among %q", text, p.Texts())
	}
}

func TestTowersWin(t *testing.T) {
	p := player{cocostest.New(t, app())}
	for range waves {
		p.shop()
		p.playWave()
	}
	p.expect(t, "Victory!")
	t.Log(p.game().lives, "lives left")
}

func TestNoTowersLose(t *testing.T) {
	p := player{cocostest.New(t, app())}
	p.Click(road[1]) // nothing can be built on the road
	p.playWave()
	p.playWave()
	p.expect(t, "Gold: 160")
	p.expect(t, "Defeat")
	p.ClickText("Play again")
	p.Advance(0.1)
	p.expect(t, "10 lives")
}

func TestABattleInRussian(t *testing.T) {
	p := player{cocostest.New(t, app())}
	for range 3 {
		p.shop()
		p.playWave()
	}
	p.shop()
	p.ClickText("English")
	p.expect(t, "Arquero 40")
	p.ClickText("Español")
	p.expect(t, "Лучник 40")
	p.press(&p.game().next.Widget)
	p.Advance(7)
	p.MatchGolden("testdata/battle.png")
}
