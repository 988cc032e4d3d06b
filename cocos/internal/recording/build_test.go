package recording

import (
	"math"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

func TestVersion2KeepsTheBuildAndTheSeed(t *testing.T) {
	data, err := os.ReadFile("testdata/version2.replay")
	if err != nil {
		t.Fatal(err)
	}
	r, err := Parse("a.replay", data)
	if err != nil || r.Build != (Build{"arm64", true}) || r.Seed == nil || *r.Seed != math.MaxUint64 {
		t.Fatalf("got %+v, %v", r, err)
	}
	_, got, _ := strings.Cut(rewrite(entries(t, string(data))), "\n")
	if want := regexp.MustCompile("(?m)^(#|gocos).*\n").ReplaceAllString(string(data), ""); got != want {
		t.Errorf("written again, it is\n%s", got)
	}
	if r, _ := Parse("a.replay", []byte(sample(t))); r.Seed != nil || r.Build != (Build{}) {
		t.Errorf("version 1 has the seed %v and the build %v", r.Seed, r.Build)
	}
}

func TestTheSumOfVersion2SeesTheLastBit(t *testing.T) {
	sum := func(numbers [5]float64) uint32 {
		scene, child := node.NewScene(), node.New()
		scene.AddChild(child)
		child.SetPosition(geom.V(numbers[0], numbers[1]))
		child.SetRotation(numbers[2])
		child.SetScaleXY(geom.V(numbers[3], numbers[4]))
		return Sum(2, []*node.Scene{scene})
	}
	numbers := [...]float64{-3.5, 100, 45, 2, 0.3}
	const want = 0x87dfb74c
	if got := sum(numbers); got != want {
		t.Errorf("sum = %#x, and recordings have %#x", got, want)
	}
	for i := range numbers {
		nudged := numbers
		nudged[i] = math.Nextafter(numbers[i], 1000)
		if sum(nudged) == want {
			t.Errorf("%v has the sum of %v", nudged, numbers)
		}
	}
}

func TestADifferenceIsBlamedOnTheBuildOnlyIfOneFuses(t *testing.T) {
	pc, mac, plainMac := Build{"amd64", false}, Build{"arm64", false}, Build{"arm64", true}
	for builds, want := range map[[2]Build]string{
		{pc, pc}:                    "the build is not the cause",
		{pc, mac}:                   "the build is not the cause",
		{plainMac, plainMac}:        "the build is not the cause",
		{mac, plainMac}:             `the build is the likely cause: this program was compiled for "arm64" with fused`,
		{plainMac, pc}:              `the build is the likely cause: the recorded game was compiled for "arm64" with fused`,
		{plainMac, {"amd64", true}}: "the build is the likely cause",
		{{}, pc}:                    "the recording does not say what build made it",
	} {
		if got := Explain(builds[0], builds[1]); !strings.HasPrefix(got, want) {
			t.Errorf("recorded by %v and replayed by %v: %s", builds[0], builds[1], got)
		}
	}
}
