package nav_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

const tick = 1.0 / 60

type dot struct{ at geom.Vec }

func (d *dot) Position() geom.Vec     { return d.at }
func (d *dot) SetPosition(p geom.Vec) { d.at = p }

// house is square rooms of 12 cells, with a door in each wall.
type house struct {
	layout       nav.Layout
	door, agents int
	options      nav.AgentOptions
}

func rooms(across int) nav.Layout {
	side := float64(16 * (12*across - 1))
	return nav.Squares(geom.R(0, 0, side, side), 16)
}

// hunt is agents all over a house that chase a quarry, which walks from room to room.
type hunt struct {
	*nav.Crowd
	grid    *nav.Grid
	random  *rand.Rand
	quarry  *nav.Agent
	chasers []*nav.Agent
}

func (h house) fill() *hunt {
	g, random := nav.New(h.layout), rand.New(rand.NewPCG(7, 7))
	for cell := range cellsOf(g) {
		x, y := cell.X%12, cell.Y%12
		g.SetBlocked(cell, (x == 11 && (y < 4 || y >= 4+h.door)) || (y == 11 && (x < 3 || x >= 3+h.door)))
	}
	u := &hunt{Crowd: nav.NewCrowd(g), grid: g, random: random}
	u.quarry = u.Add(&dot{u.anywhere()}, nav.AgentOptions{Speed: h.options.Speed / 4})
	u.quarry.GoTo(u.anywhere())
	for range h.agents {
		a := u.Add(&dot{u.anywhere()}, h.options)
		a.Chase(u.quarry)
		u.chasers = append(u.chasers, a)
	}
	return u
}

func (u *hunt) anywhere() geom.Vec {
	for {
		if cell := anyCell(u.random, u.grid); cell.X%12 > 1 && cell.X%12 < 9 && cell.Y%12 > 1 && cell.Y%12 < 9 {
			return u.grid.CellCenter(cell).Add(v(u.random.Float64(), u.random.Float64()))
		}
	}
}

func (u *hunt) tick() {
	if u.quarry.Arrived() {
		u.quarry.GoTo(u.anywhere())
	}
	u.Step(tick)
}

// run takes each chaser out as it arrives, and returns the tick at which each did.
func (u *hunt) run(t *testing.T, seconds int) []int {
	arrivals, left := make([]int, len(u.chasers)), len(u.chasers)
	for now := 1; left > 0; now++ {
		if now > 60*seconds {
			t.Fatalf("%d have not arrived, such as one at %v", left, u.chasers[slices.Index(arrivals, 0)].Position())
		}
		u.tick()
		for i, a := range u.chasers {
			if arrivals[i] == 0 && u.grid.Blocked(u.grid.CellAt(a.Position())) {
				t.Fatalf("one is in a wall at %v", a.Position())
			}
			if arrivals[i] == 0 && a.Arrived() {
				arrivals[i] = now
				left--
				a.SetEnabled(false)
			}
		}
	}
	t.Logf("the last arrived after %.1f seconds", float64(slices.Max(arrivals))*tick)
	return arrivals
}

var usualHouse = house{rooms(5), 3, 2000, nav.AgentOptions{Speed: 80, Radius: 4, ArriveWithin: 16}}

func TestThousandsReachAMovingTargetTheSameInEveryRun(t *testing.T) {
	if !slices.Equal(usualHouse.fill().run(t, 120), usualHouse.fill().run(t, 120)) {
		t.Error("two runs differ")
	}
}

func TestNoChaserIsStuckWhateverItsSizeSpeedOrGrid(t *testing.T) {
	isometric := rooms(3)
	isometric.Column, isometric.Row = v(16, -8), v(-16, -8)
	for i, h := range []house{
		{rooms(3), 1, 200, nav.AgentOptions{Speed: 80, Radius: 7.9, ArriveWithin: 16}},
		{rooms(3), 1, 8, nav.AgentOptions{Speed: 80, Radius: 8, ArriveWithin: 10}},
		{rooms(3), 2, 60, nav.AgentOptions{Speed: 80, Radius: 15, ArriveWithin: 24}},
		{rooms(3), 2, 6, nav.AgentOptions{Speed: 80, Radius: 16, ArriveWithin: 24}},
		{rooms(3), 3, 30, nav.AgentOptions{Speed: 80, Radius: 22, ArriveWithin: 40}},
		{rooms(3), 1, 300, nav.AgentOptions{Speed: 1500, Radius: 3, ArriveWithin: 16}},
		{rooms(3), 1, 300, nav.AgentOptions{Speed: 80, ArriveWithin: 4}},
		{rooms(3), 1, 5, nav.AgentOptions{Speed: 80, ArriveWithin: 4}},
		{nav.Hexagons(35, 35, 16), 2, 300, nav.AgentOptions{Speed: 80, Radius: 6, ArriveWithin: 16}},
		{nav.Hexagons(35, 35, 16), 1, 7, nav.AgentOptions{Speed: 80, Radius: 7, ArriveWithin: 16}},
		{nav.Hexagons(35, 35, 16), 4, 20, nav.AgentOptions{Speed: 80, Radius: 12, ArriveWithin: 30}},
		{nav.Hexagons(35, 35, 16), 1, 3, nav.AgentOptions{Speed: 20, Radius: 8, ArriveWithin: 16}},
		{rooms(3), 1, 3, nav.AgentOptions{Speed: 80, Radius: 4}},
		{isometric, 1, 200, nav.AgentOptions{Speed: 80, Radius: 5, ArriveWithin: 16}},
	} {
		t.Run(fmt.Sprint(i), func(t *testing.T) { h.fill().run(t, 150) })
	}
}

