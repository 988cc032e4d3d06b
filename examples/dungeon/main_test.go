package main

import (
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/tilemap"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

func TestTheHeroWalksUntilAWallStopsIt(t *testing.T) {
	g := cocostest.New(t, app)
	g.Tick()
	scene := g.Director().RunningScene()
	rock := slices.Collect(node.All[*tilemap.Map](scene))[0].TileLayer("rock")
	hero := slices.Collect(node.All[*shape.Rounded](scene))[0]
	start := rock.CellAt(hero.Position())
	g.PressKey(input.KeyArrowLeft)
	g.Advance(4)
	at := rock.CellAt(hero.Position())
	if at.X >= start.X || rock.Tile(at) != floor || rock.Tile(tilemap.Cell{X: at.X - 1, Y: at.Y}) != wall {
		t.Errorf("the hero went from %v to %v, which is not the floor before a wall", start, at)
	}
	g.MatchGolden("testdata/dungeon.png")
}
