package main

import (
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

func TestTheFlagWavesInOneBatchWithNoAllocation(t *testing.T) {
	g := cocostest.New(t, app)
	frame := func() {
		g.Tick()
		g.Director().Draw(nil)
	}
	if allocations := testing.AllocsPerRun(30, frame); allocations != 0 || g.Director().Stats().Batches != 1 {
		t.Errorf("a frame has %v allocations and %d batches, want 0 and 1", allocations, g.Director().Stats().Batches)
	}
	g.MatchGolden("testdata/flag.png")
}
