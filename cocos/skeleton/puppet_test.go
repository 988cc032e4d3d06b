package skeleton_test

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/skeleton"
	"github.com/gocos/gocos/cocos/texture"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

func solid(c color.Color, width, height int) *texture.Frame {
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return texture.FromImage(pixels).Frame()
}

// ramp goes from one value to another in a second.
func ramp[T any](from, to T) []skeleton.Key[T] {
	return []skeleton.Key[T]{{Value: from}, {Time: 1, Value: to}}
}

// slides moves each of some bones along x, by a formula that is a line.
func slides(from, to float64, bones ...string) (tracks []skeleton.BoneTrack) {
	for _, bone := range bones {
		tracks = append(tracks, skeleton.BoneTrack{Bone: bone, Position: ramp(geom.V(from, 0), geom.V(to, 0))})
	}
	return tracks
}

// puppetSpec has the bones legs and chest at the origin, and hand on the chest. At t seconds, walk
// has both at 10t, run has them at 100+40t, and wave has them at -50.
func puppetSpec() skeleton.Spec {
	picture := []skeleton.Attachment{{Frame: solid(color.White, 8, 4)}}
	turned := func(degrees float64) []skeleton.BoneTrack {
		return []skeleton.BoneTrack{{Bone: "chest", Rotation: ramp(degrees, degrees), Scale: ramp(geom.V(2, 2), geom.V(2, 2))}}
	}
	return skeleton.Spec{
		Name:  "puppet",
		Bones: []skeleton.BoneSpec{{Name: "hand", Parent: "chest", Transform: skeleton.Transform{Position: geom.V(0, 20)}}, {Name: "legs"}, {Name: "chest"}},
		Slots: []skeleton.SlotSpec{{Name: "legs", Bone: "legs"}, {Name: "hand", Bone: "hand"}},
		Skins: []skeleton.SkinSpec{{Attachments: map[string][]skeleton.Attachment{"legs": picture, "hand": picture}}},
		Animations: []skeleton.AnimationSpec{
			{Name: "walk", Seconds: 1, Bones: slides(0, 10, "legs", "chest"), Events: []skeleton.Event{{Name: "left"}, {Name: "right", Time: 0.5}}},
			{Name: "run", Seconds: 1, Fade: 0.5, Bones: slides(100, 140, "legs", "chest")},
			{Name: "wave", Seconds: 1, Loops: 1, Bones: slides(-50, -50, "legs", "chest"), Events: []skeleton.Event{{Name: "done", Time: 1}}},
			{Name: "pose", Events: []skeleton.Event{{Name: "struck"}}},
			{Name: "over", Seconds: 1, Bones: turned(170)},
			{Name: "under", Seconds: 1, Bones: turned(-150)},
		},
	}
}

func build(tb testing.TB, spec skeleton.Spec) *skeleton.Data {
	tb.Helper()
	data, err := skeleton.Build(spec)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func newPuppet(t *testing.T) *skeleton.Skeleton { return skeleton.New(build(t, puppetSpec())) }

func wantNear(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 1e-5) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func wantX(t *testing.T, s *skeleton.Skeleton, bone string, want float64) {
	t.Helper()
	wantNear(t, "x of "+bone, s.Bone(bone).Position().X, want)
}

func wantAt(t *testing.T, what string, got, want geom.Vec) {
	t.Helper()
	if !(got.Dist(want) < 1e-4) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

// diary notes the events and ends of a skeleton.
type diary []string

func listen(s *skeleton.Skeleton) *diary {
	d := new(diary)
	s.OnEvent(func(e skeleton.Event) { *d = append(*d, e.Name) })
	s.OnEnd(func(e skeleton.EndEvent) { *d = append(*d, "end of "+e.Name) })
	return d
}

// want checks what has been noted since it was last called.
func (d *diary) want(t *testing.T, entries ...string) {
	t.Helper()
	if !slices.Equal(*d, entries) {
		t.Errorf("heard %q, want %q", *d, entries)
	}
	*d = nil
}
