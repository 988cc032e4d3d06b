package particle_test

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/particle"
)

func Example() {
	dust := particle.New(particle.Config{
		Bursts: []particle.Burst{{Count: 30}}, RemoveOnFinish: true,
		Life:  particle.Range{Mean: 0.5, Variance: 0.1},
		Angle: particle.Range{Mean: -90, Variance: 60}, Speed: particle.Range{Mean: 80}, Gravity: geom.V(0, -200),
		StartSize: particle.Range{Mean: 12},
	})
	dust.OnFinish(func() { fmt.Println("the dust has settled") })

	d, err := cocos.NewHeadlessDirector(cocos.App{OnLaunch: func(d *cocos.Director) error {
		scene := node.NewScene()
		scene.AddChild(dust)
		d.RunWithScene(scene)
		return nil
	}})
	for _, seconds := range []float64{0, 0.25, 0.5} {
		if err == nil {
			err = d.Step(seconds)
		}
		fmt.Println(dust.Count(), "particles")
	}
	if err != nil {
		log.Fatal(err)
	}
	d.Close()
	// Output:
	// 0 particles
	// 30 particles
	// the dust has settled
	// 0 particles
}
