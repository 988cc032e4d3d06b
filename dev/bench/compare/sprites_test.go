package main

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/dev/bench"
	"github.com/gocos/gocos/internal/testkit/gputest"
)

func TestMain(m *testing.M) { gputest.Main(m) }

// With as many sprites as are timed the screen is all white, so fewer are compared here.
func TestTheEngineDrawsWhatTheBaselineDraws(t *testing.T) {
	gputest.Need(t)
	const n = 2000
	pictureOf := func(c bench.Contender) *image.RGBA {
		game, err := c.New()
		for tick := 0; err == nil && tick < 90; tick++ {
			err = game.Update()
		}
		if err != nil {
			t.Fatal(err)
		}
		screen := ebiten.NewImage(bench.Width, bench.Height)
		game.Draw(screen)
		if d, ok := game.(bench.Directed); ok {
			d.Close()
			if d.Stats().Batches != 1 {
				t.Errorf("%s: %d batches, want 1", c.Name, d.Stats().Batches)
			}
		}
		return gputest.Read(screen)
	}
	want := pictureOf(bench.HandBatched(n))
	if blank := bench.Likeness(want, image.NewRGBA(want.Rect)); blank < 0.5 || blank > 0.9 {
		t.Fatalf("%.2f of the baseline's picture is blank", blank)
	}
	for _, textures := range []int{1, 200} {
		got := pictureOf(bench.Engine("Gocos", func(scene *node.Scene) { addMoving(scene, n, squares(textures)) }))
		if same := bench.Likeness(got, want); same < 0.9999 {
			t.Errorf("with %d textures, %.5f of the pixels are the same", textures, same)
		}
	}
}
