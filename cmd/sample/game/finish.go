package game

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/locale"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

// finish saves the result at once, and shows it when the hero has had time to cheer.
func (l *level) finish() {
	l.result.Finished, l.hero.playing = true, false
	saved := l.game.record(l.index, l.result)
	l.game.sound("goal")
	l.puff(leaves, l.hero.Position().Add(geom.V(0, 40)))
	l.puff(firework, l.hero.Position().Add(geom.V(0, 150)))
	l.ScheduleOnce(1.6, func() { l.openResult(saved) })
}

func (l *level) openResult(saved bool) {
	g, r, info := l.game, l.result, levels[l.index]
	feats := ui.NewGrid(2, ui.Layout{Gap: geom.V(14, 10), Padding: geom.EvenInsets(8), Align: ui.Start})
	addFeat := func(won bool, words string) {
		star := g.newStar(won)
		pop(star, 0.15*float64(2+feats.ChildCount()))
		slot := node.New() // keeps the star's place while it is hidden
		slot.SetContentSize(star.ContentSize())
		node.AddAt(slot, star, slot.ContentSize().Rect().Center())
		feats.AddChild(slot)
		feats.AddChild(text(words, 20))
	}
	addFeat(true, g.words.Get("Reached the hut"))
	addFeat(r.allPearls(), g.words.Get("{found} of {all} pearls", locale.Int("found", r.Pearls), locale.Int("all", r.Of)))
	addFeat(r.quick(info), g.words.Get("Time {time}, par {par}", locale.String("time", clock(r.Seconds)), locale.String("par", clock(info.par))))

	next := func() { g.play(l.index + 1) }
	if l.index == len(levels)-1 {
		next = g.showEnding
	}
	again := func() { g.play(l.index) }
	warning := text(g.words.Get("Your progress could not be saved."), 16)
	warning.SetVisible(!saved)
	g.openPanel("result", g.showLevels, heading(g.words.Get(info.name), 36), feats, warning,
		row(12, g.button("Next", 112, next), g.button("Again", 112, again), g.button("Levels", 112, g.showLevels)))
}
