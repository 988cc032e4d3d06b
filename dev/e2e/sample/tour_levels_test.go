package sample_test

import (
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/cocos/tilemap"
)

// The game's levels are stops of their own, as a monkey would seldom get past the first.
var (
	levelStops   = []string{"level1", "level2", "level3"}
	levelButtons = []string{"Sunrise Beach", "Gull Cliffs", "Moonlit Peak"}
)

const levelScene = "game/level"

func (tour *tour) openLevel(index int) {
	type result struct {
		Finished bool
		Seconds  float64
	}
	unlocked := slices.Repeat([]result{{Finished: true, Seconds: 99}}, len(levelStops))
	if err := storage.Set(tour.Director().Storage(), "progress", unlocked); err != nil {
		tour.t.Fatal(err)
	}
	tour.follow("game", "game/title")
	tour.follow("Play", "game/levels")
	tour.press(levelButtons[index])
	if !tour.inLevel() {
		tour.t.Fatalf("%s does not open from:\n%s", levelStops[index], tour.Dump())
	}
}

func (tour *tour) inLevel() bool { return tour.Director().RunningScene().Name() == levelScene }

func (tour *tour) hero() *node.Node {
	hero, _ := node.Find[node.Noder](tour.Director().RunningScene(), "hero")
	return hero.AsNode()
}

// watchLevel counts no time under the pause menu.
func (tour *tour) watchLevel() {
	d := tour.Director()
	switch {
	case tour.inLevel():
		tour.played[tour.stop] += d.AnimationInterval()
		tour.countStep()
	case d.Scenes()[0].Name() != levelScene || d.RunningScene().Name() == "game/result":
		tour.stop = ""
	}
}

func (tour *tour) countStep() {
	const longestStep = 20 // more is a return to a checkpoint, or a carry
	x := tour.hero().Position().X
	if step := math.Abs(x - tour.heroX); step < longestStep {
		tour.walked[tour.stop] += step
	}
	tour.heroX = x
}

// carryHero drops the hero on any object of the level, so that all of it gets played.
func (tour *tour) carryHero() {
	objects := slices.Collect(node.All[*tilemap.Object](tour.Director().RunningScene()))
	tour.hero().SetPosition(objects[tour.seeds.IntN(len(objects))].Position().Add(geom.V(0, 40)))
}
