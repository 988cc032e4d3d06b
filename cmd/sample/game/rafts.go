package game

import (
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/tilemap"
)

// rafts is the parent of the moving platforms. They move only by actions, so a negative time
// scale on this one node turns them all back.
type rafts struct {
	*node.Node
	level  *level
	drifts []action.Run
}

func (l *level) addRafts() *rafts {
	return node.AddAt(l.things, &rafts{Node: node.New(), level: l}, geom.Vec{})
}

// add adds a raft at the start of a polyline, and returns it with its trip to the end.
func (r *rafts) add(o *tilemap.Object) (*sprite.Sprite, action.Action) {
	from, by := path(o)
	raft := node.AddAt(r, r.level.game.art.sprite("platform"), from)
	raft.SetName(o.Class())
	raft.SetAnchor(geom.V(0.5, 1))
	deck := collide.Box(raft.ContentSize().Rect())
	deck.OneWay = true
	r.level.world.AddKinematic(raft, deck)
	return raft, action.Ease(action.MoveBy(o.Properties().Float("seconds"), by), ease.InOutSine)
}

// addShuttle adds a raft that goes to and fro.
func (r *rafts) addShuttle(o *tilemap.Object) {
	raft, trip := r.add(o)
	lap := action.Yoyo(action.Sequence(action.Delay(0.3), trip, action.Delay(0.3)))
	// An action rewinds only as far as its start, so this one is given a past.
	raft.RunAction(action.RepeatForever(lap)).Seek(100 * lap.Seconds())
}

// addDrifter adds a raft that makes its trip once, as the hero comes near. Only a rewind
// brings it back.
func (r *rafts) addDrifter(o *tilemap.Object) {
	raft, trip := r.add(o)
	from, by := path(o)
	const near = 340 // points
	var waiting event.Handle
	waiting = r.level.ScheduleUpdate(0, func(float64) {
		if r.level.hero.Position().X > min(from.X, from.X+by.X)-near {
			waiting.Cancel()
			r.drifts = append(r.drifts, raft.RunAction(trip).Keep())
		}
	})
}

func (r *rafts) setRewinding(on bool) {
	if !on {
		r.SetTimeScale(1)
		return
	}
	r.SetTimeScale(-1)
	for _, drift := range r.drifts {
		// A kept run goes on counting after its end, while Elapsed stops there. Without this,
		// a raft would first take back all the time that it has lain still.
		drift.Seek(drift.Elapsed())
	}
}
