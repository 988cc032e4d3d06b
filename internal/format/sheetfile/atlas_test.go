package sheetfile_test

import (
	"image"
	"reflect"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/format/aseprite"
	"github.com/gocos/gocos/internal/format/sheetfile"
	"github.com/gocos/gocos/internal/testkit/asetest"
)

const oldAtlas = `
a.png
size: 16, 16
format: RGBA8888
filter: Nearest,Nearest
repeat: none
run
  rotate: true
  xy: 1, 2
  size: 3, 4
  orig: 8, 9
  offset: 1, 2
  index: 10

b.png
format: RGBA8888
filter: Linear,Linear
repeat: none
run
  rotate: false
  xy: 0, 0
  size: 2, 2
  orig: 2, 2
  offset: 0, 0
  index: 2
ui/panel
  rotate: false
  xy: 4, 4
  size: 9, 9
  split: 1, 2, 3, 4
  pad: 5, 0, -1, -1
  orig: 9, 9
  offset: 0, 0
  index: -1
`

const newAtlas = `a.png
size:16,16
run
index:10
bounds:1,2,3,4
offsets:1,2,8,9
rotate:90

b.png
run
index:2
bounds:0,0,2,2
ui/panel
bounds:4,4,9,9
split:1,2,3,4
pad:5,0,-1,-1
origin:3,3
`

func TestBothFormatsOfAtlasGiveTheSameSheet(t *testing.T) {
	type point = sheetfile.Point
	want := &sheetfile.Sheet{
		Pages: []sheetfile.Page{
			{Images: []string{"a.png"}, Frames: []sheetfile.Frame{
				{Name: "run_10", At: point{1, 2}, Size: point{3, 4}, Source: point{8, 9}, Offset: point{1, 3}, Rotated: true, HalfTurned: true},
			}},
			{Images: []string{"b.png"}, Frames: []sheetfile.Frame{
				{Name: "run_2", Aliases: []string{"run"}, Size: point{2, 2}, Source: point{2, 2}},
				{
					Name: "ui/panel", At: point{4, 4}, Size: point{9, 9}, Source: point{9, 9},
					Borders: &sheetfile.Insets{Left: 1, Right: 2, Top: 3, Bottom: 4}, Padding: &sheetfile.Insets{Left: 5, Top: 3, Bottom: 4},
				},
			}},
		},
		Animations: []sheetfile.Animation{{Name: "run", Steps: []sheetfile.Step{{Frame: "run_2", Index: 1, Seconds: 0.1}, {Frame: "run_10", Seconds: 0.1}}}},
	}
	for _, text := range []string{oldAtlas, newAtlas, "\ufeff" + strings.ReplaceAll(oldAtlas, "\n", " \r\n\r\n"), "version: 2\n" + newAtlas} {
		if got, err := sheetfile.Parse([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("from %.30q: %+v, %v", text, got, err)
		}
	}
}

func TestAnAtlasErrorNamesTheRegion(t *testing.T) {
	for want, text := range map[string]string{
		`region "run", at line 3: bounds is "1,2,3"`: strings.Replace(newAtlas, "1,2,3,4", "1,2,3", 1),
		`rotate is "45"`:                     strings.Replace(newAtlas, "90", "45", 1),
		"is negative":                        strings.Replace(newAtlas, "4,4,9", "4,4,-9", 1),
		`"run", at line 7: it has no bounds`: strings.Split(oldAtlas, "size: 3")[0],
		"no regions":                         strings.Split(oldAtlas, "run")[0],
	} {
		_, err := sheetfile.Parse([]byte(text))
		if err == nil || !strings.Contains(err.Error(), want) || !sheetfile.Is([]byte(text)) {
			t.Errorf("error = %v, want one with %q", err, want)
		}
	}
}

func FuzzParseAtlas(f *testing.F) {
	f.Add([]byte(oldAtlas))
	f.Add([]byte(newAtlas))
	f.Fuzz(func(t *testing.T, data []byte) {
		sheet, err := sheetfile.ParseAtlas(data)
		if err != nil {
			return
		}
		checkSteps(t, sheet.Animations, len(sheetfile.AllFrames(sheet)))
		picture := image.NewRGBA(image.Rect(0, 0, 16, 16))
		for _, page := range sheet.Pages {
			fits := sheetfile.UndoHalfTurns(page, picture) == nil
			for _, frame := range page.Frames {
				if frame.Source.X*frame.Source.Y > 1<<16 {
					continue
				}
				if _, err := sheetfile.Extract(&frame, picture); fits && err != nil {
					t.Error(err)
				}
			}
		}
	})
}

func FuzzFromAseprite(f *testing.F) {
	f.Add(asetest.Still(4, 4, asetest.Layer{}.Chunk(), asetest.Cel{}.Raw(1, 1, 1, 2, 3, 4), asetest.Text("step"),
		asetest.Tags(asetest.Tag{Name: "a", Direction: 2, Repeat: 3}), asetest.Properties(1, "a", 0x0d, "b"),
		asetest.Slice("s", asetest.Key{Bounds: image.Rect(0, 0, 4, 4), Center: image.Rect(1, 1, 2, 2), Pivot: new(image.Pt(1, 1))})).Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := aseprite.Parse(data)
		if err != nil {
			return
		}
		packed, err := aseprite.Pack(file, aseprite.Options{})
		if err != nil {
			return
		}
		sheet, err := sheetfile.FromAseprite(packed)
		if err != nil {
			return
		}
		checkSteps(t, sheet.Animations, len(file.Frames))
		for _, slice := range sheet.Slices {
			part, _ := sheetfile.Cut(&slice, sheetfile.AllFrames(sheet))
			if int(part.At.X+part.Size.X) > packed.Picture.Rect.Dx() || int(part.At.Y+part.Size.Y) > packed.Picture.Rect.Dy() {
				t.Errorf("slice %+v leaves the picture", part)
			}
		}
	})
}
