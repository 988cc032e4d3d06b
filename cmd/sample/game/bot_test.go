package game

import (
	"fmt"
	"math"

	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

// bot plays a level by the keyboard alone. Its places are columns of the map.
type bot struct {
	*player
	hero *hero
}

func (b bot) x() float64     { return (b.hero.Position().X - 16) / 32 }
func (b bot) standing() bool { return b.hero.body.IsOnFloor() }

// steer holds the arrow that will bring the hero to rest at a column.
func (b bot) steer(column float64) {
	speed := b.hero.body.Velocity().X
	gap := 32*(column-b.x()) - speed*math.Abs(speed)/(2*airGrip)
	b.hold(input.KeyArrowLeft, gap < -4)
	b.hold(input.KeyArrowRight, gap > 4)
}

func (b bot) wait(what string, done func() bool) {
	b.t.Helper()
	b.hold(input.KeyArrowLeft, false)
	b.hold(input.KeyArrowRight, false)
	b.until(fmt.Sprintf("%s, from column %.1f", what, b.x()), done)
}

// run goes right as far as a column, without slowing.
func (b bot) run(column float64) {
	b.t.Helper()
	b.until(fmt.Sprintf("a run from column %.1f to %v", b.x(), column), func() bool {
		b.steer(column + 2)
		return b.x() >= column && b.standing() || !b.hero.playing
	})
}

// walk stops at a column.
func (b bot) walk(column float64) {
	b.t.Helper()
	b.until(fmt.Sprintf("a walk from column %.1f to %v", b.x(), column), func() bool {
		b.steer(column)
		return math.Abs(b.x()-column) < 0.3 && b.standing()
	})
}

// leap makes a full jump towards a column that may move.
func (b bot) leap(column func() float64) {
	b.t.Helper()
	b.hold(input.KeySpace, true)
	b.Advance(1.0 / 30)
	b.until(fmt.Sprintf("a jump from column %.1f", b.x()), func() bool {
		b.steer(column())
		return b.standing() || !b.hero.playing
	})
	b.hold(input.KeySpace, false)
	b.Tick()
}

// hop runs to one column and jumps for another.
func (b bot) hop(from, to float64) {
	b.t.Helper()
	b.run(from)
	b.leap(func() float64 { return to })
}

// spring walks on to a spring, rises straight up, and lands at a column.
func (b bot) spring(at, to float64) {
	b.t.Helper()
	b.until("the top of a spring's throw", func() bool {
		b.steer(at)
		return !b.standing() && math.Abs(b.hero.body.Velocity().Y) < 250
	})
	b.walk(to)
}

// nearest returns the node of a name that is nearest to a column.
func (b bot) nearest(name string, column float64) (best *node.Node) {
	away := func(n *node.Node) float64 { return math.Abs(n.Position().X - cell(column, 0).X) }
	for n := range b.hero.level.things.Descendants() {
		if n := n.AsNode(); n.Name() == name && (best == nil || away(n) < away(best)) {
			best = n
		}
	}
	return best
}

// track returns a function that gives the column of that node as it moves.
func (b bot) track(name string, column float64) func() float64 {
	n := b.nearest(name, column)
	return func() float64 { return (n.Position().X - 16) / 32 }
}

func (b bot) rowOf(name string, column float64) float64 {
	return (b.nearest(name, column).Position().Y - cell(0, 0).Y) / 32
}

// stomp goes up to a crab near a column and jumps on it.
func (b bot) stomp(column float64) {
	b.t.Helper()
	enemy := b.track("crab", column)
	b.until("a crab in reach", func() bool {
		b.steer(enemy())
		return math.Abs(enemy()-b.x()) < 2.4 && b.standing()
	})
	b.leap(enemy)
}

// board waits for a raft to come within some columns, and jumps on to it.
func (b bot) board(name string, column, reach float64) {
	b.t.Helper()
	raft := b.track(name, column)
	b.wait("a "+name, func() bool { return math.Abs(raft()-b.x()) < reach })
	b.leap(raft)
}

// ride stands still until the hero has been carried to a column, or up to a row.
func (b bot) ride(column float64) {
	b.t.Helper()
	b.wait("a ride", func() bool { return b.x() >= column })
}

func (b bot) rise(row float64) {
	b.t.Helper()
	b.wait("a lift", func() bool { return b.hero.Position().Y >= cell(0, row).Y-1 })
}

func (b bot) rewind(on bool) { b.hold(input.KeyR, on) }
