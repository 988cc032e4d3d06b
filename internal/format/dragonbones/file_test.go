package dragonbones_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/format/dragonbones"
)

func withTimeline(timeline string) []byte {
	return []byte(`{"armature":[{"name":"a","bone":[{"name":"b"}],"animation":[{"name":"x","duration":1000000,"bone":[` + timeline + `]}]}]}`)
}

func timeline(t *testing.T, keys string) dragonbones.BoneTimeline {
	t.Helper()
	file, err := dragonbones.Parse(withTimeline(`{"name":"b",` + keys + `}`))
	if err != nil {
		t.Fatal(err)
	}
	return file.Armatures[0].Animations[0].Bones[0]
}

func TestARotationTurnsTheWayThatItsKeyAsks(t *testing.T) {
	for turns, want := range map[int]float64{0: 240, 1: 240, 2: 600, -1: -120, -2: -480} {
		for _, keys := range []string{
			`"rotateFrame":[{"rotate":170,"clockwise":%d},{"rotate":-120}]`,
			`"frame":[{"transform":{"skX":170,"skY":170},"tweenRotate":%d},{"transform":{"skX":-120,"skY":-120}}]`,
		} {
			if got := timeline(t, fmt.Sprintf(keys, turns)).Rotation[1].Value; got != want {
				t.Errorf("%s with %d goes to %v, want %v", keys, turns, got, want)
			}
		}
	}
}

func TestEachEaseHasItsShape(t *testing.T) {
	for ease, want := range map[string]float64{
		`"tweenEasing":-1`: 0.0625, `"tweenEasing":1`: 0.4375, `"tweenEasing":2`: (1 - math.Sqrt2/2) / 2,
		// The curve is x cubed, and a key of one frame has samples at the thirds.
		`"curve":[0.333333,0,0.666667,0]`: 0.75 / 27,
	} {
		if got := timeline(t, `"rotateFrame":[{`+ease+`},{}]`).Rotation[0].Ease(0.25); math.Abs(got-want) > 1e-5 {
			t.Errorf("%s is at %v after a quarter, want %v", ease, got, want)
		}
	}
	keys := timeline(t, `"rotateFrame":[{},{"tweenEasing":null},{"tweenEasing":"NaN"},{"tweenEasing":0}]`).Rotation
	if i := slices.IndexFunc(keys, func(k dragonbones.Key[float64]) bool { return !k.Hold }); i != 3 {
		t.Errorf("key %d is the first that does not hold, want 3", i)
	}
}

func TestASmallFileCannotGrowWithoutBound(t *testing.T) {
	var timelines []string
	for i := range 2000 {
		timelines = append(timelines, fmt.Sprintf(`{"name":"b","translateFrame":[{"curve":[0,0,1,%d]}]}`, i))
	}
	if _, err := dragonbones.Parse(withTimeline(strings.Join(timelines, ","))); err == nil || !strings.Contains(err.Error(), "numbers; split") {
		t.Errorf("error = %v, want the limit on numbers", err)
	}
	if _, err := dragonbones.Parse(withTimeline(strings.Repeat("{},", 1_000_000) + "{}")); err == nil || !strings.Contains(err.Error(), "the most is 1000000") {
		t.Errorf("error = %v, want the limit on objects", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(withTimeline(`{"name":"b","frame":[{"curve":[0,0,1,1],"event":"e","actions":[["gotoAndPlay","x"]]},{"transform":{"x":1}}]}`))
	f.Add([]byte(`{"armature":[{"bone":[{"name":"b"}],"slot":[{"name":"s"}],"skin":[{"slot":[{"name":"s","display":[{"type":"mesh","name":"m","vertices":[0,0],"uvs":[0,0],` +
		`"weights":[1,0,1],"slotPose":[1,0,0,1,0,0],"bonePose":[0,1,0,0,1,0,0]},{"type":"mesh","share":"m"}]}]}],` +
		`"animation":[{"zOrder":{"frame":[{"zOrder":[0,0]}]},"ffd":[{"name":"m","slot":"s","frame":[{"offset":1,"vertices":[1]}]}]}]}]}`))
	f.Add([]byte(`{"scale":2,"SubTexture":[{"name":"a","width":1,"height":2,"rotated":true,"frameWidth":3,"frameHeight":3}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if file, err := dragonbones.Parse(data); err == nil && (len(file.Armatures) == 0 || !dragonbones.Is(data)) {
			t.Error("it is read, but is not a skeleton")
		}
		if atlas, err := dragonbones.ParseAtlas(data); err == nil && (atlas.Scale <= 0 || !dragonbones.IsAtlas(data)) {
			t.Error("it is read, but is not an atlas")
		}
	})
}
