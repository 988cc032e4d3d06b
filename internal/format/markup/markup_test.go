package markup_test

import (
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/format/markup"
)

func TestTagsNestAndPausesGoBeforeWhatFollows(t *testing.T) {
	runs, err := markup.Parse("a[[[B][color=#f80]b[/color][pause=0,5][/b][img=coin][wave]c[/wave][pause=1]")
	want := []markup.Run{
		{Text: "a["}, {Text: "b", Bold: true, Color: color.NRGBA{0xff, 0x88, 0, 0xff}}, {Image: "coin", Pause: 0.5}, {Text: "c", Wave: true}, {Pause: 1},
	}
	if err != nil || !slices.Equal(runs, want) {
		t.Errorf("the runs are %+v, %v", runs, err)
	}
}

func plain(runs []markup.Run) string {
	var text strings.Builder
	for _, r := range runs {
		text.WriteString(r.Text)
	}
	return text.String()
}

func TestBadMarkupKeepsItsText(t *testing.T) {
	for source, want := range map[string]string{"[b]a": "a", "a[/b]": "a", "[x]a[": "[x]a[", "[size=big]a[/size]": "a", "[b][wave]a[/b][/wave]": "a"} {
		if runs, err := markup.Parse(source); err == nil || plain(runs) != want {
			t.Errorf("%q gives %q, %v; want %q and an error", source, plain(runs), err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("[b]a[[[link=x]b[/link][/b][pause=1][img=")
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = markup.Parse(text)
		if runs, err := markup.Parse(markup.Escape(text)); err != nil || plain(runs) != text {
			t.Errorf("escaped, it reads as %q, %v", plain(runs), err)
		}
	})
}
