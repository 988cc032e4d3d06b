package sheetfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/format/sheetfile"
)

func TestTagsCountWithinTheirOwnSprite(t *testing.T) {
	var frames []string
	for name := range strings.SplitSeq("hero 0.ase,hero 1.ase,hero 2.ase,rock.ase,big bat 0.aseprite,big bat 1.aseprite", ",") {
		frames = append(frames, fmt.Sprintf(`%q: {"frame": {"w": 4, "h": 4}, "duration": 100}`, name))
	}
	var tags []string
	for _, tag := range []string{`"all", "from": 0, "to": 2`, `"idle", "from": 0, "to": 0`, `"walk", "from": 1, "to": 2`, `"fly", "from": 0, "to": 1`} {
		tags = append(tags, `{"name": `+tag+`}`)
	}
	sheet, err := sheetfile.Parse(fmt.Appendf(nil, `{"frames": {%s}, "meta": {"frameTags": [%s]}}`, strings.Join(frames, ","), strings.Join(tags, ",")))
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"hero 0.ase", "hero 0.ase", "hero 1.ase", "big bat 0.aseprite"} {
		if a := sheet.Animations[i]; a.Steps[0].Frame != want {
			t.Errorf("%s starts at %q, want %q", a.Name, a.Steps[0].Frame, want)
		}
	}
}

func TestInnerPaddingIsLeftOutOfAFrame(t *testing.T) {
	sheet, err := sheetfile.Parse([]byte(`{"frames": [{"frame": {"x": 10, "y": 0, "w": 12, "h": 10},
		"spriteSourceSize": {"x": 3, "y": 5, "w": 8, "h": 6}, "sourceSize": {"w": 16, "h": 16}}]}`))
	if err != nil {
		t.Fatal(err)
	}
	f := sheet.Pages[0].Frames[0]
	if got := fmt.Sprint(f.At, f.Size, f.Offset); got != "{12 2} {8 6} {3 5}" {
		t.Errorf("the place, size and offset are %s", got)
	}
}
