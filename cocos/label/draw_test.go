package label_test

import (
	"bytes"
	"image"
	"image/color"
	"strconv"
	"testing"

	emoji "eliasnaur.com/font/noto/emoji/color"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestLabelsBatchWithSpritesAndAllocateNothing(t *testing.T) {
	icon := texture.FromImage(painted(red, green))
	var nodes []node.Noder
	for i := range 50 {
		style := label.Style{Size: float64(10 + i%5), Outline: label.Outline{Width: 1}, Shadow: label.Shadow{Offset: geom.V(1, -1)}, Overflow: label.Clip}
		nodes = append(nodes, at(0, float64(20+5*i), sprite.New(icon)),
			at(20, float64(20+5*i), label.NewRich([]label.Span{{Text: strconv.Itoa(i)}, {Image: icon.Frame()}}, style)))
	}
	g := show(t, nodes...)
	testenv.NoAllocs(t, "a frame of labels", func() {
		g.Tick()
		g.Director().Draw(nil)
	})
	if got := g.Director().Stats().Batches; got != 1 {
		t.Errorf("%d batches, want 1", got)
	}
}

func TestTheSameTextCostsNothing(t *testing.T) {
	l := label.New("Score", label.Style{})
	testenv.NoAllocs(t, "SetText", func() { l.SetText("Score") })
}

func TestScaledTextIsAsSharpAsTextOfThatSize(t *testing.T) {
	want := show(t, at(0, 300, label.New("Sharp", label.Style{Size: 60}))).Screenshot()
	small := at(0, 300, label.New("Sharp", label.Style{Size: 20}))
	g := show(t, small)
	small.RunAction(action.ScaleTo(0.5, 3))
	for range 32 {
		g.Tick()
		g.Director().Draw(nil)
	}
	if !bytes.Equal(g.Screenshot().Pix, want.Pix) {
		t.Error("text scaled by an action differs from text of that size")
	}

	dense := show(t, at(0, 300, label.New("Sharp", label.Style{Size: 30})))
	dense.Resize(800, 600)
	screen := dense.Screenshot()
	for y := range 300 {
		if !bytes.Equal(screen.Pix[y*screen.Stride:][:want.Stride], want.Pix[y*want.Stride:][:want.Stride]) {
			t.Fatalf("on a screen twice as fine, row %d differs from text of twice the size", y)
		}
	}
}

func TestTextSurvivesTheCacheFillingUp(t *testing.T) {
	flood := at(0, 200, label.New("MWQ", label.Style{}))
	g := show(t, at(0, 300, label.New("Steady", label.Style{})), flood)
	flood.SetVisible(false)
	want := g.Screenshot()
	flood.SetVisible(true)
	for size := range 60 {
		flood.SetStyle(label.Style{Size: float64(150 + size), LetterSpacing: -60})
		g.Director().Draw(nil)
	}
	flood.SetVisible(false)
	if !bytes.Equal(g.Screenshot().Pix, want.Pix) {
		t.Error("the label changed when its glyphs were evicted")
	}
}

// brightest returns the greatest value of each channel on the screen.
func brightest(screen *image.RGBA) (c color.RGBA) {
	for p := screen.Pix; len(p) > 0; p = p[4:] {
		c = color.RGBA{max(c.R, p[0]), max(c.G, p[1]), max(c.B, p[2]), 255}
	}
	return c
}

func TestTintAndOpacityMultiplyTheColour(t *testing.T) {
	l := at(0, 300, label.New("H", label.Style{Size: 80, Color: color.NRGBA{200, 200, 0, 255}}))
	l.SetColor(color.NRGBA{255, 0, 255, 255})
	l.SetOpacity(0.5)
	if got := brightest(show(t, l).Screenshot()); got != (color.RGBA{100, 0, 0, 255}) {
		t.Errorf("the text is %v, want half of the red", got)
	}
}

func TestEmojiKeepTheirColours(t *testing.T) {
	font := label.DefaultFont().WithFallback(parse(t, emoji.TTF))
	l := at(0, 300, label.New("🍏", label.Style{Font: font, Color: red}))
	if got := brightest(show(t, l).Screenshot()); got.G < 150 {
		t.Errorf("the apple is at most %v, want it green", got)
	}
}

func TestTypewriterRevealsWholeCharacters(t *testing.T) {
	l := at(0, 300, label.New("ae\u0301👩‍👩‍👧z", label.Style{Font: label.DefaultFont().WithFallback(parse(t, emoji.TTF))}))
	g := show(t, l)
	size := l.ContentSize()
	l.RunAction(label.Typewriter(1))
	for want := 1; want <= 4; want++ {
		g.Advance(0.25)
		g.Director().Draw(nil)
		if drawn := g.Director().Stats().Vertices / 4; l.Revealed() != want || drawn != want || l.ContentSize() != size {
			t.Errorf("%d characters revealed and %d drawn, want %d", l.Revealed(), drawn, want)
		}
	}
	l.SetText("a longer text")
	if l.Revealed() != l.Len() {
		t.Error("the next text is not shown whole")
	}
}
