package game_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/internal/tool/scaffold/starter/game"
)

// These tests need no window, and seconds of game time pass at once.

func find[T any](t *testing.T, g *cocostest.Game, name string) T {
	t.Helper()
	found, ok := node.Find[T](g.Director().RunningScene(), name)
	if !ok {
		t.Fatalf("the scene has no %q", name)
	}
	return found
}

func checkScore(t *testing.T, g *cocostest.Game, want string) {
	t.Helper()
	if got := find[*label.Label](t, g, "score").Text(); got != want {
		t.Errorf("the score reads %q, want %q", got, want)
	}
}

func TestCatchingAStarScoresAndChimes(t *testing.T) {
	g := cocostest.New(t, game.App())
	g.Advance(2.5) // the first star falls on the hero
	checkScore(t, g, "Score 1   Best 1")

	g.Tap(geom.V(find[*sprite.Sprite](t, g, "star").Position().X, 100))
	g.Advance(2.5)
	checkScore(t, g, "Score 2   Best 2")
	if sounds := len(g.Director().Audio().Played()); sounds != 2 {
		t.Errorf("%d sounds were played, want 2", sounds)
	}
}

func TestMissingAStarStartsOverAndKeepsTheBest(t *testing.T) {
	g := cocostest.New(t, game.App())
	g.Advance(2.5)
	away := input.KeyArrowLeft
	if find[*sprite.Sprite](t, g, "star").Position().X < 400 {
		away = input.KeyArrowRight
	}
	g.PressKey(away)
	g.Advance(2.5)
	checkScore(t, g, "Score 0   Best 1")
}
