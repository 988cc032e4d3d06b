package label_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	arabic "eliasnaur.com/font/noto/sans/arabic/regular"
	"eliasnaur.com/font/roboto/robotoregular"
	"pgregory.net/rapid"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/label/cjk"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func parse(tb testing.TB, data []byte) *label.Font {
	tb.Helper()
	font, err := label.ParseFont(data)
	if err != nil {
		tb.Fatal(err)
	}
	return font
}

// boundsOf returns the rectangle round the first place where part is in a label's text.
func boundsOf(l *label.Label, part string) (all geom.Rect) {
	from := strings.Index(l.Text(), part)
	for i, r := range slices.Collect(l.Bounds(from, from+len(part))) {
		all = all.Union(r)
		if i == 0 {
			all = r
		}
	}
	return all
}

func near(a, b float64) bool { return math.Abs(a-b) < 0.01 }

// In the pixel font at 12 points, a Latin letter is 6 wide, a Han one 12, and a line 16 high.
func mono(style label.Style) label.Style {
	style.Font = cjk.Simplified()
	return style
}

func TestLines(t *testing.T) {
	for name, c := range map[string]struct {
		text  string
		style label.Style
		want  string
	}{
		"at spaces":           {"one two three", label.Style{Width: 45}, "one two|three"},
		"after a hyphen":      {"well-known", label.Style{Width: 45}, "well-|known"},
		"not at a hard space": {"a 10\u00a0kg", label.Style{Width: 36}, "a|10\u00a0kg"},
		"in a long word":      {"abcdefgh", label.Style{Width: 20}, "abc|def|gh"},
		"every line end":      {"a\r\nb\rc\n\nd\u2028", label.Style{}, "a|b|c||d|"},
		"Japanese":            {"「ちょっと」待って", label.Style{Width: 60}, "「ちょっ|と」待って"},
		"no room":             {"abc", label.Style{Width: 0.001}, "a|b|c"},
		"zero width":          {"one two", label.Style{}, "one two"},
		"no wrap":             {"one two", label.Style{Width: 20, NoWrap: true}, "one two"},
		"empty":               {"", label.Style{Width: 20, Height: 1, Overflow: label.Ellipsis}, ""},
		"markup":              {"<b>[i]{x}&amp;", label.Style{}, "<b>[i]{x}&amp;"},
		"ellipsis across":     {"one two three\nfour", label.Style{Width: 42, NoWrap: true, Overflow: label.Ellipsis}, "one tw…|four"},
		"ellipsis below":      {"one\ntwo\nthree", label.Style{Height: 40, Overflow: label.Ellipsis}, "one|two…"},
		"no needless dots":    {"one\ntwo\n", label.Style{Height: 40, Overflow: label.Ellipsis}, "one|two"},
		"shrink keeps words":  {"extraordinary day", label.Style{Width: 39, Overflow: label.Shrink}, "extraordinary|day"},
	} {
		if got := strings.Join(label.New(c.text, mono(c.style)).Lines(), "|"); got != c.want {
			t.Errorf("%s: lines are %q, want %q", name, got, c.want)
		}
	}
}

func TestAlignmentAndSpacing(t *testing.T) {
	for name, c := range map[string]struct {
		style label.Style
		want  geom.Rect
	}{
		"start":   {label.Style{Width: 100, Height: 100}, geom.R(0, 68, 12, 16)},
		"centre":  {label.Style{Width: 100, Height: 100, Align: label.Center, VAlign: label.Middle}, geom.R(44, 34, 12, 16)},
		"end":     {label.Style{Width: 100, Height: 100, Align: label.End, VAlign: label.Bottom}, geom.R(88, 0, 12, 16)},
		"no box":  {label.Style{Align: label.Right}, geom.R(12, 0, 12, 16)},
		"forced":  {label.Style{Width: 100, Direction: label.RightToLeft}, geom.R(88, 0, 12, 16)},
		"spacing": {label.Style{Height: 100, LineSpacing: 4, LetterSpacing: 2}, geom.R(0, 64, 16, 16)},
	} {
		got := boundsOf(label.New("abcd\nxy", mono(c.style)), "xy")
		if !near(got.X, c.want.X) || !near(got.Y, c.want.Y) || !near(got.W, c.want.W) || !near(got.H, c.want.H) {
			t.Errorf("%s: the second line is at %v, want %v", name, got, c.want)
		}
	}
}

