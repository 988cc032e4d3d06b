package game

import (
	"fmt"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
)

func TestTheMenusLookRight(t *testing.T) {
	p := launch(t, App())
	p.MatchGolden("testdata/title.png")
	p.openSettings()
	p.MatchGolden("testdata/settings.png")
}

func TestTheLevelsLookRight(t *testing.T) {
	for i, at := range [...]geom.Vec{cell(101, 9), cell(48, 9), cell(85, 13)} {
		p, l := startLevel(t, i+1)
		put(l, at)
		p.Advance(3)
		p.MatchGolden(fmt.Sprintf("testdata/level%d.png", i+1))
	}
}

func TestARewindCanBeSeen(t *testing.T) {
	p, l := startLevel(t, 3)
	put(l, cell(30, 5))
	p.Advance(3)
	p.hold(input.KeyR, true)
	p.Advance(1)
	p.MatchGolden("testdata/rewind.png")
}
