package rigid_test

import (
	"math"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics/rigid"
)

// What this package shares with physics is tested there, in both worlds.

var (
	v       = geom.V
	falling = rigid.Options{Gravity: v(0, -1000)}
)

type rig struct {
	*testing.T
	*rigid.World
	game  *cocostest.Game
	scene *node.Scene
}

func newRig(t *testing.T, options rigid.Options) *rig {
	scene := node.NewScene()
	game := cocostest.New(t, cocos.App{OnLaunch: func(d *cocos.Director) error { d.RunWithScene(scene); return nil }})
	return &rig{t, rigid.NewWorld(scene, options), game, scene}
}

func (r *rig) at(x, y float64) *node.Node {
	n := node.New()
	n.SetPosition(v(x, y))
	r.scene.AddChild(n)
	return n
}

// crate adds a square of side 20.
func (r *rig) crate(x, y float64) *rigid.Body {
	shape := collide.Box(geom.R(-10, -10, 20, 20))
	shape.Friction = new(0.8)
	return r.AddDynamic(r.at(x, y), shape)
}

func (r *rig) floor() *rigid.Body {
	return r.AddStatic(r.at(0, 0), collide.Box(geom.R(-500, -50, 1000, 50)))
}

func (r *rig) run(seconds float64) { r.game.Advance(seconds) }

func (r *rig) near(what string, got, want, tolerance float64) {
	r.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		r.Errorf("%s = %v, want %v within %v", what, got, want, tolerance)
	}
}

func (r *rig) lies(b *rigid.Body, at geom.Vec, angle, tolerance float64) {
	r.Helper()
	if !(b.Position().Dist(at) <= tolerance && math.Abs(angleOf(b)-angle) <= tolerance) {
		r.Errorf("the body is at %v, turned by %v; want %v and %v within %v", b.Position(), angleOf(b), at, angle, tolerance)
	}
}

func angleOf(b *rigid.Body) float64 { return b.Node().AsNode().Rotation() }

// period times ten swings of a value about zero.
func (r *rig) period(value func() float64) float64 {
	const step = 1.0 / 120
	var crossings []float64
	for i := 0.0; len(crossings) <= 10 && i < 1e4; i++ {
		was := value()
		r.Advance(step)
		if was > 0 && value() <= 0 {
			crossings = append(crossings, (i+was/(was-value()))*step)
		}
	}
	return (crossings[10] - crossings[0]) / 10
}
