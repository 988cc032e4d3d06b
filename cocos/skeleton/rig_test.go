package skeleton_test

import (
	"image/color"
	"math"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/skeleton"
	"github.com/gocos/gocos/internal/testkit/scenetest"
)

func along(x float64) skeleton.Transform { return skeleton.Transform{Position: geom.V(x, 0)} }

func armSpec(clockwise bool) skeleton.Spec {
	return skeleton.Spec{
		Bones: []skeleton.BoneSpec{
			{Name: "upper", Length: 30}, {Name: "lower", Parent: "upper", Length: 40, Transform: along(30)},
			{Name: "hand", Parent: "lower", Transform: along(40)}, {Name: "target", Transform: along(50)},
		},
		IKs: []skeleton.IKSpec{{Name: "reach", Bone: "lower", Target: "target", WithParent: true, Clockwise: clockwise}},
	}
}

func TestTwoBonesReachATargetThatTheGameMoves(t *testing.T) {
	for side, clockwise := range map[float64]bool{1: true, -1: false} {
		s := skeleton.New(build(t, armSpec(clockwise)))
		wantAt(t, "the elbow", s.Bone("lower").Position(), geom.V(18, 24*side))
		s.Face(geom.V(-1, 0))
		for target, want := range map[geom.Vec]geom.Vec{{X: -20, Y: 35}: {X: -20, Y: 35}, {X: 300, Y: 400}: {X: 42, Y: 56}, {Y: 4}: {Y: 10}} {
			s.Bone("target").MoveTo(target)
			wantAt(t, "the hand", s.Bone("hand").Position(), want)
		}
		s.Bone("target").Release()
		wantAt(t, "the hand, released", s.Bone("hand").Position(), geom.V(-50, 0))
		s.SetIKWeight("reach", 0)
		wantAt(t, "the hand, with no IK", s.Bone("hand").Position(), geom.V(-70, 0))
	}
}

func TestOneBoneTurnsByItsWeight(t *testing.T) {
	spec := armSpec(true)
	spec.IKs = []skeleton.IKSpec{{Name: "look", Bone: "upper", Target: "target", Weight: new(1.0 / 3)}}
	s := skeleton.New(build(t, spec))
	s.Bone("target").MoveTo(geom.V(0, 9))
	wantAt(t, "the hand", s.Bone("hand").Position(), geom.V(70, 0).Rotate(-30))
}

func TestWeightsShareAVertexAmongBonesFromTheSetupPose(t *testing.T) {
	spec := armSpec(true)
	spec.IKs, spec.Slots = nil, []skeleton.SlotSpec{{Name: "sleeve", Bone: "upper"}}
	spec.Skins = []skeleton.SkinSpec{{Attachments: map[string][]skeleton.Attachment{"sleeve": {{Frame: solid(color.White, 2, 2), Mesh: &skeleton.Mesh{
		Vertices: []geom.Vec{{X: 40}}, UVs: []geom.Vec{{}}, Weights: [][]skeleton.Weight{{{Bone: "upper", Amount: 0.25}, {Bone: "lower", Amount: 0.75}}},
	}}}}}}
	s := skeleton.New(build(t, spec))
	s.Bone("lower").SetOffset(skeleton.Transform{Rotation: 90})
	wantAt(t, "the vertex", s.Parts()[0].Vertices[0], geom.V(40, 0).Lerp(geom.V(30, -10), 0.75))
}

func TestANodeHangsFromABoneHoweverThatIsSkewedOrMirrored(t *testing.T) {
	s := newPuppet(t)
	s.SetPosition(geom.V(100, 50))
	held := node.AddAt(s.Bone("hand").Node(), node.New(), geom.V(3, 7))
	g := scenetest.Show(t, cocos.App{}, s)
	s.Bone("chest").SetOffset(skeleton.Transform{Rotation: 40, Skew: 25, Scale: &geom.Vec{X: 2, Y: -0.5}})
	for _, way := range []float64{1, -1} {
		s.Face(geom.V(way, 0))
		g.Advance(0.3)
		wantAt(t, "the node", held.ConvertToWorldSpace(geom.Vec{}), s.Bone("hand").Transform().Then(s.ToWorld()).Apply(geom.V(3, 7)))
	}
}