func run(c *nav.Crowd, seconds float64) {
	for range int(seconds * 60) {
		c.Step(tick)
	}
}

func yard() *nav.Grid { return nav.New(nav.Squares(geom.R(0, 0, 400, 400), 16)) }

func closest(agents []*nav.Agent) float64 {
	least := math.Inf(1)
	for i, a := range agents {
		for _, b := range agents[:i] {
			least = min(least, a.Position().Dist(b.Position()))
		}
	}
	return least
}

func TestAgentsAddedAtOnePointGatherRoundAGoalAndComeToRest(t *testing.T) {
	c := nav.NewCrowd(yard())
	var agents []*nav.Agent
	for range 150 {
		agents = append(agents, c.Add(&dot{v(60, 60)}, nav.AgentOptions{Speed: 80, Radius: 5}))
		agents[len(agents)-1].GoTo(v(250, 250))
	}
	run(c, 20)
	before := make([]geom.Vec, len(agents))
	for i, a := range agents {
		before[i] = a.Position()
	}
	c.Step(tick)
	for i, a := range agents {
		if speed := a.Position().Dist(before[i]) / tick; speed > 4 || a.Position().Dist(v(250, 250)) > 130 { // twice the radius of the tightest heap
			t.Fatalf("one is at %v, moving at %v", a.Position(), speed)
		}
	}
	if !slices.ContainsFunc(before, func(p geom.Vec) bool { return p.X+p.Y > 520 }) {
		t.Error("none went round to the far side of the goal")
	}
	if got := closest(agents); got < 9 {
		t.Errorf("two that are 10 wide are %v apart", got)
	}
	testenv.NoAllocs(t, "a step", func() { c.Step(tick) })
}

func TestAgentsThatCrossStepRoundEachOther(t *testing.T) {
	for _, count := range []int{2, 3, 8, 30} {
		c, middle := nav.NewCrowd(yard()), v(200, 200)
		var agents []*nav.Agent
		for i := range count {
			spoke := v(150, 0).Rotate(360 * float64(i) / float64(count))
			agents = append(agents, c.Add(&dot{middle.Add(spoke)}, nav.AgentOptions{Speed: 60, Radius: 6}))
			agents[i].GoTo(middle.Sub(spoke))
		}
		least := math.Inf(1)
		for range 15 * 60 {
			c.Step(tick)
			least = min(least, closest(agents))
		}
		if slices.ContainsFunc(agents, func(a *nav.Agent) bool { return !a.Arrived() }) || least < 9 {
			t.Errorf("of %d that are 12 wide, not all arrived, or two came within %v", count, least)
		}
	}
}

func TestTwoCrowdsPassInOneDoor(t *testing.T) {
	u := house{layout: rooms(2), door: 2}.fill()
	for i := range 80 {
		from, to := v(40+float64(i/2%6)*14, 30+float64(i/12)*14), v(330, 80)
		if i%2 == 0 {
			from.X, to.X = from.X+200, 20
		}
		u.chasers = append(u.chasers, u.Add(&dot{from}, nav.AgentOptions{Speed: 60, Radius: 5, ArriveWithin: 12}))
		u.chasers[i].GoTo(to)
	}
	u.run(t, 60)
}

func TestAPathIsFollowedToItsEndEvenIfAWallIsPutAcrossIt(t *testing.T) {
	for _, wall := range []bool{false, true} {
		g := yard()
		g.SetBlocked(pt(6, 6), true)
		c := nav.NewCrowd(g)
		path, _ := g.FindPath(pt(2, 2), pt(20, 12), nav.PathOptions{})
		a := c.Add(&dot{g.CellCenter(pt(2, 2))}, nav.AgentOptions{Speed: 100, Radius: 6})
		a.FollowPath(path)
		for y := 0; wall && y < 22; y++ {
			g.SetBlocked(pt(15, y), true)
		}
		run(c, 8)
		if !a.Arrived() || a.Position().Dist(g.CellCenter(pt(20, 12))) > 0.2 || a.Velocity() != (geom.Vec{}) {
			t.Errorf("with a wall %v, it is at %v, going %v", wall, a.Position(), a.Velocity())
		}
	}
}

