package quest

import (
	"cmp"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/cocos/ui"
)

// PlayThrough plays the whole game, from the title to the ending, by the keyboard and the mouse.
func PlayThrough(t *testing.T, app cocos.App) *cocostest.Game {
	t.Helper()
	p := launch(t, app)
	p.click(slotKey(0))
	p.waitFor("level")
	p.visit("elder", "Who is he?", "I will bring it back.", "Farewell.")
	p.visit("herbalist", "The boots.")
	p.visit("smith", "The dark.", "Farewell.")
	p.visit("cat", "Go home, Biscuit.")
	p.visit("child", "Farewell.")
	p.useItem("boots")
	p.visit("gate")
	p.passGate()
	for range 3 {
		p.clearLevel()
		p.passGate()
	}
	p.visit("chest")
	p.fightKing()
	p.answer("I promise.")
	p.until("the village", func() bool { return p.level().tiles.Has("Beacon") })
	p.waitFor("level")
	p.visit("beacon")
	p.waitFor("ending")
	p.Advance(0.5)
	return p.Game
}

// steer holds the arrows that are nearest to a direction.
func (p *player) steer(way geom.Vec) {
	way = way.Unit()
	p.hold(input.KeyArrowLeft, way.X < -0.38)
	p.hold(input.KeyArrowRight, way.X > 0.38)
	p.hold(input.KeyArrowDown, way.Y < -0.38)
	p.hold(input.KeyArrowUp, way.Y > 0.38)
}

func (p *player) letGo() {
	p.steer(geom.Vec{})
	p.hold(input.KeySpace, false)
	p.hold(input.KeyF, false)
	p.Tick()
}

func (p *player) headFor(goal geom.Vec) {
	l := p.level()
	at := l.hero.Position().Add(geom.V(0, 2))
	path, _ := l.grid.FindPath(l.grid.CellAt(at), l.grid.CellAt(goal), nav.PathOptions{Nearest: true})
	for cell := range path.Cells() {
		if cell != l.grid.CellAt(at) {
			goal = l.grid.CellCenter(cell)
			break
		}
	}
	p.steer(goal.Sub(at))
}

// advance fights the glooms that are near, and otherwise walks towards a goal.
func (p *player) advance(goal geom.Vec) {
	l := p.level()
	p.drinkIfWeak()
	at := l.hero.Position()
	nearest, crowd := l.nearestGloom()
	fights := nearest != nil && nearest.Position().Dist(at) < swordReach
	p.hold(input.KeySpace, fights)
	p.hold(input.KeyF, crowd > 8 && l.hero.charge == 1 && !l.game.flare.Pressed())
	switch {
	case !fights:
		p.headFor(goal)
	case l.hero.rest < 0.04: // It turns just in time for each swing.
		p.steer(nearest.Position().Sub(at))
	default:
		p.steer(geom.Vec{})
	}
}

func (l *level) nearestGloom() (nearest *gloom, inFlare int) {
	distance := func(g *gloom) float64 { return g.Position().Dist(l.hero.Position()) }
	for _, g := range l.glooms {
		if g.health <= 0 || g.agent == nil {
			continue
		}
		if nearest == nil || distance(g) < distance(nearest) {
			nearest = g
		}
		if distance(g) < flareReach/2 {
			inFlare++
		}
	}
	return nearest, inFlare
}

func (p *player) drinkIfWeak() {
	if now := p.level().progress; now.Health <= 2 && now.has("potion") {
		p.useItem("potion")
	}
}

func (p *player) useItem(item string) {
	p.letGo()
	p.TapKey(input.KeyEscape)
	p.waitFor("pause")
	p.Click(middle(find[*ui.Slots[string]](p, "bag").Slot(slices.Index(p.level().progress.Bag[:], item))))
	p.Advance(0.4)
	p.click("Resume")
}

func (p *player) visit(name string, replies ...string) {
	p.t.Helper()
	p.use(find[*thing](p, name))
	p.answer(replies...)
}

func (p *player) use(t *thing) {
	p.t.Helper()
	l := p.level()
	p.until("the way to the "+t.Name(), func() bool {
		p.advance(t.Position().Add(geom.V(0, -8)))
		return t.use == nil || l.thingInReach() == t
	})
	p.letGo()
	p.TapKey(input.KeySpace)
}

func (p *player) passGate() {
	p.t.Helper()
	l, gate := p.level(), find[*thing](p, "gate")
	p.until("the gate", func() bool {
		if l.onTop() {
			p.advance(gate.Position().Add(geom.V(0, -2)))
		}
		return !l.onTop()
	})
	p.letGo()
	p.until("the next level", func() bool { return p.level() != l })
	p.waitFor("level")
	p.t.Logf("%s after %.0f s, with %d hearts", l.place, l.progress.Seconds, l.progress.Health)
}

// clearLevel opens every chest and lights every brazier, the nearest first, and then hunts what is awake.
func (p *player) clearLevel() {
	p.t.Helper()
	l := p.level()
	for {
		left := slices.DeleteFunc(slices.Clone(l.things), func(t *thing) bool { return t.use == nil })
		if len(left) == 0 {
			break
		}
		p.use(slices.MinFunc(left, func(a, b *thing) int {
			return cmp.Compare(a.Position().Dist(l.hero.Position()), b.Position().Dist(l.hero.Position()))
		}))
		if l.progress.has("fang") {
			p.useItem("fang")
		}
	}
	p.until("the last gloom", func() bool {
		if g, _ := l.nearestGloom(); g != nil {
			p.advance(g.Position())
		}
		return l.cleared()
	})
}

func (p *player) fightKing() {
	p.t.Helper()
	l := p.level()
	k := l.king
	p.until("the king's fall", func() bool {
		at := l.hero.Position()
		switch {
		case p.scene() == "talk":
			p.letGo()
			p.answer("Are you afraid?", "Farewell.")
		case k.mark.Visible() && at.Dist(k.mark.Position()) < slamReach+4:
			p.steer(at.Sub(k.mark.Position()).Add(l.tiles.Bounds().At(0.5, 0.55).Sub(at).Unit().Mul(4)))
		case k.mark.Visible() || at.Dist(k.Position()) < swordReach+8:
			p.drinkIfWeak()
			p.steer(geom.Vec{})
			if !k.mark.Visible() && l.hero.rest < 0.04 {
				p.steer(k.Position().Sub(at))
			}
			p.hold(input.KeySpace, true)
		default:
			p.advance(k.Position())
		}
		return k.health <= 0
	})
	p.letGo()
	p.t.Logf("the king fell after %.0f s, with %d hearts", l.progress.Seconds, l.progress.Health)
}
