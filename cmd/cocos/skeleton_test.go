package main

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// skeletonFiles goes to a folder with a skeleton whose picture slides 10 to the right and 4 down in a second.
func skeletonFiles(t *testing.T) {
	t.Chdir(assets(t))
	for name, content := range map[string]string{
		"sheets/slide_ske.json": `{"frameRate":10,"armature":[{"name":"empty"},{"name":"box","bone":[{"name":"b"}],"slot":[{"name":"s","parent":"b"}],
			"skin":[{"slot":[{"name":"s","display":[{"name":"a"}]}]},{"name":"high","slot":[{"name":"s","display":[{"name":"a","transform":{"y":-100}}]}]}],
			"animation":[{"name":"go","duration":10,"playTimes":0,"bone":[{"name":"b","translateFrame":[{"duration":10,"tweenEasing":0,"x":2},{"x":12,"y":4}]}]}]}]}`,
		"art/page.json": `{"imagePath":"hero@2x.png","SubTexture":[{"name":"a","width":8,"height":6}]}`,
	} {
		if err := os.WriteFile(filepath.FromSlash(name), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func TestInfoPosesASkeletonWithYUp(t *testing.T) {
	skeletonFiles(t)
	for flags, topLeft := range map[string][]float64{
		"": {-4, 3}, "--skin high": {-4, 103}, "--animation go --time 0.5": {3, 1}, "--animation go --time 7.5": {8, -1},
	} {
		_, out, errs := cocos(strings.Fields("info --json sheets/slide_ske.json --atlas art/page.json --armature box " + flags)...)
		var got struct{ Pose []posedSlot }
		if err := json.Unmarshal([]byte(out), &got); err != nil || len(got.Pose) != 1 {
			t.Fatalf("with %q, output = %s%s", flags, out, errs)
		}
		x, y := topLeft[0], topLeft[1]
		want := []float64{x, y, x + 8, y, x + 8, y - 6, x, y - 6}
		if slot := got.Pose[0]; slot.Slot != "s" || !slices.EqualFunc(slot.Vertices, want, func(a, b float64) bool { return math.Abs(a-b) < 0.01 }) {
			t.Errorf("with %q, the pose is %v, want %v", flags, slot, want)
		}
	}
}

func TestInfoSaysWhatIsWrongWithAQuestionAboutASkeleton(t *testing.T) {
	skeletonFiles(t)
	const whole = "sheets/slide_ske.json --atlas art/page.json "
	for flags, want := range map[string]string{
		"sheets/slide_ske.json":                  "put slide_tex.json beside the skeleton",
		whole + "--armature Box":                 `did you mean "box"?`,
		whole + "--armature box --skin low":      `no skin "low"`,
		whole + "--armature box --animation run": `no animation "run"; use one of ["go"]`,
		whole + "--time 1":                       "--time needs --animation",
		whole + "--animation go --time NaN":      "from 0 up",
		"art/page.json --skin high":              "is of the kind atlas",
	} {
		if status, _, errs := cocos(strings.Fields("info " + flags)...); status == 0 || !strings.Contains(errs, want) {
			t.Errorf("with %q, status %d and %q; want %q", flags, status, errs, want)
		}
	}
}
