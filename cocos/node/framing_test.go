package node_test

import (
	"math"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestCameraGlidesToNewBoundsWithoutAJump(t *testing.T) {
	for _, how := range []node.Follow{{}, {Smoothing: 0.05}} {
		f := film(t, how)
		f.camera.SetBounds(geom.R(0, 0, 400, 100))
		f.hero.SetPosition(geom.V(405, 50))
		f.Advance(2)
		f.isAt(300, 50)
		last := f.camera.Position()
		for tick := range 60 {
			f.camera.GlideToBounds(geom.R(400, 0, 1000, 100), 1)
			if !f.camera.Gliding() {
				t.Fatalf("the glide ended at tick %d", tick)
			}
			f.Tick()
			if step := f.camera.Position().X - last.X; step < 0 || step > 6 {
				t.Fatalf("at tick %d the camera moved by %v", tick, step)
			}
			last = f.camera.Position()
		}
		f.isAt(500, 50)
		if f.camera.Gliding() {
			t.Error("the glide goes on")
		}
	}
}

func TestAGlideMayBeTurnedBackOrCutShort(t *testing.T) {
	f := film(t, node.Follow{})
	first, second := geom.R(0, 0, 200, 100), geom.R(200, 0, 200, 100)
	f.camera.SetBounds(first)
	f.camera.GlideToBounds(second, 1)
	f.Advance(0.5)
	f.isAt(200, 50)
	f.camera.GlideToBounds(first, 1)
	f.isAt(200, 50)
	f.Advance(0.5)
	f.isAt(150, 50)
	f.camera.SetBounds(second)
	f.isAt(300, 50)
	testenv.Panics(t, func() { f.camera.GlideToBounds(first, -1) }, "GlideToBounds", "seconds")
}

func TestCameraFramesSeveralTargets(t *testing.T) {
	f := film(t, node.Follow{})
	other := node.AddAt(f.scene, node.New(), geom.V(360, 20))
	zoomIs := func(want float64) {
		t.Helper()
		f.Tick()
		if math.Abs(f.camera.Zoom()-want) > 1e-9 {
			t.Errorf("the zoom is %v, want %v", f.camera.Zoom(), want)
		}
	}
	f.camera.Frame(node.Framing{Margin: 20, MinZoom: 0.2, MaxZoom: 2}, f.hero, other)
	zoomIs(0.5)
	f.isAt(180, 10)
	testenv.NoAllocs(t, "a tick", f.Tick)
	f.camera.SetRotation(90)
	zoomIs(0.25)
	f.isAt(180, 10)
	f.camera.SetRotation(0)
	other.SetPosition(geom.V(5000, 0))
	zoomIs(0.2)
	f.camera.SetBounds(geom.R(0, 0, 6000, 250))
	zoomIs(0.4)
	f.camera.SetBounds(geom.Rect{})
	other.SetParked(true)
	zoomIs(2)
	f.isAt(0, 0)

	other.SetParked(false)
	other.SetPosition(geom.V(400, 0))
	f.camera.Frame(node.Framing{Smoothing: 1.0 / 60}, f.hero, other)
	zoomIs(1)
	f.isAt(100, 0)
	f.camera.Follow(f.hero, node.Follow{})
	zoomIs(1)
	f.isAt(0, 0)
	testenv.Panics(t, func() { f.camera.Frame(node.Framing{MinZoom: 3, MaxZoom: 2}, other) }, "MinZoom")
}

func TestAFramingCameraEasesItsZoomInAGlide(t *testing.T) {
	f := film(t, node.Follow{})
	other := node.AddAt(f.scene, node.New(), geom.V(800, 0))
	f.camera.Frame(node.Framing{}, f.hero, other)
	f.Tick()
	f.camera.GlideToBounds(geom.R(0, 0, 200, 100), 1)
	for tick := range 60 {
		before := f.camera.Zoom()
		f.Tick()
		if ratio := f.camera.Zoom() / before; ratio < 1 || ratio > 1.05 {
			t.Fatalf("at tick %d the zoom went from %v to %v", tick, before, f.camera.Zoom())
		}
	}
	if f.camera.Zoom() != 1 {
		t.Errorf("the zoom is %v, want 1", f.camera.Zoom())
	}
	f.isAt(100, 50)
}
