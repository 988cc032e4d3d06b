//go:build js

// Command browser plays the sprite workload for run.js, on Gocos or on bare Ebitengine.
package main

import (
	"image"
	"image/color"
	"image/draw"
	"log"
	"math"
	"os"
	"strconv"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/dev/bench"
)

func main() {
	name := os.Args[0]
	n, err := strconv.Atoi(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	contender := bench.HandBatched(n)
	if name == "Gocos" {
		contender = bench.Engine(name, func(scene *node.Scene) { addSprites(scene, n) })
	}
	game, err := contender.New()
	if err == nil {
		ebiten.SetTPS(ebiten.SyncWithFPS)
		performance := js.Global().Get("performance")
		err = ebiten.RunGame(&timed{game: game, clock: performance.Get("now").Call("bind", performance)})
	}
	log.Fatal(err)
}

func addSprites(scene *node.Scene, n int) {
	pixels := image.NewRGBA(image.Rect(0, 0, bench.Side, bench.Side))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
	square, movers, sprites := texture.FromImage(pixels), bench.NewMovers(n), make([]*sprite.Sprite, n)
	for i := range sprites {
		sprites[i] = node.AddAt(scene, sprite.New(square), geom.Vec{})
	}
	scene.ScheduleUpdate(0, func(float64) {
		for i, s := range sprites {
			m := &movers[i]
			m.Step()
			s.SetPosition(geom.V(m.X, bench.Height-m.Y))
			s.SetRotation(m.Angle * 180 / math.Pi)
		}
	})
}

// timed leaves the milliseconds of each Update and Draw where the page can read them.
type timed struct {
	game  bench.Game
	clock js.Value // looked up once, or that would be timed too
	began float64
}

func (t *timed) Update() error {
	t.began = t.now()
	return t.game.Update()
}

func (t *timed) Draw(screen *ebiten.Image) {
	t.game.Draw(screen)
	js.Global().Set("gameMilliseconds", t.now()-t.began)
}

func (*timed) Layout(int, int) (int, int) { return bench.Width, bench.Height }

// now is finer than Go's own clock, which in a browser counts whole milliseconds.
func (t *timed) now() float64 { return t.clock.Invoke().Float() }
