package game

import (
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/locale"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/cocos/ui"
)

// addSign adds a signpost, whose words show while the hero is near.
func (l *level) addSign(o *tilemap.Object) {
	node.AddAt(l.things, l.game.art.sprite("sign"), o.Position()).SetAnchor(feet)
	words := text("", 17)
	bubble := ui.NewColumn(ui.Layout{Padding: geom.Insets{Top: 8, Right: 14, Bottom: 8, Left: 14}, Panel: true}, words)
	bubble.SetTheme(theme)
	bubble.SetAnchor(feet)
	bubble.SetOpacity(0)
	bubble.SetLocalZ(100) // over every layer
	node.AddAt(l.island, bubble, o.Position().Add(geom.V(0, 116)))

	bubble.ScheduleUpdate(0, func(dt float64) {
		opacity := 0.0
		if l.hero.Position().Dist(o.Position()) < 150 {
			opacity = 1
		}
		bubble.SetOpacity(geom.Approach(bubble.Opacity(), opacity, 6*dt))
		if opacity > 0 { // on a narrow screen the words must keep in view
			room := l.Camera().VisibleRect().Inset(bubble.ContentSize().W/2 + 4)
			bubble.SetPosition(geom.V(room.Clamp(o.Position()).X, bubble.Position().Y))
		}
	})

	// The words change with what the player has in hand, and after a pause, which may rebind.
	in, means := l.game.Input(), input.NoMeans
	write := func() {
		means = in.LastMeans()
		words.SetText(l.game.withControls(o.Properties().Text("text")))
	}
	words.OnActiveChange(func(bool) { write() })
	words.ScheduleUpdate(0, func(float64) {
		if in.LastMeans() != means {
			write()
		}
	})
}

var touchWords = strings.NewReplacer(
	"{Left} and {Right}", "the stick",
	"{Jump}", "the red button",
	"hold {Rewind}", "tap the purple button")

// withControls translates a sign, and puts what the player must press in place of {Jump} and the like.
func (g *game) withControls(s string) string {
	means := g.Input().LastMeans()
	if means == input.ByTouch {
		return g.words.Get(touchWords.Replace(s))
	}
	var names []locale.Arg
	for _, m := range g.controls.moves() {
		name := g.words.Translate(m.Key().Label())
		if means == input.ByPad {
			name = g.words.Get("Pad {button}", locale.String("button", m.PadButton().Label()))
		}
		names = append(names, locale.String(m.Name, name))
	}
	return g.words.Get(s, names...)
}