func TestShrinkUsesTheLargestSizeThatFits(t *testing.T) {
	l := label.New("abcdefghij", mono(label.Style{Width: 30, Height: 30, Overflow: label.Shrink}))
	if got := boundsOf(l, l.Text()); got.W > 30.02 || got.W < 29.9 {
		t.Errorf("the text is %v wide, want 30", got.W)
	}
}

func TestChineseWrapsWithNoPunctuationFirst(t *testing.T) {
	const text = "你好，世界。再见！"
	for chars := 3; chars <= 8; chars++ {
		width := float64(chars * 24)
		l := label.New(text, label.Style{Font: label.DefaultFont().WithFallback(cjk.Simplified()), Width: width})
		lines := l.Lines()
		if len(lines) < 2 || strings.Join(lines, "") != text {
			t.Errorf("%d wide: lines are %q", chars, lines)
		}
		for _, line := range lines {
			if first, _ := utf8.DecodeRuneInString(line); strings.ContainsRune("，。！", first) {
				t.Errorf("%d wide: a line starts with %c: %q", chars, first, lines)
			}
			if r := boundsOf(l, line); r.X < 0 || r.X+r.W > width+0.01 {
				t.Errorf("%d wide: %q reaches from %v to %v", chars, line, r.X, r.X+r.W)
			}
		}
	}
}

func TestArabicRunsLeftwardsToItsFullStop(t *testing.T) {
	for name, font := range map[string]*label.Font{"outline": parse(t, arabic.TTF), "bitmap": cjk.Font()} {
		l := label.New("مرحبا بالعالم.", label.Style{Font: label.DefaultFont().WithFallback(font)})
		first, second, stop := boundsOf(l, "مرحبا"), boundsOf(l, "بالعالم"), boundsOf(l, ".")
		if !near(stop.X, 0) || !near(second.X, stop.W) || first.X <= second.X+second.W || !near(first.X+first.W, l.ContentSize().W) {
			t.Errorf("%s: the words are at %v and %v, and the stop at %v", name, first, second, stop)
		}
	}
}

func TestMixedTextKeepsEachRunsDirection(t *testing.T) {
	for text, order := range map[string][]string{
		"go אב 12 גד on": {"go", "ד", "ג", "1", "2", "ב", "א", "on"},
		"אב go on גד!":   {"!", "ד", "ג", "go", "on", "ב", "א"},
	} {
		l := label.New(text, mono(label.Style{}))
		for i := 1; i < len(order); i++ {
			if boundsOf(l, order[i-1]).X >= boundsOf(l, order[i]).X {
				t.Errorf("in %q, %q is not left of %q", text, order[i-1], order[i])
			}
		}
	}
}

func TestJoinedEmojiInARowAreOneCharacterEach(t *testing.T) {
	if got := label.New("😀👩‍👩‍👧👩‍👩‍👧", label.Style{}).Len(); got != 3 {
		t.Errorf("%d characters, want 3", got)
	}
}

func TestCaretAndOffsetAtAgree(t *testing.T) {
	for _, text := range []string{"ab e\u0301f\ngh", "אבג דה"} {
		l := label.New(text, mono(label.Style{}))
		for offset, r := range text + "." {
			want := offset
			if r == '\u0301' {
				want--
			}
			if got := l.OffsetAt(l.Caret(offset).Center()); got != want {
				t.Errorf("%q: the caret of %d leads to %d, want %d", text, offset, got, want)
			}
		}
	}
}

