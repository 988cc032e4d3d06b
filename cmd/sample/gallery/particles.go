package gallery

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/particle"
	"github.com/gocos/gocos/cocos/shape"
)

// newParticles shows the presets and an effect from a file, under weather that can change.
func newParticles(g *gallery) (node.Scener, error) {
	vortex, err := particle.Load(g.Assets(), "vortex.plist")
	if err != nil {
		return nil, err
	}
	scene := newPage("Particles")
	const floor = 130
	for i, e := range []struct {
		name   string
		effect particle.Config
		height float64
	}{
		{"fire", particle.Fire(), 14}, {"smoke", particle.Smoke(), 10}, {"sparks", particle.Sparks(), 4}, {"vortex.plist", vortex, 110},
	} {
		x := 130 + 180*float64(i)
		stand := shape.NewRoundedRect(geom.Size{W: 84, H: 12}, 6, shape.Style{Fill: slate, Stroke: mist, Width: 1})
		stand.SetPosition(geom.V(x-42, floor-12))
		scene.AddChild(stand)
		addCaption(scene, e.name, geom.V(x, floor-28))
		e.effect.Prewarm = 3
		addEmitter(scene, e.name, e.effect, geom.V(x, floor+e.height)).SetScale(1.2)
	}

	sky := geom.Size{W: 800, H: 500}
	weather := addEmitter(scene, "weather", particle.Snow(sky), geom.V(sky.W/2, sky.H-10))
	change := func(to particle.Config) func() {
		return func() {
			weather.Clear()
			weather.SetConfig(to)
			weather.Start()
		}
	}
	addRow(scene, geom.V(400, 36), namedButton("Rain", change(particle.Rain(sky))), namedButton("Snow", change(particle.Snow(sky))), namedButton("Clear", weather.Stop))

	addCaption(scene, "Click for an explosion", geom.V(400, 412))
	scene.OnPointer(func(e *node.PointerEvent) {
		if e.Phase == input.Down {
			addEmitter(scene, "explosion", particle.Explosion(), e.World)
		}
	})
	return scene, nil
}

func addEmitter(scene *node.Scene, name string, effect particle.Config, at geom.Vec) *particle.Emitter {
	emitter := particle.New(effect)
	emitter.SetName(name)
	emitter.SetPosition(at)
	scene.AddChild(emitter)
	return emitter
}
