package main

import (
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

func current(g *cocostest.Game) *puzzle { return g.Director().RunningScene().Self().(*puzzle) }

func pieces(g *cocostest.Game) []*piece { return slices.Collect(node.All[*piece](current(g))) }

func homes(g *cocostest.Game) (all []geom.Vec) {
	for _, pc := range pieces(g) {
		all = append(all, pc.home)
	}
	return all
}

func wantAt(t *testing.T, pc *piece, at geom.Vec, scale float64) {
	t.Helper()
	if pc.Position().Dist(at) > 1e-6 || pc.Scale() != scale {
		t.Errorf("the piece is at %v × %v, want %v × %v", pc.Position(), pc.Scale(), at, scale)
	}
}

func wantCounts(t *testing.T, p *puzzle, moves, placed int) {
	t.Helper()
	if p.moves != moves || p.placed != placed {
		t.Errorf("%d moves placed %d pieces, want %d and %d", p.moves, p.placed, moves, placed)
	}
}

func TestAPieceLiftsSnapsAndStays(t *testing.T) {
	g := cocostest.New(t, app)
	pc := pieces(g)[0]
	near := pc.slot.Add(geom.V(20, -20))
	g.Touch(1, pc.home)
	g.Advance(0.5)
	wantAt(t, pc, pc.home, 1.1)
	g.MoveTouch(1, near)
	g.Advance(0.5)
	wantAt(t, pc, near, 1.1)

	g.Lift(1, near)
	g.Advance(0.5)
	wantAt(t, pc, pc.slot, 1)

	g.Drag(pc.slot, pc.home, 0.2)
	wantAt(t, pc, pc.slot, 1)
	wantCounts(t, current(g), 1, 1)
}

func TestAPieceInTheWrongSlotGlidesBack(t *testing.T) {
	g := cocostest.New(t, app)
	pc, other := pieces(g)[0], pieces(g)[1]
	g.Drag(pc.home, other.slot, 0.2)
	g.Advance(0.5)
	wantAt(t, pc, pc.home, trayScale)
	if text := current(g).status.Text(); text != "Moves: 1" {
		t.Errorf("the status is %q, want one move", text)
	}
}

func TestASecondFingerOrALostFocusIsNoMove(t *testing.T) {
	g := cocostest.New(t, app)
	pc := pieces(g)[0]
	g.Touch(1, pc.home)
	g.MoveTouch(1, pc.slot)
	g.Touch(2, pc.slot)
	g.Lift(2, pc.slot)
	g.LoseFocus()
	g.Advance(0.5)
	wantAt(t, pc, pc.home, trayScale)
	wantCounts(t, current(g), 0, 0)
}

func TestSolvingItOffersANewShuffle(t *testing.T) {
	g := cocostest.New(t, app)
	first := homes(g)
	if !slices.Equal(first, homes(cocostest.New(t, app))) {
		t.Error("one seed gave two shuffles")
	}
	for _, pc := range pieces(g) {
		g.Drag(pc.home, pc.slot, 0.1)
	}
	wantCounts(t, current(g), 12, 12)

	buttons := slices.Collect(node.All[*ui.Button](current(g)))
	if len(buttons) != 1 {
		t.Fatalf("want the win screen, but got:\n%s", g.Dump())
	}
	g.Tap(buttons[0].WorldPosition())
	g.Advance(1)
	wantCounts(t, current(g), 0, 0)
	if slices.Equal(first, homes(g)) {
		t.Error("the new puzzle has the old shuffle")
	}
}

func TestRandomInputLeavesNoPieceAstray(t *testing.T) {
	for seed := range uint64(5) {
		g := cocostest.New(t, app)
		g.Monkey(seed, 30)
		g.Advance(0.5)
		for _, pc := range pieces(g) {
			if pc.InputEnabled() {
				wantAt(t, pc, pc.home, trayScale)
			} else {
				wantAt(t, pc, pc.slot, 1)
			}
		}
	}
}

func TestAPuzzleUnderWayMatchesItsPicture(t *testing.T) {
	g := cocostest.New(t, app)
	all := pieces(g)
	for _, i := range []int{0, 4, 5, 8, 9} {
		g.Drag(all[i].home, all[i].slot, 0.1)
	}
	g.Press(all[6].home)
	g.MoveMouse(all[6].slot.Add(geom.V(30, 25)))
	g.Advance(0.5)
	g.MatchGolden("testdata/puzzle.png")
}
