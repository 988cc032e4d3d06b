package nav_test

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestPathsFieldsAndRegionsAgreeWithDijkstraAsTheGridChanges(t *testing.T) {
	for seed := range uint64(600) {
		random := rand.New(rand.NewPCG(seed, 1))
		g := nav.New(anyLayout(random, 24))
		scatter(random, g, 0.7)
		options := nav.PathOptions{Diagonals: nav.Diagonals(random.IntN(5) % 3)}
		field := g.NewField(options)
		for range 4 {
			for range random.IntN(12) {
				g.SetBlocked(anyCell(random, g), random.IntN(2) == 0)
				for i := 0; seed%3 == 0 && i < 10; i++ {
					g.SetCost(anyCell(random, g), float64(random.IntN(12)+int(seed%2))/2)
				}
			}
			from := anyCell(random, g)
			costs := dijkstra(g, from, options.Diagonals)
			field.SetGoal(from)
			for range 10 {
				to := anyCell(random, g)
				want, reachable := costs[to]
				path, found := g.FindPath(from, to, options)
				flow, flows := field.Cost(to)
				if found != reachable || flows != reachable || g.Reachable(from, to, options) != reachable || !near(path.Cost, want) || !near(flow, want) {
					t.Fatalf("seed %d, %v to %v: path %v %v, field %v %v, want %v %v", seed, from, to, path.Cost, found, flow, flows, want, reachable)
				}
				if found {
					checkSteps(t, g, slices.Collect(path.Cells()), from, to, options.Diagonals, want)
					checkSteps(t, g, descend(field, to), to, from, options.Diagonals, want)
				}
				checkNearest(t, g, from, to.Add(pt(random.IntN(9)-4, random.IntN(9)-4)), options, costs)
			}
		}
	}
}

func descend(field *nav.Field, from image.Point) (cells []image.Point) {
	for ok := true; ok; from, ok = field.Next(from) {
		cells = append(cells, from)
	}
	return cells
}

func checkSteps(t *testing.T, g *nav.Grid, cells []image.Point, from, to image.Point, rule nav.Diagonals, want float64) {
	t.Helper()
	total := 0.0
	for i, cell := range cells[1:] {
		cost, ok := stepCost(g, cells[i], cell, rule)
		if !ok {
			t.Fatalf("%v steps from %v to %v", cells, cells[i], cell)
		}
		total += cost
	}
	if cells[0] != from || cells[len(cells)-1] != to || !near(total, want) {
		t.Fatalf("%v costs %v, want %v from %v to %v", cells, total, want, from, to)
	}
}

func checkNearest(t *testing.T, g *nav.Grid, from, to image.Point, options nav.PathOptions, costs map[image.Point]float64) {
	t.Helper()
	least := math.Inf(1)
	for cell := range costs {
		least = min(least, g.CellCenter(cell).Dist(g.CellCenter(to)))
	}
	options.Nearest = true
	got, ok := g.Nearest(from, to, options)
	path, found := g.FindPath(from, to, options)
	if ok != (len(costs) > 0) || found != ok || (ok && (!near(g.CellCenter(got).Dist(g.CellCenter(to)), least) || !near(path.Cost, costs[got]))) {
		t.Fatalf("nearest to %v from %v is %v, %v, by a path of %v; want one %v away", to, from, got, ok, path.Cost, least)
	}
}

func TestJumpsAcrossWideOpenGroundAreShortest(t *testing.T) {
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 2))
		g := nav.NewGrid(220, 150)
		scatter(random, g, 0.01)
		from := anyCell(random, g)
		costs := dijkstra(g, from, nav.AroundCorners)
		for range 200 {
			to := anyCell(random, g)
			if path, _ := g.FindPath(from, to, nav.PathOptions{}); !near(path.Cost, costs[to]) {
				t.Fatalf("seed %d, %v to %v costs %v, want %v", seed, from, to, path.Cost, costs[to])
			}
		}
	}
}

