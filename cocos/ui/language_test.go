package ui_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/locale"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
	"github.com/gocos/gocos/cocos/ui/pixel"
)

// translator has "Go" as a longer word in German, and has Hebrew.
func translator(t *testing.T) *locale.Translator {
	words := locale.New("en")
	for language, word := range map[string]string{"de-AT": "Auf geht es, los", "he": "קדימה"} {
		catalog, err := locale.Parse([]byte("msgid \"Go\"\nmsgstr \"" + word + "\"\n"))
		if err != nil {
			t.Fatal(err)
		}
		words.Add(language, catalog)
	}
	return words
}

func texts(root node.Noder) (all []string) {
	for l := range node.All[*label.Label](root) {
		if l.Text() != "" {
			all = append(all, l.Text())
		}
	}
	return all
}

func TestAChangeOfLanguageRelabelsEverything(t *testing.T) {
	words, only := translator(t), []string{"Go"}
	button := ui.NewButton("Go", nil)
	button.SetTooltip("Go")
	page := at(400, 240, ui.NewColumn(ui.Layout{}, button, ui.NewCheckbox("Go", nil), ui.NewToggle(only, nil), ui.NewDropdown(only, nil),
		ui.NewRadioGroup(only, nil), ui.NewText("Go"), ui.NewMarkup("Go", nil), ui.NewTextField(ui.FieldOptions{Placeholder: "Go"}),
		ui.NewControlButton("c", "Go"), ui.NewTabs([]ui.Tab{{Title: "Go", Page: ui.NewText("").SetFunc(func() string { return words.Get("Go") })}}, nil)))
	g := show(t, page)
	ui.SetTheme(g.Director(), ui.Theme{Fonts: map[string]*label.Font{"de": pixel.Font()}})
	ui.SetTranslator(g.Director(), words)
	narrow := button.ContentSize().W
	ui.NewMessage("Go", "Go", ui.Choice{Text: "Go"}).Show(page)
	words.SetLanguage("de-AT")
	g.Tick()
	scene := g.Director().RunningScene()
	if all := texts(scene); len(all) != 14 || slices.Contains(all, "Go") {
		t.Errorf("the texts are %q", all)
	}
	if button.Text() != "Go" || button.ContentSize().W <= narrow || button.Theme().Font != pixel.Font() {
		t.Errorf("the button has %q, %v, %q", button.Text(), button.ContentSize(), button.Theme().Font.Name())
	}
	g.TapKey(input.KeyEscape)
	button.Focus()
	g.Advance(0.6)
	want(t, "the tooltip", button.ShownTooltip(), "Auf geht es, los")

	g.Director().PushScene(node.NewScene())
	g.Tick()
	words.SetLanguage("en")
	g.Director().PopScene()
	g.Tick()
	want(t, "a page that was covered", button.ContentSize().W, narrow)
}

func TestARightToLeftLanguageMirrorsLayouts(t *testing.T) {
	first, second, slider := block(10, 10), block(10, 10), ui.NewSlider(ui.Range{Max: 10, Step: 1}, nil)
	kept := ui.NewRow(ui.Layout{}, block(10, 10), block(10, 10))
	kept.SetTheme(ui.Theme{Direction: label.LeftToRight})
	row := ui.NewRow(ui.Layout{}, first, second)
	page := at(400, 240, ui.NewColumn(ui.Layout{Align: ui.Start, Padding: geom.Insets{Left: 7}}, slider, row, kept))
	page.SetAlign(kept, ui.End)
	g, words := show(t, page), translator(t)
	ui.SetTranslator(g.Director(), words)
	words.SetLanguage("he")
	want(t, "the first's right", bounds(first).Max().X, bounds(page).Max().X-7)
	want(t, "the second's right", bounds(second).Max().X, bounds(first).X)
	want(t, "the end", bounds(kept).X, bounds(page).X)
	want(t, "a direction of its own", kept.Theme().Direction, label.LeftToRight)
	g.Click(bounds(slider).At(0.01, 0.5))
	want(t, "the slider's left end", slider.Value(), 10)
	slider.Focus()
	g.TapKey(input.KeyArrowRight)
	want(t, "after the right arrow", slider.Value(), 9)
}

