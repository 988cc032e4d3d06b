package nav_test

import (
	"container/heap"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

type scenario struct {
	from, to image.Point
	length   float64
}

// benchmarkMaps lists the Moving AI maps that are kept beside the checkout.
func benchmarkMaps(tb testing.TB, pattern string) []string {
	names, _ := filepath.Glob(filepath.Join(testenv.Root(tb), "..", "shared", "grids", pattern))
	if len(names) == 0 {
		tb.Skip("there are no maps in ../shared/grids")
	}
	return names
}

func readMap(tb testing.TB, name string) (rows []string, scenarios []scenario) {
	lines := func(name string) []string {
		text, err := os.ReadFile(name)
		if err != nil {
			tb.Fatal(err)
		}
		return strings.Split(strings.TrimSpace(strings.ReplaceAll(string(text), "\r", "")), "\n")
	}
	for _, row := range lines(name)[4:] {
		rows = append(rows, strings.Map(func(r rune) rune { return map[bool]rune{true: '.', false: '#'}[r == '.'] }, row))
	}
	for _, line := range lines(name + ".scen")[1:] {
		var s scenario
		fields := strings.Fields(line)
		if _, err := fmt.Sscan(strings.Join(fields[len(fields)-5:], " "), &s.from.X, &s.from.Y, &s.to.X, &s.to.Y, &s.length); err != nil {
			tb.Fatal(err)
		}
		scenarios = append(scenarios, s)
	}
	return rows, scenarios
}

func TestEveryScenarioHasItsPublishedLengthAndAllocatesNothing(t *testing.T) {
	for _, name := range benchmarkMaps(t, "*.map") {
		rows, scenarios := readMap(t, name)
		g := gridOf(rows...)
		solve := func() {
			for _, s := range scenarios {
				if path, ok := g.FindPath(s.from, s.to, nav.PathOptions{}); !ok || math.Abs(path.Cost-s.length) > 1e-4 {
					t.Fatalf("%s: %v has a path of %v, %v", name, s, path.Cost, ok)
				}
			}
		}
		if allocs := testing.AllocsPerRun(1, solve); allocs > 0 && !testenv.Race() {
			t.Errorf("%s: %d searches allocate %v times", name, len(scenarios), allocs)
		}
	}
}

func TestNoKindOfSearchAllocatesOnceWarm(t *testing.T) {
	g := gridOf("..........", "..........", "....##....", "....##....", "..........", "..........")
	field, door := g.NewField(nav.PathOptions{Smooth: true}), false
	testenv.NoAllocs(t, "searching", func() {
		door = !door
		g.SetBlocked(pt(4, 1), door)
		for _, options := range []nav.PathOptions{{}, {Diagonals: nav.NoDiagonals}, {Smooth: true, Width: 2, Nearest: true}} {
			path, _ := g.FindPath(pt(0, 3), pt(9, 2), options)
			for cell := range path.Cells() {
				field.SetGoal(cell)
			}
		}
		field.Direction(v(0.5, 0.5))
	})
}

// textbook is A* with the octile estimate on container/heap. It has flat arrays and keeps them,
// which makes it a harder baseline than one on maps.
type textbook struct {
	rows   []string
	costs  []float64
	closed []bool
}

func (b *textbook) length(from, to image.Point) float64 {
	width := len(b.rows[0])
	open := func(x, y int) bool { return x >= 0 && y >= 0 && x < width && y < len(b.rows) && b.rows[y][x] == '.' }
	clear(b.closed)
	for i := range b.costs {
		b.costs[i] = math.Inf(1)
	}
	b.costs[from.Y*width+from.X] = 0
	for q := (&queue{{from, 0}}); q.Len() > 0; {
		at := heap.Pop(q).(entry).cell
		index := at.Y*width + at.X
		if at == to {
			return b.costs[index]
		}
		if b.closed[index] {
			continue
		}
		b.closed[index] = true
		for _, by := range [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
			next, cost := at.Add(by), b.costs[index]+1
			if by.X != 0 && by.Y != 0 {
				cost += math.Sqrt2 - 1
			}
			if open(next.X, next.Y) && open(at.X, next.Y) && open(next.X, at.Y) && cost < b.costs[next.Y*width+next.X] {
				b.costs[next.Y*width+next.X] = cost
				x, y := math.Abs(float64(to.X-next.X)), math.Abs(float64(to.Y-next.Y))
				heap.Push(q, entry{next, cost + max(x, y) + (math.Sqrt2-1)*min(x, y)})
			}
		}
	}
	return math.Inf(1)
}

func BenchmarkMaze(b *testing.B) {
	rows, scenarios := readMap(b, benchmarkMaps(b, "maze*.map")[0])
	g, cells := gridOf(rows...), len(rows)*len(rows[0])
	baseline := textbook{rows, make([]float64, cells), make([]bool, cells)}
	var ours, theirs time.Duration
	for b.Loop() {
		for _, s := range scenarios {
			began := time.Now()
			path, _ := g.FindPath(s.from, s.to, nav.PathOptions{})
			ours += time.Since(began)
			began = time.Now()
			length := baseline.length(s.from, s.to)
			theirs += time.Since(began)
			if !near(path.Cost, length) {
				b.Fatalf("%v: the two find %v and %v", s, path.Cost, length)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours.Seconds()*1e6/float64(b.N*len(scenarios)), "µs/search")
	b.ReportMetric(theirs.Seconds()/ours.Seconds(), "times-as-fast")
}
