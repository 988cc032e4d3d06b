package node_test

import (
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/testkit/gputest"
)

// Plain quads are placed by sums of their own, which must agree with those for any other node.
func TestBetweenTicksQuadsAreWhereShownWithinHasThem(t *testing.T) {
	gputest.Need(t)
	s := &sprawl{Rand: rand.New(rand.NewPCG(1, 2)), scene: node.NewScene()}
	for range 40 {
		s.addTile(s.scene.AsNode(), 200)
	}
	s.scene.ScheduleUpdate(0, func(float64) {
		for _, t := range s.tiles {
			[]func(){
				func() { t.SetPosition(s.vec(200)) },
				func() { t.SetRotation(s.vec(2000).X) },
				func() { t.SetScaleXY(s.vec(5)) },
				func() { t.SetPosition(s.vec(200)); t.SkipInterpolation() },
				func() {},
			}[s.IntN(5)]()
		}
	})
	d, err := cocos.NewDirector(cocos.App{
		DesignSize: geom.Size{W: 100, H: 100}, AnimationInterval: 3.0 / 60, Interpolate: true,
		OnLaunch: func(d *cocos.Director) error { d.RunWithScene(s.scene); return nil },
	})
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	var c render.Canvas
	screen, naive := ebiten.NewImage(100, 100), ebiten.NewImage(100, 100)
	for frame := range 40 {
		if err := d.Update(); err != nil {
			t.Fatal(err)
		}
		screen.Fill(color.Black)
		naive.Fill(color.Black)
		d.Draw(screen)
		c.SetTarget(render.Target{Image: naive, Clip: naive.Bounds()})
		for _, t := range s.tiles {
			if t.Running() {
				t.Draw(&c, &render.Placement{Transform: node.ShownWithin(t, nil).Then(d.PointsToPixels()), Tint: t.Color()})
			}
		}
		c.Flush()
		want, wrong := gputest.Read(naive), 0
		for i, g := range gputest.Read(screen).Pix {
			if w := want.Pix[i]; max(g, w)-min(g, w) > 2 {
				wrong++
			}
		}
		// The two sum in a different order, which can tip a pixel on an edge.
		if wrong > 2*3 {
			t.Fatalf("frame %d: %d channels differ", frame, wrong)
		}
	}
}
