package main

import (
	"runtime"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/dev/bench"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestTheHordeHasItsIngredientsAndAllocatesNothing(t *testing.T) {
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // a sync.Pool fills once for each processor
	runtime.MemProfileRate = 0
	before := countAllocations()

	var h *horde
	game, err := bench.Engine("", func(scene *node.Scene) { h = newHorde(scene) }).New()
	if err != nil {
		t.Fatal(err)
	}
	defer game.(bench.Directed).Close()
	run := func(ticks int) {
		for range ticks {
			if err := game.Update(); err != nil {
				t.Fatal(err)
			}
		}
	}
	run(hordeWarmUp)
	places, frames := make([]geom.Vec, enemyCount), make([]*texture.Frame, enemyCount)
	for i, e := range h.enemies {
		places[i], frames[i] = e.Position(), e.Frame()
	}
	h.hits, h.deaths = 0, 0
	runtime.MemProfileRate = 1
	run(60)
	runtime.MemProfileRate = 0
	if added := countAllocations().since(before); added.own() != 0 && !testenv.Race() {
		t.Errorf("a second allocated %v, want nothing", added)
	}

	var alive, inView, moved, animated, touching, flashing, inWalls, flying, fading int
	count := func(n *int, holds bool) {
		if holds {
			*n++
		}
	}
	for i, e := range h.enemies {
		count(&alive, e.Active())
		count(&inView, geom.R(0, 0, bench.Width, bench.Height).Contains(e.Position()))
		count(&moved, e.Position().Dist(places[i]) > 1)
		count(&animated, e.Frame() != frames[i])
		count(&touching, e.body.IsOnWall() || e.body.IsOnFloor() || e.body.IsOnCeiling())
		count(&flashing, !e.flash.Idle())
		count(&inWalls, h.grid.Blocked(h.grid.CellAt(e.Position())))
	}
	for _, shot := range h.shots {
		count(&flying, shot.Node().AsNode().Active() && shot.Velocity() != geom.Vec{})
	}
	for _, number := range h.numbers {
		count(&fading, number.Opacity() > 0 && number.Opacity() < 1)
	}
	// A pillar is two cells wide, and hides the torch on one side of it from a point on the other.
	for _, torch := range h.torches {
		torch.SetPosition(geom.V(2.5*arenaCell, 33.5*arenaCell))
	}
	lit, shaded := h.lit.BrightnessAt(geom.V(2.5*arenaCell, 30.5*arenaCell)), h.lit.BrightnessAt(geom.V(5.5*arenaCell, 33.5*arenaCell))
	if shaded > lit/2 {
		t.Errorf("the brightness is %v behind a pillar, and %v in the open", shaded, lit)
	}
	for _, c := range []struct {
		what             string
		got, least, most int
	}{
		{"enemies alive", alive, 5000, 5000},
		{"enemies in view", inView, 4500, 5000},
		{"enemies that moved", moved, 2000, 5000},
		{"enemies that changed frame", animated, 2500, 5000},
		{"enemies that press on something", touching, 2500, 5000},
		{"enemies flashing", flashing, 20, 200},
		{"enemies in walls", inWalls, 0, 0},
		{"shots in the air", flying, 500, 500},
		{"numbers fading", fading, 200, 200},
		{"torches", len(h.torches), 32, 32},
		{"hits in a second", h.hits, 200, 500},
		{"deaths in a second", h.deaths, 48, 52},
	} {
		if c.got < c.least || c.got > c.most {
			t.Errorf("%s: %d, want from %d to %d", c.what, c.got, c.least, c.most)
		}
	}
}
