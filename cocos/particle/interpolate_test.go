package particle_test

import (
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/particle"
)

// The emitter moves so fast that a particle which shared any of its motion would leave the screen.
func TestParticlesLeftBehindStayStillBetweenTicks(t *testing.T) {
	for _, space := range []particle.Space{particle.Free, particle.Relative} {
		scene := node.NewScene()
		e := particle.New(particle.Config{Space: space, Life: fixed(9), StartSize: fixed(4), KeepSize: true})
		e.SetPosition(geom.V(50, 50))
		scene.AddChild(e)
		d, err := cocos.NewDirector(cocos.App{
			DesignSize: geom.Size{W: 100, H: 100}, AnimationInterval: 4.0 / 60, Interpolate: true,
			OnLaunch: func(d *cocos.Director) error {
				d.RunWithScene(scene)
				return nil
			},
		})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(d.Close)
		_ = d.Step(0)
		e.Burst(1)
		scene.ScheduleUpdate(0, func(float64) { e.SetPosition(e.Position().Add(geom.V(1000, 0))) })
		for frame := range 12 {
			_ = d.Update()
			d.Draw(nil)
			if d.Stats().Vertices != 4 {
				t.Errorf("space %d, frame %d: %d vertices are on the screen, want 4", space, frame, d.Stats().Vertices)
			}
		}
	}
}
