package gallery

import (
	"cmp"
	"errors"
	"slices"

	arabic "eliasnaur.com/font/noto/sans/arabic/regular"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/label/cjk"
	"github.com/gocos/gocos/cocos/label/sysfont"
	"github.com/gocos/gocos/cocos/locale"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/ui"
)

// newLanguages shows a page whose texts, fonts and direction follow the language.
func newLanguages(g *gallery) (node.Scener, error) {
	words, err1 := locale.Load(g.Assets(), "en", "languages", "ru", "ja", "ar")
	naskh, err2 := label.ParseFont(arabic.TTF)
	icons, err3 := texture.LoadSheet(g.Assets(), "skins/items.json")
	if err := errors.Join(err1, err2, err3); err != nil {
		return nil, err
	}
	words.SetLanguage(g.options.Languages...)
	ui.SetTranslator(g, words)
	common := label.DefaultFont().WithFallback(naskh)
	ui.SetTheme(g, ui.Theme{
		Font:  common.WithFallback(cjk.Simplified(), sysfont.Fallback()),
		Fonts: map[string]*label.Font{"ja": common.WithFallback(cjk.Font())}, // Japanese has its own forms of Han characters
	})

	language := named("language", ui.NewRadioGroup(words.Names(), func(i int) { words.SetLanguage(words.Languages()[i]) }))
	language.SetSelected(slices.Index(words.Languages(), words.Language()))
	note := ui.NewText("A model made these translations.").SetStyle(label.Style{Size: 14, Color: mist, Width: 170})
	choice := ui.NewColumn(ui.Layout{Gap: geom.V(0, 8), Padding: geom.EvenInsets(16), Align: ui.Start, Panel: true},
		ui.NewText("Language"), language, ui.NewSpacer(), note)
	page := ui.NewRow(ui.Layout{Gap: geom.V(12, 0), Align: ui.Stretch}, choice, newShop(words))
	page.SetTheme(ui.Theme{Markup: label.MarkupOptions{Pictures: icons}})
	ui.Pin(page, ui.Pinning{Margin: geom.Insets{Top: 50}})
	scene, title := newPage(""), ui.NewText("Languages").SetStyle(label.Style{Size: 28})
	ui.Pin(title, ui.Pinning{To: ui.Top, Margin: geom.EvenInsets(15)})
	scene.AddChild(title)
	scene.AddChild(page)
	language.Focus()
	return scene, nil
}

func newShop(words *locale.Translator) node.Noder {
	const width = 480
	greeting, offer := named("greeting", ui.NewMarkup("", nil)), named("offer", ui.NewText(""))
	name := named("name", ui.NewTextField(ui.FieldOptions{Placeholder: "Your name", MaxLength: 16, OnChange: func(string) { greeting.Refit() }}))
	count := named("count", ui.NewSlider(ui.Range{Max: 25, Step: 1}, func(float64) { offer.Refit() }))
	count.SetValue(3)
	greeting.SetStyle(label.Style{Width: width, Height: 64, VAlign: label.Middle, Overflow: label.Shrink}).SetFunc(func() string {
		return words.Markup().Get("[b]Welcome[/b], [color=#ffd166]{name}[/color]![pause=0.4] My apples [img=apple] are [wave]magic[/wave], and my prices [shake]dreadful[/shake].",
			locale.String("name", cmp.Or(name.Text(), words.Get("stranger"))))
	})
	offer.SetFunc(func() string {
		return words.GetN("{n} apple costs {price} coins.", "{n} apples cost {price} coins.", int(count.Value()), locale.Float("price", 1250.5*count.Value(), 1))
	})
	var terms *ui.Text
	terms = named("terms", ui.NewMarkup("Read the [link=terms]small print[/link] first.", func(string) {
		ui.NewMessage("Small print", "Apples may contain wizards.").Show(terms)
	}))
	again := namedButton("Say that again", func() {
		greeting.Label().StopAllActions()
		greeting.Label().RunAction(action.Sequence(greeting.Label().TypeOut(30), action.Call(func() { greeting.Label().SetRevealed(-1) })))
	})
	shop := ui.NewColumn(ui.Layout{Gap: geom.V(0, 10), Padding: geom.EvenInsets(16), Align: ui.Stretch, Panel: true},
		greeting, name, count, offer, named("wrap", ui.NewCheckbox("Wrap them as a gift", nil)), terms, again)
	shop.SetAlign(again, ui.End)
	return shop
}
