package action

import (
	"cmp"
	"runtime"
	"slices"
	"weak"

	"github.com/gocos/gocos/cocos/internal/process"
	"github.com/gocos/gocos/cocos/scheduler"
)

// scriptSet holds the scripts of a Manager, so that none leaves its goroutine behind. It holds
// their runs weakly: once the game has dropped a node, nothing can resume its script.
type scriptSet map[*Actor]scriptEntry

type scriptEntry struct {
	run     weak.Pointer[run]
	order   uint64
	cleanup runtime.Cleanup
}

func actorOf(r *run) *Actor { return r.player.(*coroutine).actor }

func (set scriptSet) add(r *run, s *scheduler.Scheduler) {
	// The script's deferred calls may touch nodes, so they wait for the game goroutine.
	dropped := func(actor *Actor) { s.Post(func() { set.abandon(actor) }) }
	set[actorOf(r)] = scriptEntry{weak.Make(r), process.NextOrder(), runtime.AddCleanup(r, dropped, actorOf(r))}
}

func (set scriptSet) remove(r *run) {
	set[actorOf(r)].cleanup.Stop()
	delete(set, actorOf(r))
}

func (set scriptSet) abandon(actor *Actor) {
	delete(set, actor)
	actor.abandon()
}

// stopAll stops the scripts in the order that they began.
func (set scriptSet) stopAll() {
	actors := make([]*Actor, 0, len(set))
	for actor := range set {
		actors = append(actors, actor)
	}
	slices.SortFunc(actors, func(a, b *Actor) int { return cmp.Compare(set[a].order, set[b].order) })
	for _, actor := range actors {
		entry, listed := set[actor]
		if r := entry.run.Value(); r != nil {
			Run{r}.Stop()
		} else if listed {
			set.abandon(actor)
		}
	}
}
