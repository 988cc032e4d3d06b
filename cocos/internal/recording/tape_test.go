package recording

import (
	"bytes"
	"image"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

func sample(tb testing.TB) string {
	data, err := os.ReadFile("testdata/version1.replay")
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func entries(tb testing.TB, text string) []Entry {
	tb.Helper()
	r, err := Parse("a.replay", []byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return slices.Collect(r.Entries())
}

func rewrite(all []Entry) string {
	text := []byte("gocos replay 1\n")
	for _, e := range all {
		text = appendLine(text, e)
	}
	return string(text) + "end\n"
}

func TestVersion1OpensAndMeansWhatItDid(t *testing.T) {
	all := entries(t, sample(t))
	if got, want := rewrite(all), regexp.MustCompile("#.*\n").ReplaceAllString(sample(t), ""); got != want {
		t.Errorf("written again, it is\n%s", got)
	}
	for _, want := range []Entry{
		{Kind: Screen, Line: 3, Rect: image.Rect(0, 0, 1000, 600), Number: 1.25},
		{Kind: Save, Line: 7, Name: "save.json", Text: "{\n\t\"é\": 1\n}\n"},
		{Kind: Load, Line: 12, Name: "hero.png", Count: 2},
		{Kind: Check, Line: 16, Sum: 0xc0ffee},
		{Line: 17, Event: input.Event{Pointer: input.Pointer{Phase: input.Down, Button: input.MouseRight, Position: geom.V(10.5, -3)}}},
		{Line: 23, Event: input.Event{Kind: input.KindKey, Key: input.KeyEvent{Key: input.KeySpace, Canceled: true}}},
		{Kind: LateInput, Line: 33, Event: input.Event{Kind: input.KindDevice, Device: input.DeviceButton{Name: "Wand", Pressed: true}}},
	} {
		if got := all[want.Line-3]; got != want {
			t.Errorf("got  %+v\nwant %+v", got, want)
		}
	}
}

func TestTheSumOfVersion1NeverChanges(t *testing.T) {
	scene, child := node.NewScene(), node.New()
	scene.AddChild(child)
	child.SetName("héro")
	child.SetPosition(geom.V(-3.5, 100))
	child.SetRotation(45)
	child.SetInternal(true)
	if Sum(2, []*node.Scene{scene}) != Sum(2, []*node.Scene{node.NewScene()}) {
		t.Error("version 2 counts an internal node")
	}
	if got := Sum(1, []*node.Scene{scene}); got != 0x113fbe {
		t.Errorf("sum = %#x", got)
	}
}

func TestEveryKeyAndButtonComesBack(t *testing.T) {
	var all []Entry
	for k := range ebiten.KeyMax + 1 {
		all = append(all, Entry{Event: input.Event{Kind: input.KindKey, Key: input.KeyEvent{Key: k}}})
	}
	for b := range input.PadRightStickUp + 1 {
		all = append(all, Entry{Event: input.Event{Kind: input.KindPad, Pad: input.PadEvent{Button: b}}})
	}
	for _, r := range []rune{-1, 0, '\n', '"', '\u2028', '\ufeff', '\ufffd', '👍'} {
		all = append(all, Entry{Event: input.Event{Kind: input.KindText, Text: input.Text{Rune: r}}})
	}
	for i, got := range entries(t, rewrite(all)) {
		if got.Event != all[i].Event {
			t.Errorf("%+v came back as %+v", all[i].Event, got.Event)
		}
	}
}

func TestAFileSavedByAnEditorReadsTheSame(t *testing.T) {
	clean := sample(t)
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, text := range map[string]string{
		"BOM and CRLF":  "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":        string(wide),
		"spaces":        strings.ReplaceAll(strings.ReplaceAll(clean, "\n", " \n\t"), "tick ", "tick \t "),
		"no last break": strings.TrimSpace(clean),
	} {
		if !slices.Equal(entries(t, text), entries(t, clean)) {
			t.Errorf("%s changes it", name)
		}
	}
}

func TestErrorsNameTheFileTheLineAndTheFix(t *testing.T) {
	body := func(lines string) string { return "gocos replay 1\n" + lines + "\nend\n" }
	for text, want := range map[string]string{
		"":                              "a.replay:1: it is empty",
		"\x89PNG\r\n\x1a\n\x00\x00\x01": "it is not a recording",
		"{}":                            `a.replay:1: it is not a recording: it starts with "{}"`,
		"gocos replay 3 of a new kind":  "a.replay:1: it is a recording of version 3, and this Gocos reads up to 2; update Gocos",
		"gocos replay 1\ntick 3\nkey S": "a.replay:3: it is cut short",
		body("end\ntick 1"):             `a.replay:3: there is more after "end"`,
		body("jump"):                    `a.replay:2: the first word is "jump"; give one of pointer, wheel`,
		body("key Spcae down"):          `a.replay:2: the key is "Spcae"; give a name such as A`,
		body("key Space"):               "the state is missing; give one of up, down, cancel",
		body("tick 0"):                  "give a whole number, from 1 to 100000000",
		body("tick 1 2"):                `"2" is too much for the line`,
		body("tick 99999999\ntick 2"):   "a.replay:3: it has over the 100000000 ticks",
		body("interval 0,5"):            "give a number with a decimal point, from 0",
		body("wheel NaN 0 0 0"):         `x is "NaN"`,
		body("wheel Inf 0 0 0"):         `x is "Inf"`,
		body("screen 0 0 0 5 1"):        "the screen has no pixels",
		body("pad -1 South up"):         "the pad's number",
		body(`text "ab"`):               "more than one character",
		body("load hero.png"):           "give text in double quotes",
		body("seed -1"):                 "give a whole number that fits in 64 bits",
		body(`build "arm64" fast`):      "give one of portable, fused",
		body("check 12"):                "eight hexadecimal digits",
	} {
		if _, err := Parse("a.replay", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error = %v, want %q", text, err, want)
		}
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	whole := strings.TrimSpace(sample(t))
	for length := range len(whole) {
		if _, err := Parse("a.replay", []byte(whole[:length])); err == nil {
			t.Errorf("the first %d bytes pass", length)
		}
	}
}

func TestAWriterStopsAtTheLimitWithAWholeFile(t *testing.T) {
	var w Writer
	for large := (Entry{Kind: Save, Text: strings.Repeat("x", MaxBytes/4)}); w.Tick(1); {
		w.Add(large)
	}
	if w.Tick(1) || w.Ticks() != 4 {
		t.Errorf("%d ticks were kept, want 4", w.Ticks())
	}
	if text := w.Text(Entry{Kind: Check}); len(text) > MaxBytes || !bytes.HasSuffix(text, []byte("\"\ntick 1\nend\n")) {
		t.Errorf("%d bytes end with %q", len(text), text[len(text)-30:])
	}
	if _, err := Parse("a.replay", make([]byte, MaxBytes+1)); err == nil || !strings.Contains(err.Error(), "64 MiB") {
		t.Errorf("a file over the limit gave %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample(f))
	for line := range strings.Lines(sample(f)) {
		f.Add("gocos replay 1\n" + line + "end")
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := Parse("a.replay", []byte(text))
		if err != nil {
			return
		}
		all := slices.Collect(r.Entries())
		for _, e := range all {
			new(input.State).Send(e.Event) // which panics on what input cannot take
		}
		if once := rewrite(all); rewrite(entries(t, once)) != once {
			t.Errorf("it does not come back as it was written:\n%s", once)
		}
	})
}
