package skeleton_test

import (
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/skeleton"
	"github.com/gocos/gocos/internal/testkit/scenetest"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// turnerSpec has animations that each slide the legs by 10 a second, the first from 100, the second
// from 200 and so on.
func turnerSpec(names ...string) skeleton.Spec {
	spec := puppetSpec()
	spec.Animations = nil
	for i, name := range names {
		from := 100 * float64(i+1)
		spec.Animations = append(spec.Animations, skeleton.AnimationSpec{
			Name: name, Seconds: 1, Bones: slides(from, from+10, "legs"), Events: []skeleton.Event{{Name: name, Time: 0.75}},
		})
	}
	return spec
}

func TestFaceChoosesTheNearestVariantOrMirrorsItsOpposite(t *testing.T) {
	data := build(t, turnerSpec("walk_down", "walk-Up", "walk_left", "walk up right", "idle", "get_up"))
	for _, c := range []struct {
		name string
		way  geom.Vec
		want float64
	}{
		{"walk", geom.Vec{}, 105}, {"walk", geom.V(-0.1, -1), 105}, {"walk", geom.V(0, 3), 205},
		{"walk", geom.V(-1, 0), 305}, {"walk", geom.V(1, 0), -305}, {"walk", geom.V(1, 1), 405}, {"walk", geom.V(-1, 1), -405},
		{"idle", geom.V(0, 1), 505}, {"idle", geom.V(-1, 9), -505},
		{"walk_left", geom.V(-1, 0), 305}, {"walk_left", geom.V(1, 0), 305}, {"get_up", geom.V(-1, 0), -605},
	} {
		s := skeleton.New(data)
		s.Play(c.name)
		s.Advance(0.5)
		s.Face(c.way)
		wantPlaying(t, s, c.name, 0.5)
		wantNear(t, c.name, s.Bone("legs").Position().X, c.want)
		wantNear(t, "its length", data.Seconds(c.name), 1)
	}
}

func TestATurnKeepsTheEventsAndAllocatesNothing(t *testing.T) {
	s := skeleton.New(build(t, turnerSpec("walk_side", "walk_up")))
	s.Play("walk")
	heard := listen(s)
	s.Advance(0.8)
	s.Face(geom.V(0, 1))
	s.Advance(1)
	heard.want(t, "walk_side", "walk_up")
	s.Data().Update(build(t, turnerSpec("walk_up", "walk_side")))
	wantX(t, s, "legs", 108)
	testenv.NoAllocs(t, "a turn", func() {
		s.Face(geom.V(-1, 0))
		s.Face(geom.V(0, 1))
	})
}

func TestLayersActionsAndRewindsFaceTheSameWay(t *testing.T) {
	s := skeleton.New(build(t, turnerSpec("idle", "aim_left", "aim_right", "aim_up")))
	g := scenetest.Show(t, cocos.App{}, s)
	upper := s.AddLayer(skeleton.LayerOptions{})
	upper.Play("aim")
	s.Face(geom.V(-1, 0))
	wantX(t, s, "legs", -300)
	upper.Stop()

	s.Play("aim")
	g.Step(0.5)
	wantX(t, s, "legs", 205)
	s.SetFade(1)
	s.Play("idle")
	g.Step(0.1)
	wantX(t, s, "legs", -101)
	s.Face(geom.V(1, 0))
	s.Advance(-0.2)
	wantX(t, s, "legs", 304)

	s.RunAction(s.Animate("aim"))
	g.Step(0.2)
	s.Face(geom.V(0, 1))
	wantX(t, s, "legs", 402)
	wantPlaying(t, s, "aim", 0.2)
}

func TestACueMayLeadToAVariant(t *testing.T) {
	spec := turnerSpec("jump", "jump_down")
	spec.Animations[0].Cues = []skeleton.Cue{{Time: 0.5, Play: "jump_down"}}
	s := skeleton.New(build(t, spec))
	s.Advance(0.5)
	s.Advance(0.1)
	s.Face(geom.V(-1, 0))
	wantX(t, s, "legs", -201)
}

func TestANestedSkeletonTurnsWithItsParent(t *testing.T) {
	spec := turnerSpec("walk_side", "walk_up")
	spec.Skins[0].Attachments["hand"] = []skeleton.Attachment{{Skeleton: build(t, turnerSpec("idle", "walk_side", "walk_up"))}}
	s := skeleton.New(build(t, spec))
	s.Play("walk")
	s.Advance(0.5)
	s.Face(geom.V(0, 1))
	wantX(t, s.Slot("hand").Nested(), "legs", 305)
}
