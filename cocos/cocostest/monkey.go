package cocostest

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/internal/host"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/portable"
)

// Monkey plays at random for some seconds, to find what panics or
// leaks. It holds keys and buttons, clicks, drags and scrolls, mostly on nodes, uses fingers
// and pads, and types. Now and then it resizes the screen, loses the focus, goes to the
// background, presses Back, runs short of memory, or draws with no GPU. The same seed does
// the same to the same game, and a panic logs it. The inspector, if there is one, is left out.
//
// If the game ends, as by a Quit button, it is launched again with its saves, and
// [Game.Director] returns the new Director. One more tick at the end lets go of everything, with the screen as it was.
func (g *Game) Monkey(seed uint64, seconds float64) {
	must.Seconds("cocostest: Monkey", seconds)
	m := monkey{Director: g.director, random: rand.New(rand.NewPCG(seed, 0x6d6f6e6b6579))}
	game := m.Internals(host.Key{})
	screen, _, insets := game.Screen()
	m.insets = insets
	game.SetToolAside(true)
	done := false
	defer func() {
		game.SetToolAside(false)
		if !done {
			g.tb.Logf("cocostest: the monkey with seed %d stopped after %.2f s", seed, m.now)
		}
	}()
	for ; m.now < seconds; m.now += m.AnimationInterval() {
		m.finish(m.now)
		for _, act := range randomActs {
			if m.chance(act.perSecond * m.AnimationInterval()) {
				act.do(&m)
			}
		}
		g.Tick()
		if m.Ended() {
			m.finish(math.Inf(1))
			g.relaunch(screen)
			m.Director, game = g.director, g.director.Internals(host.Key{})
			game.SetToolAside(true)
		}
	}
	m.finish(math.Inf(1))
	if m.resized {
		m.Layout(screen.Dx(), screen.Dy())
	}
	g.Tick()
	done = true
}

var randomActs = []struct {
	perSecond float64
	do        func(*monkey)
}{
	{4, (*monkey).holdKey},
	{1.5, (*monkey).holdMouse},
	{1, (*monkey).holdFinger},
	{10, (*monkey).movePointers},
	{0.5, (*monkey).scroll},
	{1, (*monkey).holdPad},
	{0.5, (*monkey).pushAnalog},
	{0.05, (*monkey).plugPad},
	{0.5, (*monkey).typeText},
	{0.05, (*monkey).resize},
	{0.02, (*monkey).coverEdges},
	{0.02, (*monkey).hide},
	{0.03, func(m *monkey) { m.Input().Send(input.Event{Kind: input.KindFocusLost}) }},
	{0.03, func(m *monkey) { m.Back() }},
	{0.005, func(m *monkey) { m.WarnLowMemory() }},
	{2, func(m *monkey) { m.Draw(nil) }},
}

type monkey struct {
	*cocos.Director
	random   *rand.Rand
	now      float64
	owed     []undoing
	pointers [4]held // the mouse and three fingers
	resized  bool
	insets   geom.Insets // as they were
}

// undoing ends something that the monkey has begun.
type undoing struct {
	at   float64
	undo func()
}

func (m *monkey) chance(p float64) bool { return m.random.Float64() < p }

func (m *monkey) between(least, most float64) float64 {
	return least + (most-least)*m.random.Float64()
}

func pick[T any](m *monkey, from ...T) T { return from[m.random.IntN(len(from))] }

// later runs undo after no more than some seconds, and usually far fewer.
func (m *monkey) later(seconds float64, undo func()) {
	m.owed = append(m.owed, undoing{m.now + seconds*portable.Pow(m.random.Float64(), 3), undo})
}

func (m *monkey) finish(until float64) {
	m.owed = slices.DeleteFunc(m.owed, func(u undoing) bool {
		if u.at <= until {
			u.undo()
		}
		return u.at <= until
	})
}

func (m *monkey) resize() {
	size := pick(m, image.Pt(800, 480), image.Pt(1920, 1080), image.Pt(1080, 2340), image.Pt(320, 200), image.Pt(1, 1),
		image.Pt(1+m.random.IntN(2600), 1+m.random.IntN(1600)))
	m.Layout(size.X, size.Y)
	m.resized = true
}

func (m *monkey) coverEdges() {
	edge := func() float64 { return float64(pick(m, 0, m.random.IntN(150))) }
	m.SetSafeInsets(geom.Insets{Left: edge(), Top: edge(), Right: edge(), Bottom: edge()})
	m.later(20, func() { m.SetSafeInsets(m.insets) })
}

func (m *monkey) hide() {
	m.SetInBackground(true)
	m.later(1, func() { m.SetInBackground(false) })
}