func TestASlotShowsAnyFrameOrNone(t *testing.T) {
	s, sword := newPuppet(t), solid(color.Black, 30, 2)
	s.Slot("hand").SetFrame(sword)
	s.Slot("legs").SetVisible(false)
	if parts := s.Parts(); len(parts) != 1 || parts[0].Frame != sword || s.Bounds() != geom.R(-15, 19, 30, 2) {
		t.Errorf("parts = %v in %v, want the sword alone, at the hand", parts, s.Bounds())
	}
	s.Slot("hand").SetFrame(nil)
	wantNear(t, "the width in its own skin", s.Bounds().W, 8)
}

func TestHitBoxesFollowTheirBonesAndTakePresses(t *testing.T) {
	spec := puppetSpec()
	spec.Slots = append(spec.Slots, skeleton.SlotSpec{Name: "fist", Bone: "hand"})
	spec.Skins[0].Attachments["fist"] = []skeleton.Attachment{{HitBox: []geom.Vec{{}, {X: 10}, {Y: 10}}}}
	s := skeleton.New(build(t, spec))
	s.Play("wave")
	s.SetPosition(geom.V(200, 100))
	g, presses := scenetest.Show(t, cocos.App{}, s), 0
	s.OnPointer(func(*node.PointerEvent) { presses++ })
	for p, inside := range map[geom.Vec]bool{{X: -48, Y: 22}: true, {X: -42, Y: 28}: false, {X: -50}: false} {
		presses = 0
		g.Click(s.ConvertToWorldSpace(p))
		if slot, hit := s.HitTest(p); hit != inside || hit != (slot == "fist") || hit != (presses > 0) {
			t.Errorf("at %v: hit %q, with %d pointer events; want a hit: %v", p, slot, presses, inside)
		}
	}
	if len(s.HitBoxes()) != 1 || len(s.Parts()) != 2 {
		t.Errorf("it has %d hit boxes and %d parts, want 1 and 2", len(s.HitBoxes()), len(s.Parts()))
	}
}

// newCarrier returns a skeleton with a puppet 1000 along, which "flash" shows from 1 s, and tells to wave at 2 s.
func newCarrier(t *testing.T) *skeleton.Skeleton {
	return skeleton.New(build(t, skeleton.Spec{
		Bones: []skeleton.BoneSpec{{Name: "root"}}, Slots: []skeleton.SlotSpec{{Name: "rider", Bone: "root"}},
		Skins: []skeleton.SkinSpec{{Attachments: map[string][]skeleton.Attachment{"rider": {{Skeleton: build(t, puppetSpec()), Transform: along(1000)}}}}},
		Animations: []skeleton.AnimationSpec{{Name: "stand", Seconds: 1}, {Name: "run", Seconds: 1}, {
			Name: "flash", Seconds: 3, Slots: []skeleton.SlotTrack{{Slot: "rider", Attachment: ramp(-1, 0)}},
			Cues: []skeleton.Cue{{Time: 2, Slot: "rider", Play: "wave"}},
		}},
	}))
}

func TestANestedSkeletonPlaysItsOwnItsParentsAndCuedAnimations(t *testing.T) {
	s := newCarrier(t)
	rider := s.Slot("rider").Nested()
	held := rider.Bone("legs").Node()
	s.Advance(0.5)
	wantX(t, rider, "legs", walkAt(0.5))
	wantAt(t, "the node on its bone", held.Position(), geom.V(1005, 0))
	if part := s.Parts()[0]; part.Slot != "rider/legs" || math.Abs(part.Vertices[0].X-1001) > 1e-6 {
		t.Errorf("the first part is %q at %v", part.Slot, part.Vertices)
	}
	s.Play("run")
	s.Advance(0.5)
	wantPlaying(t, rider, "run", 0.5)

	s.Play("flash")
	s.Advance(0.9)
	if s.Slot("rider").Nested() != nil || held.Visible() {
		t.Error("the rider shows too early")
	}
	s.Advance(0.1)
	wantPlaying(t, rider, "walk", 0.1)
	s.Advance(0.9)
	s.Advance(0.1)
	wantPlaying(t, rider, "wave", 0.1)
	s.Advance(-0.3)
	wantPlaying(t, rider, "walk", 0.8)
}
