package label_test

import (
	"bytes"
	"log/slog"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/label/cjk"
	"github.com/gocos/gocos/internal/testkit/scenetest"
)

func TestBadMarkupIsPlainTextAndIsLoggedOnce(t *testing.T) {
	var log bytes.Buffer
	l := label.New("", label.Style{})
	scenetest.Show(t, cocos.App{DesignSize: geom.Size{W: 99, H: 99}, Logger: slog.New(slog.NewTextHandler(&log, nil))}, l)
	for range 3 {
		l.SetMarkup("[b]Hello [color=#f00]there[/b]", label.MarkupOptions{})
	}
	if l.Text() != "Hello there" || strings.Count(log.String(), "markup is shown") != 1 {
		t.Errorf("the text is %q, and the log %q", l.Text(), &log)
	}
	l.SetMarkup("[b]"+label.EscapeMarkup("[/b][img=x]")+"[/b]", label.MarkupOptions{})
	if l.Text() != "[/b][img=x]" {
		t.Errorf("an escaped name shows as %q", l.Text())
	}
}

func TestTypeOutWaitsAtAPause(t *testing.T) {
	l := label.New("", label.Style{})
	l.SetMarkup("abcd[pause=1]efgh", label.MarkupOptions{})
	g := show(t, l)
	l.RunAction(l.TypeOut(4))
	var shown []int
	for _, seconds := range []float64{0.6, 0.5, 0.8, 0.7, 0.6} {
		g.Advance(seconds)
		shown = append(shown, l.Revealed())
	}
	if !slices.Equal(shown, []int{2, 4, 4, 6, 8}) {
		t.Errorf("it revealed %v", shown)
	}
}

func TestBoldIsHeavierAndWaveAndShakeMove(t *testing.T) {
	l := at(20, 200, label.New("", label.Style{Size: 60}))
	g := show(t, l)
	ink := func(markup string) (total int, moves bool) {
		l.SetMarkup(markup, label.MarkupOptions{})
		before := slices.Clone(g.Screenshot().Pix)
		g.Advance(0.2)
		for i := 0; i < len(before); i += 4 {
			total += int(before[i])
		}
		return total, !bytes.Equal(before, g.Screenshot().Pix)
	}
	plain, plainMoves := ink("hill")
	bold, boldMoves := ink("[b]hill[/b]")
	_, waves := ink("[wave]hill[/wave]")
	_, shakes := ink("[shake]hill[/shake]")
	if bold < plain*11/10 || plainMoves || boldMoves || !waves || !shakes {
		t.Errorf("ink %d and %d; moving: %v", plain, bold, []bool{plainMoves, boldMoves, waves, shakes})
	}
}

func TestAFontOnDemandIsAskedOnceForWhatOthersLack(t *testing.T) {
	var asked []rune
	font := label.DefaultFont().WithFallback(label.OnDemand(func(r rune) *label.Font {
		asked = append(asked, r)
		return cjk.Font()
	}))
	got := label.New("a山b山", label.Style{Font: font}).ContentSize()
	want := label.New("a山b山", label.Style{Font: label.DefaultFont().WithFallback(cjk.Font())}).ContentSize()
	if string(asked) != "山" || got != want {
		t.Errorf("it was asked for %q, and the size is %v, want %v", string(asked), got, want)
	}
}
