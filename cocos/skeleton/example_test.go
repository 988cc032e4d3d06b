package skeleton_test

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/skeleton"
)

func ExampleBuild() {
	data, err := skeleton.Build(skeleton.Spec{
		Bones: []skeleton.BoneSpec{
			{Name: "arm"},
			{Name: "hand", Parent: "arm", Transform: skeleton.Transform{Position: geom.V(40, 0)}},
		},
		Animations: []skeleton.AnimationSpec{{
			Name: "raise", Seconds: 1, Loops: 1,
			Bones:  []skeleton.BoneTrack{{Bone: "arm", Rotation: []skeleton.Key[float64]{{Value: 0}, {Time: 1, Value: -60}}}},
			Events: []skeleton.Event{{Name: "creak", Time: 0.25}},
		}},
	})
	if err != nil {
		log.Fatal(err)
	}
	s := skeleton.New(data)
	s.OnEvent(func(e skeleton.Event) { fmt.Println(e.Name) })
	s.Advance(0.5) // In a scene, each tick does this.
	fmt.Printf("%s: %.1f\n", s.Playing(), s.Bone("hand").Position())
	// Output:
	// creak
	// raise: {34.6 20.0}
}