func TestAFieldIsFollowedRoundCostlyGround(t *testing.T) {
	g := yard()
	for i := range 100 {
		g.SetCost(pt(8+i%10, 7+i/10), 10)
	}
	c, field := nav.NewCrowd(g), g.NewField(nav.PathOptions{Smooth: true})
	field.SetGoal(pt(22, 12))
	a := c.Add(&dot{g.CellCenter(pt(2, 12))}, nav.AgentOptions{Speed: 100})
	a.FollowField(field)
	muddy := 0
	for range 8 * 60 {
		c.Step(tick)
		if g.Cost(g.CellAt(a.Position())) > 1 {
			muddy++
		}
	}
	if !a.Arrived() || muddy > 5 {
		t.Errorf("it is at %v, after %d ticks in the mud", a.Position(), muddy)
	}
}

func TestChasersWaitAtAShutDoorAndLeaveAWallThatIsPutOnThem(t *testing.T) {
	for _, count := range []int{1, 12} {
		g := yard()
		for i := range 5 * 25 {
			g.SetBlocked(pt(12, i%25), true)
			g.SetBlocked(pt(i%5, i/25), true)
		}
		c := nav.NewCrowd(g)
		var last *nav.Agent
		for range count {
			last = c.Add(&dot{v(20, 20)}, nav.AgentOptions{Speed: 100})
			last.GoTo(v(248, 200))
		}
		run(c, 5)
		if last.Arrived() || g.CellAt(last.Position()) != pt(11, 12) {
			t.Errorf("one of %d waits at %v", count, last.Position())
		}
		g.SetBlocked(pt(12, 2), false)
		run(c, 6)
		if !last.Arrived() {
			t.Errorf("one of %d got only to %v", count, last.Position())
		}
	}
}

func TestFleeingSlipsAlongAWallAndEndsAtASafeDistance(t *testing.T) {
	c, threat := nav.NewCrowd(yard()), &dot{v(60, 200)}
	a := c.Add(&dot{v(30, 200)}, nav.AgentOptions{Speed: 80, Radius: 5})
	a.Flee(threat, 120)
	run(c, 4)
	if !a.Arrived() || math.Abs(a.Position().Dist(threat.at)-120) > 2 {
		t.Errorf("it is at %v", a.Position())
	}
}

func TestWanderingCoversGroundAndKeepsOutOfWalls(t *testing.T) {
	u := house{layout: rooms(2), door: 3}.fill()
	a := u.Add(&dot{v(80, 80)}, nav.AgentOptions{Speed: 60, Radius: 5})
	a.Wander()
	visited := map[[2]int]bool{}
	for range 60 * 60 {
		u.Step(tick)
		cell := u.grid.CellAt(a.Position())
		if visited[[2]int{cell.X, cell.Y}] = true; u.grid.Blocked(cell) {
			t.Fatalf("it is in a wall at %v", a.Position())
		}
	}
	if len(visited) < 100 {
		t.Errorf("it saw only %d cells in a minute", len(visited))
	}
}

// The larger house has as many agents in each room.
func BenchmarkCrowd(b *testing.B) {
	tenfold := usualHouse
	tenfold.layout, tenfold.agents = rooms(16), 20000
	var spent [2]time.Duration
	for b.Loop() {
		hunts := [...]*hunt{usualHouse.fill(), tenfold.fill()}
		for range 10 {
			for i, u := range hunts {
				began := time.Now()
				for range 30 {
					u.tick()
				}
				spent[i] += time.Since(began)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(spent[0].Seconds()*1e6/300/float64(b.N), "µs/tick")
	b.ReportMetric(spent[1].Seconds()/spent[0].Seconds(), "20000-to-2000")
}

func TestAgentsAndSearchesCarryOnAfterAReset(t *testing.T) {
	g := yard()
	c, search := nav.NewCrowd(g), g.NewSearch()
	var last *nav.Agent
	for i := range 10 {
		last = c.Add(&dot{v(30+20*float64(i), 30)}, nav.AgentOptions{Speed: 100, Radius: 9, ArriveWithin: 90})
		last.GoTo(v(200, 350))
	}
	search.Start(pt(1, 1), pt(20, 1), nav.PathOptions{Diagonals: nav.NoDiagonals})
	search.Step(2)
	run(c, 0.5)
	g.Reset(nav.Squares(geom.R(0, 0, 400, 400), 1))
	run(c, 4)
	search.Step(1000)
	if path, _ := search.Path(); !last.Arrived() || path.Cost != 19 {
		t.Errorf("an agent is at %v, and the path costs %v", last.Position(), path.Cost)
	}
}

func TestAnAgentArrivesAtAPointTooNearAWallForIt(t *testing.T) {
	for _, radius := range []float64{6, 14, 22} {
		c := nav.NewCrowd(yard())
		a := c.Add(&dot{v(200, 200)}, nav.AgentOptions{Speed: 100, Radius: radius})
		a.GoTo(v(1, 398))
		run(c, 5)
		if !a.Arrived() || a.Position().Dist(v(radius, 400-radius)) > 0.2 {
			t.Errorf("with a radius of %v it is at %v, going %v", radius, a.Position(), a.Velocity())
		}
	}
}