func TestLinksAreFollowedByPointerAndKeys(t *testing.T) {
	var followed []string
	text := at(400, 240, ui.NewMarkup("[link=a]aaaa[/link] and then [link=b]bbbb[/link]", func(name string) { followed = append(followed, name) }))
	g := show(t, text)
	for _, x := range []float64{0.95, 0.5, 0.05} {
		g.Click(bounds(text).At(x, 0.5))
	}
	text.Focus()
	g.TapPad(0, input.PadRight)
	g.TapPad(0, input.PadSouth)
	if !slices.Equal(followed, []string{"b", "a", "b"}) {
		t.Errorf("followed %q", followed)
	}
}

func TestALinkThatIsNotTypedOutCannotBeClicked(t *testing.T) {
	clicks := 0
	text := at(400, 240, ui.NewMarkup("[link=a]aaaa[/link]", func(string) { clicks++ }))
	g := show(t, text)
	text.Label().SetRevealed(2)
	g.Tick()
	g.Click(bounds(text).At(0.9, 0.5))
	g.Click(bounds(text).At(0.1, 0.5))
	want(t, "clicks", clicks, 1)
}

func TestLatinTextKeepsItsOrderInARightToLeftLanguage(t *testing.T) {
	words, untranslated, named := translator(t), ui.NewText("As yet!"), ui.NewText("")
	g := show(t, untranslated, named)
	ui.SetTranslator(g.Director(), words)
	words.SetLanguage("he")
	named.SetFunc(func() string { return words.Get("שלום {name}", locale.String("name", "Bob!")) })
	for _, l := range []*label.Label{untranslated.Label(), named.Label()} {
		mark := strings.Index(l.Text(), "!")
		var letter, exclamation geom.Rect
		for letter = range l.Bounds(mark-1, mark) {
		}
		for exclamation = range l.Bounds(mark, mark+1) {
		}
		if exclamation.X <= letter.X {
			t.Errorf("in %q the mark is at %v, and the letter before it at %v", l.Text(), exclamation.X, letter.X)
		}
	}
	want(t, "a number in a tag", words.Markup().Get("[link={id}]", locale.Int("id", 12345)), "[link=12345]")
}

func TestALanguageCanHaveItsOwnSizeOfText(t *testing.T) {
	words, text := translator(t), ui.NewText("Go")
	g := show(t, text)
	ui.SetTheme(g.Director(), ui.Theme{FontSize: 8, FontSizes: map[string]float64{"de": 12}})
	ui.SetTranslator(g.Director(), words)
	for _, c := range []struct {
		language string
		size     float64
	}{{"en", 8}, {"de-AT", 12}, {"en", 8}} {
		words.SetLanguage(c.language)
		g.Tick()
		want(t, "the size in "+c.language, text.Label().Style().Size, c.size)
	}
}

func TestAButtonAsksItsFunctionAgainForEachLanguage(t *testing.T) {
	words, count := translator(t), "1"
	button := ui.NewButton("", nil).SetFunc(func() string { return words.Get("Go") + count })
	g := show(t, button)
	ui.SetTranslator(g.Director(), words)
	shown := func() string {
		g.Tick()
		return texts(g.Director().RunningScene())[0]
	}
	want(t, "the caption", shown(), "Go1")
	words.SetLanguage("de")
	want(t, "the caption in German", shown(), "Auf geht es, los1")
	count = ""
	button.Refit()
	want(t, "the caption after Refit", shown(), "Auf geht es, los")
	button.SetText("Stop")
	want(t, "the caption after SetText", shown(), "Stop")
}

func TestCheckboxesAndRadiosAskTheirFunctionsAgainForEachLanguage(t *testing.T) {
	words := translator(t)
	box := ui.NewCheckbox("", nil).SetFunc(func() string { return words.Get("Go") + "?" })
	radios := ui.NewRadioGroup(make([]string, 2), nil).SetFunc(func(i int) string { return words.Get("Go") + "12"[i:i+1] })
	g := show(t, box, radios)
	ui.SetTranslator(g.Director(), words)
	shown := func() string {
		g.Tick()
		return strings.Join(texts(g.Director().RunningScene()), "|")
	}
	want(t, "the captions", shown(), "Go?|Go1|Go2")
	narrow := radios.ContentSize().W
	words.SetLanguage("de")
	want(t, "the captions in German", shown(), "Auf geht es, los?|Auf geht es, los1|Auf geht es, los2")
	want(t, "the group has grown", radios.ContentSize().W > narrow, true)
	box.SetText("a")
	radios.SetOptions([]string{"b", "c"})
	want(t, "the plain captions", shown(), "a|b|c")
}
