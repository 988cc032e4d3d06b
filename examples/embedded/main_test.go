package main

import (
	"image/color"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/internal/testkit/gputest"
)

func TestMain(m *testing.M) { gputest.Main(m) }

func update(t *testing.T, g *game) {
	t.Helper()
	if err := g.Update(); err != nil {
		t.Fatal(err)
	}
}

func paused(t *testing.T) *game {
	t.Helper()
	g := &game{speed: 2}
	if err := g.pause(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.menu.Close)
	update(t, g)
	return g
}

func TestTheMenuHoldsTheGameAndSetsItsSpeed(t *testing.T) {
	g := paused(t)
	for _, key := range []input.Key{input.KeyArrowRight, input.KeyArrowDown, input.KeyEnter} {
		for _, pressed := range []bool{true, false} {
			g.menu.Input().Send(input.Event{Kind: input.KindKey, Key: input.KeyEvent{Key: key, Pressed: pressed}})
		}
		update(t, g)
	}
	if g.menu != nil || g.angle != 0 {
		t.Fatalf("after Resume, the menu is open: %v; the angle is %v, want 0", g.menu != nil, g.angle)
	}
	update(t, g)
	if g.angle != 3.0/60 {
		t.Errorf("a tick later the angle is %v, want 3/60", g.angle)
	}
}

func TestTheMenuIsDrawnOverTheGame(t *testing.T) {
	gputest.Need(t)
	screen := ebiten.NewImage(width, height)
	paused(t).Draw(screen)
	picture := gputest.Read(screen)
	if ball := picture.RGBAAt(width/2+200, height/2); ball != ballColor {
		t.Errorf("the ball is %v, want %v", ball, ballColor)
	}
	if picture.RGBAAt(width/2, height/2) == (color.RGBA{}) {
		t.Error("there is no menu in the middle")
	}
}
