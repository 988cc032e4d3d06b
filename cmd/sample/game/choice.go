package game

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/ui"
)

// newLevelChoice returns a scene with a card for each level.
func (g *game) newLevelChoice() *node.Scene {
	g.playMusic("title")
	scene := newScene("levels")
	g.addPostcard(scene, 0, "start", "hero-idle")
	scene.OnDismiss(g.showTitle)

	cards := row(16)
	var furthest *ui.Button
	for index := range levels {
		card := g.newCard(index)
		cards.AddChild(card)
		if card.Enabled() {
			furthest = card
		}
	}
	addMenu(scene, column(28, heading(g.words.Get("Choose a level"), 40), cards, g.button("Back", 140, g.showTitle)), ui.Pinning{})
	furthest.Focus()
	return scene
}

func (g *game) newCard(index int) *ui.Button {
	size, level, best := geom.Size{W: 138, H: 196}, levels[index], g.progress[index]
	face := column(6, heading(strconv.Itoa(index+1), 44), caption(strings.ReplaceAll(g.words.Get(level.name), " ", "\n"), 19))
	switch {
	case !g.progress.unlocked(index):
		face.AddChild(g.art.sprite("lock"))
	case !best.Finished:
		face.AddChild(g.newStars(0))
	default:
		face.AddChild(g.newStars(best.stars(level)))
		face.AddChild(caption(fmt.Sprintf("%d/%d  ·  %s", best.Pearls, best.Of, clock(best.Seconds)), 15))
	}

	card := g.button("", 0, func() { g.play(index) })
	card.SetName(level.name)
	card.SetContentSize(size)
	card.SetEnabled(g.progress.unlocked(index))
	cardTheme := theme
	cardTheme.Accent = level.color
	if !card.Enabled() {
		cardTheme.Accent = ink
	}
	card.SetTheme(cardTheme)
	face.SetAnchor(geom.V(0.5, 1))
	node.AddAt(card, face, geom.V(size.W/2, size.H-14))
	return card
}

func (g *game) newStars(won int) *ui.Box {
	stars := row(2)
	for i := range 3 {
		stars.AddChild(g.newStar(i < won))
	}
	return stars
}

func (g *game) newStar(won bool) *sprite.Sprite {
	if won {
		return g.art.sprite("star")
	}
	return g.art.sprite("star-empty")
}
