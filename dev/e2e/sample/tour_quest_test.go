package sample_test

import (
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/storage"
	"github.com/gocos/gocos/cocos/tilemap"
)

// The quest's levels are stops of their own, as a monkey would seldom answer the smith's riddle.
var questStops = []string{"Village", "Halls", "Cistern", "Nest", "Throne"}

const questScene = "quest/level"

// openQuest plays a saved game that is in a level, with something of each kind in the bag.
func (tour *tour) openQuest(level string) {
	saved := map[string]any{
		"Level": level, "Health": 6, "Hearts": 6, "Done": map[string]bool{}, "Bag": []string{"key", "ember", "potion", "boots", "fang", "candle"},
	}
	if err := storage.Set(tour.Director().Storage(), "quest/slot1", saved); err != nil {
		tour.t.Fatal(err)
	}
	tour.follow("quest", "quest/title")
	tour.follow("quest/slot1", questScene)
}

func (tour *tour) inQuest() bool { return tour.Director().RunningScene().Name() == questScene }

// watchQuest counts no time under a dialogue or the bag.
func (tour *tour) watchQuest() {
	d := tour.Director()
	switch {
	case tour.inQuest():
		tour.played[tour.stop] += d.AnimationInterval()
		tour.countStep()
	case d.Scenes()[0].Name() != questScene:
		tour.stop = ""
	}
}

// carryAdventurer puts the hero in front of something to use or to fight.
func (tour *tour) carryAdventurer() {
	objects := slices.DeleteFunc(slices.Collect(node.All[*tilemap.Object](tour.Director().RunningScene())), func(o *tilemap.Object) bool {
		return !slices.Contains([]string{"Person", "Beacon", "Brazier", "Chest", "Door", "King", "Nest"}, o.Name())
	})
	tour.hero().SetPosition(objects[tour.seeds.IntN(len(objects))].Position().Add(geom.V(0, -14)))
}
