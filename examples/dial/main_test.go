package main

import (
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

func TestTheDialWorksByPadAndMouseAndPassesOnTheFocus(t *testing.T) {
	g := cocostest.New(t, app)
	g.Tick()
	want := func(after string, volume float64) {
		t.Helper()
		if got := g.Director().Audio().MasterVolume(); got != volume {
			t.Errorf("after %s the volume is %v, want %v", after, got, volume)
		}
	}
	g.ConnectPad(0, "Pad")
	for range 3 {
		g.TapPad(0, input.PadLeft)
	}
	want("three steps left", 0.7)
	g.TapPad(0, input.PadDown)
	g.TapPad(0, input.PadSouth)
	want("the button below", 1)
	for d := range node.All[*dial](g.Director().RunningScene()) {
		g.Click(d.WorldPosition().Add(geom.V(0, 40)))
	}
	want("a click at the top", 0.5)
	g.TapPad(0, input.PadRight)
	g.MatchGolden("testdata/dial.png")
}
