package skeleton_test

import (
	"image/color"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/skeleton"
)

func walkAt(t float64) float64 { return 10 * t }
func runAt(t float64) float64  { return 100 + 40*t }

func TestAFadeMixesBothAnimationsAsTheyPlayOn(t *testing.T) {
	for _, ticks := range []int{1, 7, 60} {
		s := newPuppet(t)
		s.Advance(0.2)
		s.Play("run")
		for i := 1; i <= ticks; i++ {
			s.Advance(0.7 / float64(ticks))
			since := 0.7 * float64(i) / float64(ticks)
			wantX(t, s, "legs", geom.Lerp(walkAt(0.2+since), runAt(since), min(since/0.5, 1)))
		}
	}
}

func TestAFadeThatInterruptsAnotherStartsFromItsMix(t *testing.T) {
	s := newPuppet(t)
	s.Advance(0.2)
	s.Play("run")
	s.Advance(0.1)
	before := s.Bone("legs").Position().X
	s.SetFade(0.4)
	s.Play("wave")
	wantX(t, s, "legs", before)
	s.Advance(0.1)
	wantX(t, s, "legs", geom.Lerp(geom.Lerp(walkAt(0.4), runAt(0.2), 0.2/0.5), -50, 0.1/0.4))
}

func TestWhatWasNeverShownIsNotFadedFrom(t *testing.T) {
	s := newPuppet(t)
	s.Play("run")
	wantX(t, s, "legs", runAt(0))
}

func TestAFadeTurnsTheShortWayAndReturnsUnkeyedBonesToTheSetupPose(t *testing.T) {
	s := newPuppet(t)
	s.SetFade(1)
	s.Play("over")
	s.Advance(2)
	s.Play("under")
	s.Advance(0.25)
	wantAt(t, "the hand, from 170 to 210 degrees", s.Bone("hand").Position(), geom.V(0, -40))
	s.Advance(1)
	s.Stop()
	s.Advance(0.5)
	wantAt(t, "the hand, half way back", s.Bone("hand").Position(), geom.V(0, 30).Rotate(-75))
}

func TestARewindRetracesFadesAndOneShots(t *testing.T) {
	const tick = 1.0 / 60
	s := newPuppet(t)
	s.SetFade(0.3)
	upper := s.AddLayer(skeleton.LayerOptions{Bones: []string{"chest"}})
	upper.SetFade(0.2)
	script := map[int]func(){
		20: func() { s.Play("run") }, 26: func() { s.PlayOnce("wave") }, 40: func() { upper.PlayOnce("over") },
		95: func() { s.Play("walk") }, 100: func() { s.Queue("under") },
	}
	var path []geom.Vec
	for i := range 240 {
		if act := script[i]; act != nil {
			act()
		}
		path = append(path, s.Bone("hand").Position())
		s.Advance(tick)
	}
	heard := listen(s)
	for _, want := range slices.Backward(path) {
		s.Advance(-tick)
		wantAt(t, "the hand", s.Bone("hand").Position(), want)
	}
	heard.want(t)
}

func TestALayerMovesOnlyItsBonesByItsWeight(t *testing.T) {
	s := newPuppet(t)
	upper := s.AddLayer(skeleton.LayerOptions{Bones: []string{"chest"}})
	upper.SetWeight(0.8)
	upper.Play("run")
	s.Advance(0.25)
	wantX(t, s, "legs", walkAt(0.25))
	wantX(t, s, "hand", geom.Lerp(walkAt(0.25), runAt(0.25), 0.8*0.25/0.5))
	s.Advance(0.25)
	upper.Stop()
	s.Advance(0.1)
	wantX(t, s, "hand", geom.Lerp(walkAt(0.6), runAt(0.6), 0.8*(1-0.1/0.5)))
}

func TestALayerLeavesWhatItHasNoTrackFor(t *testing.T) {
	s := newPuppet(t)
	s.AddLayer(skeleton.LayerOptions{}).Play("over")
	s.Advance(0.5)
	wantX(t, s, "legs", walkAt(0.5))
	wantX(t, s, "chest", 0)
}

func TestAdditiveLayersAddMovesAndTurnsAndMultiplyScales(t *testing.T) {
	s := newPuppet(t)
	for name, weight := range map[string]float64{"wave": 0.2, "over": 0.5} {
		l := s.AddLayer(skeleton.LayerOptions{Bones: []string{"chest"}, Additive: true})
		l.SetWeight(weight)
		l.Play(name)
	}
	s.Advance(0.5)
	wantX(t, s, "legs", walkAt(0.5))
	wantAt(t, "the hand", s.Bone("hand").Position(), geom.V(walkAt(0.5)-10, 0).Add(geom.V(0, 20*1.5).Rotate(85)))
}

func TestFadesAndLayersMixTintsAndDeformations(t *testing.T) {
	sail := &skeleton.Mesh{Vertices: []geom.Vec{{}, {X: 10}, {Y: 10}}, UVs: make([]geom.Vec, 3), Triangles: []int{0, 1, 2}}
	billow := func(by float64) []skeleton.DeformTrack {
		return []skeleton.DeformTrack{{Slot: "sail", Mesh: sail, Offsets: []skeleton.Key[[]geom.Vec]{{Value: []geom.Vec{{X: by}, {}, {}}}}}}
	}
	red := skeleton.Tint{Color: render.Color{R: 1, A: 1}}
	s := skeleton.New(build(t, skeleton.Spec{
		Bones: []skeleton.BoneSpec{{Name: "mast"}}, Slots: []skeleton.SlotSpec{{Name: "sail", Bone: "mast"}},
		Skins: []skeleton.SkinSpec{{Attachments: map[string][]skeleton.Attachment{"sail": {{Frame: solid(color.White, 2, 2), Mesh: sail}}}}},
		Animations: []skeleton.AnimationSpec{
			{Name: "breeze", Seconds: 1, Deforms: billow(4)},
			{Name: "gale", Seconds: 1, Fade: 1, Deforms: billow(12), Slots: []skeleton.SlotTrack{{Slot: "sail", Tint: ramp(red, red)}}},
		},
	}))
	s.AddLayer(skeleton.LayerOptions{Additive: true}).Play("breeze")
	s.Advance(1)
	s.Play("gale")
	s.Advance(0.25)
	part := s.Parts()[0]
	wantNear(t, "x of the vertex", part.Vertices[0].X, geom.Lerp(4, 12, 0.25)+4)
	wantNear(t, "green", float64(part.Tint.Color.G), 0.75)
}
