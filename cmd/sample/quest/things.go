package quest

import (
	"cmp"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/light"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/scheduler"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/cocos/tilemap/ldtk"
)

// thing is something to go to, which the minimap marks.
type thing struct {
	*sprite.Animated
	// use is what the strike button does beside it, or nil.
	use func()
	// wanted reports whether it is still worth the walk.
	wanted func() bool
}

func (l *level) addThing(tag string, o *tilemap.Object, wanted func() bool) *thing {
	t := node.AddAt(l.trees, &thing{Animated: l.game.figure(tag), wanted: wanted}, o.Position())
	l.things = append(l.things, t)
	return t
}

func (l *level) thingInReach() (nearest *thing) {
	reach := 26.0
	for _, t := range l.things {
		if distance := t.Position().Add(geom.V(0, 6)).Dist(l.hero.Position()); t.use != nil && distance < reach {
			nearest, reach = t, distance
		}
	}
	return nearest
}

// leadTo makes a thing the way to another level, whose visitors arrive a step from it.
func (l *level) leadTo(t *thing, level string, step float64, open func() bool) {
	if level == l.progress.From {
		l.entrance = t.Position().Add(geom.V(0, step))
	}
	t.ScheduleUpdate(0, func(float64) {
		if t.Position().Dist(l.hero.Position()) < 12 && open() && l.onTop() {
			l.game.travel(level, l.place)
		}
	})
}

func (l *level) newStairs(o *tilemap.Object, f struct{ To string }) *thing {
	stairs := l.addThing("stairs", o, func() bool { return false })
	stairs.SetLocalZ(-1)
	l.entrance = cmp.Or(l.entrance, o.Position().Add(geom.V(0, 24)))
	l.leadTo(stairs, f.To, 24, func() bool { return true })
	return stairs
}

// newDoor returns a gate that opens once the level is clear. In the village that takes the key.
func (l *level) newDoor(o *tilemap.Object, f struct{ To string }) *thing {
	gate := l.addThing("gate", o, func() bool { return (l.cleared() || l.progress.has("key")) && !l.progress.Done["Throne"] })
	if l.place == "Village" {
		gate.use = l.tryGate
	}
	gate.ScheduleUpdate(0, func(float64) {
		if l.cleared() {
			gate.Play("gate open")
			gate.use = nil
		}
	})
	l.leadTo(gate, f.To, -22, l.cleared)
	return gate
}

func (l *level) newChest(o *tilemap.Object, f struct{ Item string }) *thing {
	id := ldtk.IID(o)
	chest := l.addThing("chest", o, func() bool { return !l.progress.Done[id] })
	if l.progress.Done[id] {
		chest.Play("chest open")
		return chest
	}
	chest.use = func() {
		l.progress.Done[id], chest.use = true, nil
		chest.Play("chest open")
		l.give(f.Item)
	}
	return chest
}

// newBrazier returns one whose fire wakes the glooms within its reach. If it has seconds, it
// dies down after those, unless all the others are lit by then.
func (l *level) newBrazier(o *tilemap.Object, f struct{ Reach, Seconds float64 }) *thing {
	var brazier *thing
	brazier = l.addThing("brazier", o, func() bool { return brazier.use != nil })
	kindle := func() *node.Node {
		brazier.Play("brazier lit")
		fire := node.AddAt(brazier, node.New(), brazier.AnchorInPoints())
		l.burn(fire, 190)
		return fire
	}
	if l.cleared() {
		kindle()
		return brazier
	}
	var use func()
	use = func() {
		fire := kindle()
		l.unlit, brazier.use = l.unlit-1, nil
		l.game.play("flare")
		l.effects.blast(o.Position(), flame, 40)
		l.wakeGlooms(o.Position(), f.Reach)
		if f.Seconds == 0 {
			return
		}
		fire.RunAction(action.Sequence(action.ScaleTo(f.Seconds, 0.4), action.Call(func() {
			if l.unlit > 0 {
				l.unlit, brazier.use = l.unlit+1, use
				brazier.Play("brazier")
				fire.RemoveFromParent()
			}
		}), action.ScaleTo(0.5, 1)))
	}
	l.unlit, brazier.use = l.unlit+1, use
	return brazier
}

func (l *level) newBeacon(o *tilemap.Object, _ struct{}) *thing {
	beacon := l.addThing("beacon", o, func() bool { return l.progress.has("ember") })
	kindle := func(seconds float64) {
		beacon.Play("beacon lit")
		l.burn(beacon, 110)
		for other := range node.All[*light.Light](l.trees) {
			other.RunAction(action.Tween(seconds, other.Intensity(), 0.15, other.SetIntensity))
		}
		l.sky.RunAction(action.TintTo(seconds, dawn))
	}
	if l.progress.Done["beacon"] {
		beacon.ScheduleOnce(0, func() { kindle(0) }) // once the lamps are there
	} else if beacon.wanted() {
		beacon.use = func() {
			l.progress.Done["beacon"], beacon.use = true, nil
			l.progress.swap("ember", "")
			l.game.save()
			l.game.play("flare")
			l.effects.blast(o.Position().Add(geom.V(0, 40)), gold, 200)
			kindle(3)
			l.ScheduleOnce(4, l.showEnding)
		}
	}
	return beacon
}

func (l *level) newPerson(o *tilemap.Object, f struct{ Who string }) *thing {
	person := l.addThing(f.Who, o, func() bool { return f.Who != "cat" && !l.progress.Done[f.Who] })
	person.use = func() { l.talkTo(person) }
	if f.Who == "cat" { // which is found by ear
		person.Schedule(scheduler.Timing{Interval: 3.5}, func(float64) {
			l.ears.At(person, 300).Play(l.game.sounds["meow"])
		})
		if l.progress.Done["cat"] {
			person.ScheduleOnce(0, func() { l.sendHome(person) })
		}
	}
	return person
}

func (l *level) sendHome(cat *thing) {
	if child, ok := node.Find[node.Noder](l.trees, "child"); ok {
		cat.SetPosition(child.AsNode().Position().Add(geom.V(-18, -2)))
		cat.use = nil
	}
}
