package game

import (
	"fmt"
	"math/rand/v2"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/scheduler"
	"github.com/gocos/gocos/cocos/ui"
)

// newEnding returns the scene after the last level: Coco at home, under fireworks.
func (g *game) newEnding() *node.Scene {
	g.playMusic("title")
	scene := newScene("ending")
	hero := g.addPostcard(scene, len(levels)-1, "goal", "hero-cheer")
	hero.RunAction(action.RepeatForever(action.Sequence(action.JumpBy(0.5, geom.Vec{}, 26, 1), action.Delay(0.3))))
	scene.OnDismiss(g.showTitle)

	random := rand.New(rand.NewPCG(1, 2)) // seeded, so that a replay is the same
	scene.Schedule(scheduler.Timing{Interval: 0.45}, func(float64) {
		sky := scene.Camera().VisibleRect().At(0.1+0.8*random.Float64(), 0.45+0.15*random.Float64())
		node.AddAt(scene, g.art.emitter(firework), sky)
	})

	stars, total := 0, result{}
	for i, best := range g.progress {
		stars += best.stars(levels[i])
		total.Pearls, total.Of, total.Seconds = total.Pearls+best.Pearls, total.Of+best.Of, total.Seconds+best.Seconds
	}
	story := caption(g.words.Get("From the beach to the top of the island,\nCoco has climbed all the way."), 20)
	story.RunAction(label.Typewriter(2.5))
	score := row(28,
		row(6, g.newStar(true), caption(fmt.Sprintf("%d/%d", stars, 3*len(levels)), 22)),
		row(6, g.art.actor("pearl"), caption(fmt.Sprintf("%d/%d", total.Pearls, total.Of), 22)),
		caption(clock(total.Seconds), 22))
	// The words are in the sky and the score is on the ground, which leaves the view between clear.
	page := column(12, heading(g.words.Get("Home at last!"), 52), story, ui.NewSpacer(), score, g.button("The End", 180, g.showTitle))
	addMenu(scene, page, ui.Pinning{To: ui.Top | ui.Bottom, Margin: geom.EvenInsets(18)})
	return scene
}