func TestAnyTextInAnyBoxLaysOutAndDraws(t *testing.T) {
	l := at(0, 300, label.New("", label.Style{}))
	d := show(t, l).Director()
	font := label.DefaultFont().WithFallback(parse(t, arabic.TTF), cjk.Font())
	pieces := []string{"a", "fi", " ", "\n", "\r", "\t", "\x00", "\xff", "\xe4\xb8", "لا", "ب", "א", "1", "(", ")", "你", "。", "\u0301", "\u200d", "\u202e", "\u2067", "\u2069", "\x1c", "👩‍👩‍👧"}
	rapid.Check(t, func(t *rapid.T) {
		var spans []label.Span
		for _, piece := range rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 30).Draw(t, "text") {
			spans = append(spans, label.Span{Text: piece})
		}
		style := label.Style{
			Font: font, Width: rapid.Float64Range(-1, 200).Draw(t, "width"), Height: rapid.Float64Range(-1, 100).Draw(t, "height"),
			NoWrap: rapid.Bool().Draw(t, "no wrap"), Overflow: label.Overflow(rapid.IntRange(0, 3).Draw(t, "overflow")),
			Direction: label.Direction(rapid.IntRange(0, 2).Draw(t, "direction")),
		}
		l.SetSpans(spans)
		l.SetStyle(style)
		d.Draw(nil)
		visible := func(s string) string { return strings.Join(strings.Fields(s), "") }
		if got := strings.Join(l.Lines(), ""); style.Overflow != label.Ellipsis && visible(got) != visible(l.Text()) && utf8.ValidString(l.Text()) {
			t.Fatalf("the lines hold %q, want %q", got, l.Text())
		}
		for offset := range len(l.Text()) + 1 {
			if back := l.OffsetAt(l.Caret(offset).Center()); back < 0 || back > len(l.Text()) {
				t.Fatalf("the caret of %d leads to %d", offset, back)
			}
		}
	})
}

func TestAMegabyteIsCutShortAndOnlyWhatShowsIsDrawn(t *testing.T) {
	for _, unit := range []string{"word ", "x", "\n", "\u0301", "(א", "你"} {
		l := at(0, 300, label.New(strings.Repeat(unit, 1<<20/len(unit)), label.Style{Width: 400}))
		d := show(t, l).Director()
		d.Draw(nil)
		if l.Len() > 64<<10+1 || d.Stats().Vertices > 4*20_000 {
			t.Errorf("%q: %d characters and %d vertices", unit, l.Len(), d.Stats().Vertices)
		}
		if lines := l.Lines(); !strings.HasSuffix(lines[len(lines)-1], "…") {
			t.Errorf("%q: no ellipsis stands for the rest", unit)
		}
	}
}

func TestMistakesPanicAtTheCall(t *testing.T) {
	testenv.Panics(t, func() { label.New("", label.Style{Size: -1}) }, "label: New", "font size")
	testenv.Panics(t, func() { label.New("", label.Style{Width: math.NaN()}) }, "label: New", "finite")
	testenv.Panics(t, func() { label.New("", label.Style{Font: new(label.Font)}) }, "zero value")
}

func TestSpacedLettersFormNoLigature(t *testing.T) {
	font := parse(t, robotoregular.TTF)
	// The letters of a ligature share its width evenly.
	for spacing, joined := range map[float64]bool{0: true, 5: false} {
		l := label.New("fit", label.Style{Font: font, LetterSpacing: spacing})
		if f, i := boundsOf(l, "f").W, boundsOf(l, "i").W; near(f, i) != joined {
			t.Errorf("with a spacing of %v, f is %v wide and i %v", spacing, f, i)
		}
	}
}

func TestLetterSpacingLeavesTheWidthOfArabicAlone(t *testing.T) {
	font := parse(t, arabic.TTF)
	width := func(spacing float64) float64 {
		return label.New("مرحبا", label.Style{Font: font, LetterSpacing: spacing}).ContentSize().W
	}
	if !near(width(8), width(0)) {
		t.Errorf("it is %v wide, want %v", width(8), width(0))
	}
}