func TestASmoothedPathCostsNoMoreAndKeepsItsWidthFromWalls(t *testing.T) {
	shorter := 0
	for seed := range uint64(1500) {
		random := rand.New(rand.NewPCG(seed, 3))
		layout := anyLayout(random, 40)
		g := nav.New(layout)
		scatter(random, g, 0.2)
		for i := 0; seed%3 == 0 && i < 60; i++ {
			g.SetCost(anyCell(random, g), 5)
		}
		from, to := anyCell(random, g), anyCell(random, g)
		options := nav.PathOptions{Width: 3.5 * random.Float64() * random.Float64()}
		plain, found := g.FindPath(from, to, options)
		options.Smooth = true
		path, ok := g.FindPath(from, to, options)
		if ok != found || path.Cost > plain.Cost+1e-6 {
			t.Fatalf("seed %d: smoothed %v %v, plain %v %v", seed, path.Cost, ok, plain.Cost, found)
		}
		if path.Cost < plain.Cost-0.01 {
			shorter++
		}
		length, radius := 0.0, options.Width/2*0.99
		if layout.Hexagonal {
			// The side between two hexagons is shorter than they are wide.
			radius = max(min(radius, 0.288), radius-0.212)
		}
		for a, b := range path.Lines() {
			length += a.Dist(b)
			for step := 0.0; step <= a.Dist(b); step += 0.2 {
				at := a.Add(b.Sub(a).Unit().Mul(step))
				for degrees := 7.0; degrees < 360; degrees += 20 {
					if rim := at.Add(v(radius, 0).Rotate(degrees)); g.Blocked(g.CellAt(rim)) {
						t.Fatalf("seed %d: an agent %v wide is in a wall at %v", seed, options.Width, at)
					}
				}
			}
		}
		if seed%3 != 0 && !near(length, path.Cost) {
			t.Fatalf("seed %d: the path is %v long, but costs %v", seed, length, path.Cost)
		}
	}
	if shorter < 300 {
		t.Errorf("only %d paths were shortened", shorter)
	}
}

func TestAnAgentPassesOnlyGapsThatHoldIt(t *testing.T) {
	g := nav.New(nav.Squares(geom.R(0, 0, 200, 200), 10))
	for y := range 20 {
		g.SetBlocked(pt(10, y), true)
	}
	for gap := range 5 {
		for _, width := range []float64{0, 10, 11, 20, 30, 39} {
			if _, ok := g.FindPath(pt(3, 3), pt(16, 16), nav.PathOptions{Width: width}); ok != (gap > 0 && width <= float64(10*gap)) {
				t.Errorf("an agent %v wide passes a gap of %d cells: %v", width, gap, ok)
			}
		}
		g.SetBlocked(pt(10, 8+gap), false)
	}
}

func TestASearchInStepsFindsTheSamePath(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	g := nav.NewGrid(60, 60)
	for range 700 {
		g.SetBlocked(pt(1+random.IntN(58), 1+random.IntN(58)), true)
	}
	search := g.NewSearch()
	for _, options := range []nav.PathOptions{{}, {Diagonals: nav.NoDiagonals}, {Smooth: true}} {
		search.Start(pt(0, 5), pt(59, 50), options)
		ticks := 0
		for ; !search.Step(10); ticks++ {
			if _, ok := search.Path(); ok {
				t.Fatal("there is a path before the search is over")
			}
			g.FindPath(pt(0, 0), pt(9, 0), options)
		}
		got, _ := search.Path()
		want, _ := g.FindPath(pt(0, 5), pt(59, 50), options)
		if ticks < 5 || !slices.Equal(slices.Collect(got.Points()), slices.Collect(want.Points())) {
			t.Errorf("%+v: after %d ticks the cost is %v, want %v", options, ticks, got.Cost, want.Cost)
		}
	}
}

func TestASearchInStepsNeverLeadsThroughANewWall(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 5))
		g := nav.New(anyLayout(random, 30))
		from, to, search := anyCell(random, g), anyCell(random, g), g.NewSearch()
		search.Start(from, to, nav.PathOptions{})
		for !search.Step(2) {
			g.SetBlocked(anyCell(random, g), random.IntN(3) > 0)
		}
		path, ok := search.Path()
		if ok {
			checkSteps(t, g, slices.Collect(path.Cells()), from, to, nav.AroundCorners, path.Cost)
		} else if g.Reachable(from, to, nav.PathOptions{}) {
			t.Fatalf("seed %d: it gave up on a goal that can be reached", seed)
		}
	}
}

