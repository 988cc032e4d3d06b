package sheetfile_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	other "howett.net/plist"

	"github.com/gocos/gocos/internal/format/sheetfile"
)

func plistOf(tb testing.TB, format int, value map[string]any) string {
	data, err := other.Marshal(value, format)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func cocos(tb testing.TB, format int, frame map[string]any) string {
	return plistOf(tb, format, map[string]any{"frames": map[string]any{"a": frame}})
}

const jsonFrame = `"frame":{"x":1,"y":2,"w":3,"h":4},"rotated":true,"spriteSourceSize":{"x":5,"y":1},"sourceSize":{"w":10,"h":"12"}`

// oneFrame returns the same rotated, trimmed frame in each format.
func oneFrame(tb testing.TB) map[string]string {
	two := map[string]any{"frame": "{{1,2},{3,4}}", "rotated": true, "offset": "{1.5, 3}", "sourceSize": "{10,12}"}
	three := map[string]any{"textureRect": "{{1,2},{4,3}}", "spriteSize": "{3,4}", "textureRotated": true, "spriteOffset": "{1.5,3}", "spriteSourceSize": "{10,12}"}
	return map[string]string{
		"plist 2":      cocos(tb, other.XMLFormat, two),
		"plist 3":      cocos(tb, other.XMLFormat, three),
		"binary plist": cocos(tb, other.BinaryFormat, three),
		"JSON hash":    `{"frames":{"a":{` + jsonFrame + `}}}`,
		"JSON array":   `{"frames":[{"filename":"a",` + jsonFrame + `}]}`,
		"multi-atlas":  `{"textures":[{"image":"a.png","frames":[{"filename":"a",` + jsonFrame + `}]}]}`,
		"Starling":     `<TextureAtlas><SubTexture name="a" x="1" y="2" width="4" height="3" rotated="true" frameX="-5" frameY="-1" frameWidth="10" frameHeight="12"/></TextureAtlas>`,
		"generic XML":  `<TextureAtlas><sprite n="a" x="1" y="2" w="4" h="3" r="y" oX="5" oY="1" oW="10" oH="12"/></TextureAtlas>`,
	}
}

func TestEveryFormatGivesTheSameFrame(t *testing.T) {
	type p = sheetfile.Point
	want := []sheetfile.Frame{{Name: "a", At: p{X: 1, Y: 2}, Size: p{X: 3, Y: 4}, Rotated: true, Source: p{X: 10, Y: 12}, Offset: p{X: 5, Y: 1}}}
	for format, text := range oneFrame(t) {
		saved := []string{text}
		if format != "binary plist" {
			saved = append(saved, "\uFEFF\r\n"+text+"\r\n", "\xff\xfe"+strings.Join(strings.Split(text, ""), "\x00")+"\x00")
		}
		for _, data := range saved {
			if sheet, err := sheetfile.Parse([]byte(data)); err != nil || !reflect.DeepEqual(sheet.Pages[0].Frames, want) {
				t.Errorf("%s, saved as %.8q: got %+v, %v", format, data, sheet, err)
			}
		}
		for n := range len(text) {
			if _, err := sheetfile.Parse([]byte(text[:n])); err == nil {
				t.Errorf("%s: no error for the first %d bytes", format, n)
			}
		}
	}
}

// tagged names its frames against the alphabet, as tags must count in the file's order.
func tagged(tag string) string {
	const rest = `":{"frame":{"w":1,"h":1},"duration":50}`
	return `{"frames":{"d` + rest + `,"c` + rest + `,"b` + rest + `,"a` + rest + `},"meta":{"frameTags":[{"name":"t",` + tag + `}]}}`
}

func TestTagsApplyTheirDirectionAndRepeat(t *testing.T) {
	for tag, want := range map[string]string{
		`"from":1,"to":3`: "cba×0",
		`"from":0,"to":2,"direction":"reverse","repeat":"3"`:  "bcd×3",
		`"from":0,"to":3,"direction":"pingpong"`:              "dcbabc×0",
		`"from":0,"to":2,"direction":"pingpong_reverse"`:      "bcdc×0",
		`"from":0,"to":2,"direction":"pingpong","repeat":"1"`: "dcb×1",
		`"from":0,"to":2,"direction":"pingpong","repeat":"3"`: "dcbcdcb×1",
		`"from":2,"to":2,"direction":"pingpong"`:              "b×0",
	} {
		sheet, err := sheetfile.Parse([]byte(tagged(tag)))
		if err != nil {
			t.Fatal(err)
		}
		var got strings.Builder
		for _, step := range sheet.Animations[0].Steps {
			got.WriteString(step.Frame)
			if step.Seconds != 0.05 {
				t.Errorf("%s: a step lasts %v s, want 0.05", tag, step.Seconds)
			}
		}
		fmt.Fprint(&got, "×", sheet.Animations[0].Loops)
		if got.String() != want {
			t.Errorf("%s = %s, want %s", tag, &got, want)
		}
	}
}

func TestErrorsNameTheFrameAndTheCause(t *testing.T) {
	xml := func(frame map[string]any) string { return cocos(t, other.XMLFormat, frame) }
	for _, c := range [][2]string{
		{"", "empty"},
		{`{"tiles":[]}`, "not a sprite sheet"},
		{`{"frames":[1,2]}`, "not a sprite sheet"},
		{`{"textures":["a.png"]}`, "not a sprite sheet"},
		{`<map/>`, "not a sprite sheet"},
		{`{"frames":{"a":{}}}`, `frame "a": it has no "frame" rectangle`},
		{`{"frames":{"a":{"frame":{"w":-1}}}}`, `frame "a": its place or size is negative`},
		{`{"frames":{"a":{"frame":{"w":"NaN"}}}}`, "past the limit"},
		{`{"frames":{"a":{"frame":{},"duration":-5}}}`, "duration"},
		{tagged(`"from":1,"to":4`), `tag "t": it runs from frame 1 to 4, but the sheet has 4`},
		{tagged(`"to":3,"direction":"sideways"`), "sideways"},
		{tagged(`"to":3,"direction":"pingpong","repeat":1000000`), "past the limit"},
		{xml(map[string]any{"frame": "{{1,5,2},{3,4}}"}), `frame "a": frame is "{{1,5,2},{3,4}}"`},
		{xml(map[string]any{"frame": "{{0,0},{3,4}}", "vertices": "0 0", "verticesUV": "0 0", "triangles": "0 0 1"}), "vertex 1 of 1"},
		{"<TextureAtlas>\n<SubTexture name='a' width='x' height='1'/></TextureAtlas>", `line 2: width is "x"`},
	} {
		if _, err := sheetfile.Parse([]byte(c[0])); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.60s: error = %v, want one with %q", c[0], err, c[1])
		}
	}
}

