package gallery_test

import (
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/ui"
)

func TestLanguagesSwitchByEveryMeans(t *testing.T) {
	byEveryMeans(t, "languages", func(p *player) {
		t, g := p.t, p.Game
		language, offer := find[*ui.RadioGroup](t, g, "language"), find[*ui.Text](t, g, "offer").Label()
		for i, text := range map[int]string{1: "25 яблок стоят 31\u00a0262,5 монеты.", 2: "りんご25個で31,262.5コインです。", 0: "25 apples cost 31,262.5 coins."} {
			p.workAt(language.Option(i), 0.5, 0.5)
			p.pushRight(find[*ui.Slider](t, g, "count"), 0.1, 1.1)
			want(t, "the offer", offer.Text(), text)
		}
		p.workAt(language.Option(0), 0.5, 0.5)
		useField(p, "name")
		if greeting := find[*ui.Text](t, g, "greeting").Label().Text(); !strings.HasPrefix(greeting, "Welcome, Ada!") {
			t.Errorf("the greeting is %q", greeting)
		}
		p.work("wrap")
		want(t, "the tick", find[*ui.Checkbox](t, g, "wrap").Checked(), true)
		p.workAt(find[*ui.Text](t, g, "terms"), 0.27, 0.5)
		wantMessage(t, g, "Small print")
		p.work("OK")
		p.work("Say that again")
		if greeting := find[*ui.Text](t, g, "greeting").Label(); greeting.Revealed() >= greeting.Len() {
			t.Error("the greeting is not being typed out")
		}
		p.workAt(language.Option(3), 0.5, 0.5)
		if language.WorldBoundingBox().X < offer.WorldBoundingBox().X {
			t.Error("the page is not mirrored for Arabic")
		}
	})
}

func TestEachLanguageLooksRight(t *testing.T) {
	g := open(t, "languages")
	click(t, g, "name")
	g.Type("[b]山田")
	greeting := find[*ui.Text](t, g, "greeting").Label()
	for i, tag := range []string{"en", "ru", "ja", "ar"} {
		g.Advance(0.4)
		g.Click(find[*ui.RadioGroup](t, g, "language").Option(i).WorldBoundingBox().Center())
		if !strings.Contains(greeting.Text(), "[b]山田") {
			t.Errorf("the name was read as markup in %q", greeting.Text())
		}
		g.MatchGolden("testdata/languages-" + tag + ".png")
	}
}

func TestTheNextSceneIsInEnglishAndTheUsualTheme(t *testing.T) {
	g := open(t, "languages")
	g.Click(find[*ui.RadioGroup](t, g, "language").Option(3).WorldBoundingBox().Center())
	click(t, g, "menu")
	g.Advance(0.3)
	if theme := find[*ui.Button](t, g, "hello").Theme(); theme.Direction != label.LeftToRight || theme.Font != nil {
		t.Errorf("the menu's theme is %+v", theme)
	}
}