func TestAGoalThatIsCutOffTakesNoSteps(t *testing.T) {
	search := gridOf("..#..", "..#..").NewSearch()
	search.Start(pt(0, 0), pt(4, 1), nav.PathOptions{})
	if _, ok := search.Path(); !search.Step(0) || ok {
		t.Error("the search did not end at once with no path")
	}
}

func TestAPathOutlivesLaterSearchesHoweverLongItIs(t *testing.T) {
	g := nav.NewGrid(3, 1201)
	for y := 1; y < 1201; y += 2 {
		g.SetBlocked(pt(1, y), true)
		g.SetBlocked(pt(y&2, y), true)
	}
	long, _ := g.FindPath(pt(1, 0), pt(1, 1200), nav.PathOptions{})
	short, _ := g.FindPath(pt(1, 0), pt(1, 4), nav.PathOptions{})
	g.FindPath(pt(1, 1200), pt(1, 2), nav.PathOptions{})
	checkSteps(t, g, slices.Collect(long.Cells()), pt(1, 0), pt(1, 1200), nav.AroundCorners, 2400)
	checkSteps(t, g, slices.Collect(short.Cells()), pt(1, 0), pt(1, 4), nav.AroundCorners, 8)
}

func TestBadInputIsRefusedAtTheCall(t *testing.T) {
	g := nav.NewGrid(4, 4)
	for _, cost := range []float64{-1, math.NaN(), math.Inf(1)} {
		testenv.Panics(t, func() { g.SetCost(pt(1, 1), cost) }, "SetCost", "from 0 to")
	}
	for _, size := range []image.Point{{0, 5}, {5, -1}, {nav.MaxSide + 1, 1}, {math.MaxInt, math.MaxInt}} {
		testenv.Panics(t, func() { nav.NewGrid(size.X, size.Y) }, "NewGrid", "16384")
	}
	testenv.Panics(t, func() { nav.NewGrid(5000, 5000) }, "NewGrid", "16777216")
	testenv.Panics(t, func() { nav.Squares(geom.R(0, 0, 10, 10), 0) }, "Squares", "side 0")
	testenv.Panics(t, func() { nav.New(nav.Hexagons(3, 3, 0)) }, "no area")
	testenv.Panics(t, func() { nav.Hexagons(3, 3, -1) }, "Hexagons", "width is -1")
	testenv.Panics(t, func() { g.FindPath(pt(0, 0), pt(1, 1), nav.PathOptions{Width: 17}) }, "FindPath", "16 cells")
	testenv.Panics(t, func() { g.NewField(nav.PathOptions{Width: math.NaN()}) }, "NewField", "NaN")
	testenv.Panics(t, func() { g.FieldOfView(nil, pt(0, 0), -1) }, "radius")
	testenv.Panics(t, func() { nav.NewCrowd(g).Add(new(dot), nav.AgentOptions{Speed: -1}) }, "Speed is -1")
}

func TestACellOffTheGridIsBlocked(t *testing.T) {
	for _, g := range []*nav.Grid{nav.NewGrid(4, 4), nav.New(nav.Hexagons(4, 4, 1))} {
		for _, cell := range []image.Point{{-1, 0}, {4, 0}, {0, 4}, {-1, 3}, {math.MaxInt, math.MinInt}} {
			g.SetBlocked(cell, false)
			g.SetCost(cell, 3)
			_, to := g.FindPath(pt(1, 1), cell, nav.PathOptions{})
			_, from := g.FindPath(cell, pt(1, 1), nav.PathOptions{})
			_, nearest := g.FindPath(pt(1, 1), cell, nav.PathOptions{Nearest: true})
			if !g.Blocked(cell) || to || from || !nearest || g.LineOfSight(pt(1, 1), cell) {
				t.Errorf("%v is not treated as blocked", cell)
			}
		}
	}
}
