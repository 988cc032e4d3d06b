package quest

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/gocos/gocos/cocos/locale"
	"github.com/gocos/gocos/cocos/storage"
)

const slotCount, firstHearts, mostHearts = 3, 6, 8

// progress is what a save slot holds.
type progress struct {
	// Level is where the hero is, and From the level that they came from.
	Level, From    string
	Health, Hearts int
	Bag            [12]string
	Worn           [2]string
	// Done has the turns of the story, the chests that are open and the levels that are clear.
	Done    map[string]bool
	Seconds float64
}

func newProgress() progress {
	return progress{Level: "Village", Health: firstHearts, Hearts: firstHearts, Done: map[string]bool{}}
}

func slotKey(slot int) string { return "quest/slot" + strconv.Itoa(slot+1) }

// load returns the progress in a slot. One that is empty, or makes no sense, gives a new game.
func (g *game) load(slot int) (p progress, saved bool) {
	p = storage.Get(g.Storage(), slotKey(slot), progress{})
	unknown := func(item string) bool { return item != "" && itemNotes[item] == "" }
	if placeNames[p.Level] == "" || p.Done == nil || p.Health < 1 || p.Health > p.Hearts || p.Hearts > mostHearts ||
		slices.ContainsFunc(slices.Concat(p.Bag[:], p.Worn[:]), unknown) {
		return newProgress(), false
	}
	return p, true
}

func (g *game) save() { g.store(slotKey(g.slot), g.progress) }

func (g *game) store(key string, value any) {
	if err := storage.Set(g.Storage(), key, value); err != nil {
		g.Logger().Error("cannot store a value", "error", err)
	}
}

func (p *progress) has(item string) bool   { return slices.Contains(p.Bag[:], item) }
func (p *progress) wears(item string) bool { return slices.Contains(p.Worn[:], item) }
func (p *progress) heal(hearts int)        { p.Health = min(p.Health+hearts, p.Hearts) }

// swap puts an item in the bag in place of another, where "" is a free slot. The bag has room for all that there is.
func (p *progress) swap(old, item string) {
	if i := slices.Index(p.Bag[:], old); i >= 0 {
		p.Bag[i] = item
	}
}

func (p *progress) clock() locale.Arg {
	return locale.String("time", fmt.Sprintf("%d:%02d", int(p.Seconds)/60, int(p.Seconds)%60))
}