func animationList(tb testing.TB, format int) string {
	return plistOf(tb, format, map[string]any{
		"properties": map[string]any{"format": 2, "spritesheets": []string{"hero.plist"}},
		"animations": map[string]any{
			"new": map[string]any{"delayPerUnit": 0.5, "loops": 2, "restoreOriginalFrame": true, "frames": []any{
				map[string]any{"spriteframe": "a", "delayUnits": 3, "notification": map[string]any{"step": true}},
			}},
			"old": map[string]any{"delay": "0.25", "frames": []string{"b"}},
		},
	})
}

func TestAnimationListsOfBothFormats(t *testing.T) {
	got, err := sheetfile.ParseAnimations([]byte(animationList(t, other.XMLFormat)))
	want := &sheetfile.Animations{Sheets: []string{"hero.plist"}, Animations: []sheetfile.Animation{
		{Name: "new", Loops: 2, Restore: true, Steps: []sheetfile.Step{{Frame: "a", Index: -1, Seconds: 1.5, Notes: map[string]string{"step": "true"}}}},
		{Name: "old", Loops: 1, Steps: []sheetfile.Step{{Frame: "b", Index: -1, Seconds: 0.25}}},
	}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func checkSteps(t *testing.T, animations []sheetfile.Animation, frames int) {
	for _, animation := range animations {
		for _, step := range animation.Steps {
			if step.Index >= frames || !(step.Seconds >= 0) || animation.Loops < 0 {
				t.Errorf("step %+v of %d loops is not valid among %d frames", step, animation.Loops, frames)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range oneFrame(f) {
		f.Add([]byte(text))
	}
	f.Add([]byte(tagged(`"from":0,"to":2,"direction":"pingpong","repeat":"3"`)))
	f.Add([]byte(`{"frames":{"a":{"frame":{},"vertices":[[0,0]],"verticesUV":[[0,0]],"triangles":[[0,0,0]]}},"animations":{"b":["a"]}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		sheet, err := sheetfile.Parse(data)
		if err != nil {
			return
		}
		frames := 0
		for _, page := range sheet.Pages {
			frames += len(page.Frames)
		}
		checkSteps(t, sheet.Animations, frames)
	})
}

func FuzzParseAnimations(f *testing.F) {
	f.Add([]byte(animationList(f, other.XMLFormat)))
	f.Add([]byte(animationList(f, other.BinaryFormat)))
	f.Fuzz(func(t *testing.T, data []byte) {
		if list, err := sheetfile.ParseAnimations(data); err == nil {
			checkSteps(t, list.Animations, 0)
		}
	})
}
