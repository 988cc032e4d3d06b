package main

import (
	"slices"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/locale"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/ui"
)

func (g *game) addInterface() {
	g.status = ui.NewText("").SetFunc(func() string {
		return g.words.GetN("{n} life", "{n} lives", g.lives) + "   •   " +
			g.words.Get("Gold: {gold}", locale.Int("gold", g.money)) + "   •   " +
			g.words.Get("Wave {wave} of {waves}", locale.Int("wave", g.wave), locale.Int("waves", waves))
	})
	language := ui.NewToggle(g.words.Names(), func(i int) { g.words.SetLanguage(g.words.Languages()[i]) })
	language.SetSelected(slices.Index(g.words.Languages(), g.words.Language()))
	g.addBar(ui.Top, g.status, ui.NewSpacer(), language)

	g.shop = ui.NewRadioGroup(make([]string, len(kinds)), nil).SetFunc(func(i int) string {
		return g.words.Get("{tower} {price}", locale.String("tower", g.words.Get(kinds[i].name)), locale.Int("price", kinds[i].price))
	})
	g.shop.SetColumns(len(kinds))
	for i, k := range kinds {
		g.shop.Option(i).SetTooltip(k.hint)
	}
	g.next = ui.NewButton("Next wave", g.sendWave)
	g.addBar(ui.Bottom, ui.NewText("Click the grass to build:"), g.shop, ui.NewSpacer(), g.next)
}

func (g *game) addBar(edge ui.Edges, children ...node.Noder) {
	bar := ui.NewRow(ui.Layout{Gap: geom.V(16, 0), Panel: true}, children...)
	ui.Pin(bar, ui.Pinning{To: edge | ui.Left | ui.Right})
	g.HUD().AddChild(bar)
}

// float shows a text that rises and fades.
func (g *game) float(text string, at geom.Vec) {
	l := label.New(text, label.Style{Size: 16, Color: render.Hex(0xffe38a), Outline: label.Outline{Width: 2, Color: ink}})
	node.AddAt(g.field, l, at)
	l.RunAction(action.Sequence(action.MoveBy(0.6, geom.V(0, 28)), action.FadeOut(0.2), action.RemoveSelf()))
}

func (g *game) finish(title, text string) {
	g.field.SetTimeScale(0)
	again := func() { g.director.ReplaceScene(newGame(g.director, g.words)) }
	ui.NewMessage(title, text, ui.Choice{Text: "Play again", Do: again}).Show(g)
}
