package quest

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/random"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/tilemap"
)

const gloomHealth = 15

// gloom is one of the horde. It sleeps until the hero or a fire wakes it, and then finds its way to the hero.
type gloom struct {
	*foe
	level  *level
	figure *sprite.Animated
	agent  *nav.Agent // nil while it sleeps
	home   geom.Vec
	// gnawing is how long it has been touching the hero.
	gnawing float64
}

func (l *level) newNest(o *tilemap.Object, f struct{ Count, Spread int }) *node.Node {
	dice, middle := random.Of(l.game), o.Position().Add(geom.V(0, 8))
	for made := 0; made < f.Count && !l.cleared(); {
		at := middle.Add(geom.V(float64(f.Spread)*math.Sqrt(dice.Float64()), 0).Rotate(360 * dice.Float64()))
		if cell := l.grid.CellAt(at); l.grid.Blocked(cell) || !l.grid.LineOfSight(l.grid.CellAt(middle), cell) {
			continue
		}
		g := &gloom{level: l, figure: l.stand("asleep", at), home: at}
		g.figure.SetSpeed(0.8 + 0.4*dice.Float64())
		g.foe = l.addFoe(g.figure, gloomHealth, 5, func() { l.burst(g.Node, 0.025) })
		l.glooms = append(l.glooms, g)
		made++
	}
	return nil
}

func (l *level) wakeGlooms(at geom.Vec, reach float64) {
	for _, g := range l.glooms {
		if g.health > 0 && g.Position().Dist(at) < reach {
			g.wake()
		}
	}
}

func (g *gloom) wake() {
	if l := g.level; g.agent == nil {
		g.figure.Play("gloom")
		g.agent = l.crowd.Add(g.figure, nav.AgentOptions{Speed: 32 + 18*random.Of(l.game).Float64(), Radius: 4.5, ArriveWithin: 6})
		g.agent.Chase(l.crowd.Target(l.hero))
	}
}

// revive brings a banished gloom back to its nest.
func (g *gloom) revive() {
	if g.health <= 0 {
		g.health = gloomHealth
		g.SetPosition(g.home)
		g.SetParked(false)
	}
	g.wake()
}

// think reports whether the gloom is up and about.
func (g *gloom) think(dt float64) bool {
	l := g.level
	if g.health <= 0 {
		return false
	}
	distance := g.Position().Dist(l.hero.Position())
	if distance < 56 || g.stun > 0 {
		g.wake()
	}
	if g.agent == nil {
		return false
	}
	g.agent.SetEnabled(g.stun == 0)
	if to := g.Position().Add(g.away.Mul(110 * g.stun * dt)); g.stun > 0 && !l.grid.Blocked(l.grid.CellAt(to)) {
		g.SetPosition(to)
	}
	// A bite takes a moment, so that a hero who keeps moving gets away.
	g.gnawing += dt
	if distance > 10 || g.stun > 0 {
		g.gnawing = 0
	} else if g.gnawing > 0.3 {
		l.hero.hurt()
	}
	return true
}
