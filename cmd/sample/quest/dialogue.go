package quest

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

// reply is something for the hero to answer. What it does may be nil.
type reply struct {
	text string
	do   func()
}

// say holds the level still while someone speaks. The text types itself out, and a first press hurries it.
func (l *level) say(who, text string, replies ...reply) {
	g := l.game
	if len(replies) == 0 {
		replies = []reply{{text: "Farewell."}}
	}
	speech := named("speech", ui.NewMarkup(text, nil).SetStyle(label.Style{Width: 316, Height: 34}))
	typing := speech.Label()
	answers := row(4)
	for _, r := range replies {
		answers.AddChild(button(r.text, func() {
			if typing.Revealed() < typing.Len() {
				typing.StopAllActions()
				typing.SetRevealed(-1)
				return
			}
			g.PopScene()
			if r.do != nil {
				r.do()
			}
			g.save()
		}))
	}
	portrait := node.New()
	portrait.SetContentSize(geom.Size{W: 36, H: 36})
	node.AddAt(portrait, g.figure(who), geom.V(18, 0)).SetScale(2)
	words := ui.NewColumn(ui.Layout{Gap: geom.V(0, 2), Align: ui.Start}, ui.NewText(speakers[who]).SetStyle(label.Style{Color: gold}), speech, answers)
	words.SetAlign(answers, ui.End)
	scene := g.openPanel("talk", panel(row(10, portrait, words)), ui.Pinning{To: ui.Bottom, Margin: geom.EvenInsets(5)})
	scene.OnEnter(func() {
		typing.SetRevealed(0)
		typing.RunAction(typing.TypeOut(55))
	})
}
