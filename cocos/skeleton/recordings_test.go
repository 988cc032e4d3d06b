package skeleton_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"log/slog"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/skeleton"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// recording is what the official runtime made of a file. It has y down.
type recording struct {
	Events []struct {
		Armature, Animation string
		Events              []struct {
			Name, Sound string
			Time        float64
		}
	}
	Poses []recordedPose
}

type recordedPose struct {
	Armature, Skin, Animation string
	Time                      float64
	Slots                     []struct {
		Slot, Blend        string
		Color, ColorOffset [4]float64
		Vertices           []float64
	}
}

// realFiles returns the DragonBones files kept beside the checkout, or skips the test.
func realFiles(tb testing.TB) fs.FS {
	return os.DirFS(filepath.Join(testenv.Corpus(tb), "..", "art", "dragonbones"))
}

func loadReal(tb testing.TB, name string) *skeleton.Data {
	tb.Helper()
	loader := asset.NewLoader(asset.Options{FS: realFiles(tb), Logger: slog.New(slog.DiscardHandler)})
	tb.Cleanup(loader.Close)
	kind := skeleton.Kind
	if reduced := strings.TrimSuffix(name, "_ske.json") + "_sd_tex.json"; exists(realFiles(tb), reduced) {
		kind = skeleton.NewKind(filepath.Base(reduced))
	}
	data, err := asset.Load(loader, kind, name)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func exists(files fs.FS, name string) bool {
	_, err := fs.Stat(files, name)
	return err == nil
}

func eachRecording(t *testing.T, test func(*testing.T, *skeleton.Data, recording)) {
	files, count := realFiles(t), 0
	err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		base, isRecording := strings.CutSuffix(name, ".poses.json")
		if err != nil || !isRecording {
			return err
		}
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		var r recording
		if err := json.Unmarshal(text, &r); err != nil {
			return err
		}
		count++
		t.Run(base, func(t *testing.T) { test(t, loadReal(t, base+".json"), r) })
		return nil
	})
	if err != nil || count == 0 {
		t.Fatalf("read %d recordings: %v", count, err)
	}
}

func newArmature(t *testing.T, data *skeleton.Data, name string) *skeleton.Skeleton {
	t.Helper()
	armature, err := data.Armature(name)
	if err != nil {
		t.Fatal(err)
	}
	s := skeleton.New(armature)
	s.Stop()
	return s
}

func TestPosesAreThoseOfTheOfficialRuntime(t *testing.T) {
	eachRecording(t, func(t *testing.T, data *skeleton.Data, r recording) {
		worst := 0.0
		for _, want := range r.Poses {
			s := newArmature(t, data, want.Armature)
			if want.Skin != "" {
				s.SetSkin(want.Skin)
			}
			if want.Animation != "" {
				s.Play(want.Animation)
				s.SetLoops(1)
				s.Advance(want.Time)
			}
			stopNested(s)
			distance, err := comparePose(s.Parts(), want)
			if err != nil {
				t.Errorf("%s, %q at %v s: %v", want.Armature, want.Animation, want.Time, err)
			}
			worst = max(worst, distance)
		}
		t.Logf("%d poses, with no vertex over %.3f pixels away", len(r.Poses), worst)
	})
}

// stopNested leaves nested skeletons in their setup poses, which is how they were recorded.
func stopNested(s *skeleton.Skeleton) {
	for _, slot := range s.Data().Slots() {
		if nested := s.Slot(slot).Nested(); nested != nil {
			nested.SetFade(0)
			nested.Stop()
			stopNested(nested)
		}
	}
}

func comparePose(parts []skeleton.Part, want recordedPose) (worst float64, err error) {
	var names, wantNames []string
	for _, part := range parts {
		names = append(names, part.Slot)
	}
	for _, slot := range want.Slots {
		wantNames = append(wantNames, slot.Slot)
	}
	if !slices.Equal(names, wantNames) {
		return 0, fmt.Errorf("slots = %q, want %q", names, wantNames)
	}
	for i, slot := range want.Slots {
		part := parts[i]
		if 2*len(part.Vertices) != len(slot.Vertices) {
			return 0, fmt.Errorf("%s has %d vertices, want %d", slot.Slot, len(part.Vertices), len(slot.Vertices)/2)
		}
		for j, p := range part.Vertices {
			recorded := geom.V(slot.Vertices[2*j], -slot.Vertices[2*j+1])
			worst = max(worst, p.Dist(recorded))
			if !(worst <= 0.5) {
				return worst, fmt.Errorf("vertex %d of %s = %.2f, want %v", j, slot.Slot, p, recorded)
			}
		}
		if !nearColor(part.Tint.Color, slot.Color, 255) || !nearColor(part.Tint.Offset, slot.ColorOffset, 1) {
			return worst, fmt.Errorf("tint of %s = %v, want %v and %v", slot.Slot, part.Tint, slot.Color, slot.ColorOffset)
		}
		if (part.Blend == render.BlendAdd) != (slot.Blend == "add") {
			return worst, fmt.Errorf("blend of %s = %v, want %q", slot.Slot, part.Blend, slot.Blend)
		}
	}
	return worst, nil
}

// nearColor allows 1 of 255. The scale takes the recorded channels to that range.
func nearColor(c render.Color, want [4]float64, scale float64) bool {
	for i, channel := range []float32{c.R, c.G, c.B, c.A} {
		if math.Abs(255*float64(channel)-scale*want[i]) > 1 {
			return false
		}
	}
	return true
}

func TestRecordedEventsComeOnceAndInOrderAtAnyTickRate(t *testing.T) {
	eachRecording(t, func(t *testing.T, data *skeleton.Data, r recording) {
		for _, play := range r.Events {
			var want []string
			for _, e := range play.Events {
				want = append(want, fmt.Sprintf("%s%s %v %.3f", e.Name, e.Sound, e.Sound != "", e.Time))
			}
			for _, tick := range []float64{0.001, 1.0 / 120, 1.0 / 60, 1.0 / 24, 1.0 / 7, 1, 100} {
				s := newArmature(t, data, play.Armature)
				var got []string
				s.OnEvent(func(e skeleton.Event) {
					if e.Animation == play.Animation {
						got = append(got, fmt.Sprintf("%s %v %.3f", e.Name, e.Sound, e.Time))
					}
				})
				s.Play(play.Animation)
				s.SetLoops(1)
				for time := 0.0; time < s.Data().Seconds(play.Animation)+1; time += tick {
					s.Advance(tick)
				}
				if !slices.Equal(got, want) {
					t.Errorf("%s, %q in ticks of %.3f s: events = %q, want %q", play.Armature, play.Animation, tick, got, want)
				}
			}
		}
	})
}
