package action_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/scheduler"
)

// crowd is some targets that are meddled with at random, between ticks and from every kind of
// callback. It logs all that they can observe.
type crowd struct {
	*rand.Rand
	scheduler *scheduler.Scheduler
	manager   *action.Manager
	clocks    []*scheduler.Clock
	members   []*member
	depth     int
	log       []observation
}

type observation struct {
	what   string
	member int
	x, y   uint64
}

type member struct {
	*action.Runner
	crowd  *crowd
	id     int
	pose   pose
	latest action.Run
}

func (m *member) Position() geom.Vec {
	if m.crowd.IntN(40) == 0 {
		m.note("read", m.latest.Elapsed(), 0)
	}
	return m.pose.position
}

func (m *member) Rotation() float64 { return m.pose.rotation }

func (m *member) SetPosition(v geom.Vec) {
	m.called("move", v.X, v.Y)
	m.pose.position = v
}

func (m *member) SetRotation(degrees float64) {
	m.pose.rotation = degrees
	m.called("rotate", degrees, 0)
}

func (m *member) note(what string, x, y float64) {
	m.crowd.log = append(m.crowd.log, observation{what, m.id, math.Float64bits(x), math.Float64bits(y)})
}

const meddlersPanic = "a callback failed"

func (m *member) called(what string, x, y float64) {
	m.note(what, x, y)
	c := m.crowd
	if c.depth > 2 || c.IntN(40) > 0 {
		return
	}
	c.depth++
	defer func() { c.depth-- }()
	for range 1 + c.IntN(3) {
		[]*member{m, c.anyone()}[c.IntN(2)].meddle()
	}
	if c.IntN(20) == 0 {
		panic(meddlersPanic)
	}
}

func (c *crowd) anyone() *member { return c.members[c.IntN(len(c.members))] }

func (c *crowd) factor() float64 { return []float64{1, 1, 1, 0, -1, 0.3, 2.7}[c.IntN(7)] }

func (m *member) meddle() {
	c := m.crowd
	switch c.IntN(14) {
	case 0:
		m.latest.Stop()
	case 1:
		m.StopAll()
		m.start()
	case 2:
		m.start()
	case 3:
		m.Pause()
	case 4:
		m.Detach()
	case 5, 6, 7:
		m.Attach(c.manager, c.clocks[c.IntN(len(c.clocks))])
		m.Resume()
	case 8:
		m.latest.Seek(2 * c.Float64())
	case 9:
		m.latest.SetSpeed(c.factor())
	case 10:
		c.clocks[c.IntN(len(c.clocks))].SetScale(c.factor())
	case 11:
		m.note("elapsed", m.latest.Elapsed(), float64(m.Len()))
	case 12:
		m.pose.position.X += c.Float64()
	case 13:
		m.latest.Keep()
	}
}

func (m *member) start() {
	m.latest = m.Run(m.tree(m.crowd.IntN(4)))
	m.latest.OnEnd(func(s action.Status) { m.called(s.String(), 0, 0) })
}

func (m *member) tree(depth int) action.Action {
	c := m.crowd
	seconds, v := 0.05+c.Float64(), geom.V(c.NormFloat64(), c.NormFloat64()).Mul(100)
	move, turn := action.MoveBy(seconds, v), action.RotateBy(0.05+c.Float64(), v.X)
	if depth == 0 {
		return []action.Action{
			move, turn, action.Spawn(move, turn), action.Spawn(turn, move), action.MoveTo(seconds, v),
			action.Delay(seconds), action.Call(func() { m.called("call", 0, 0) }),
			action.JumpBy(seconds, v, 5, 2), action.RotateTo(seconds, v.Y), action.Ease(move, ease.InQuad),
		}[c.IntN(10)]
	}
	switch child := m.tree(depth - 1); c.IntN(5) {
	case 0:
		return action.Spawn(child, m.tree(depth-1))
	case 1:
		return action.Repeat(child, 3)
	case 2:
		return action.RepeatForever(action.Sequence(child, move))
	default:
		return action.Sequence(child, m.tree(depth-1))
	}
}

func (c *crowd) survive(f func()) {
	defer func() {
		if value := recover(); value != nil && value != meddlersPanic {
			panic(value)
		}
	}()
	f()
}

// playCrowd returns what was observed, having called afterTick after every tick.
func playCrowd(seed uint64, afterTick func(*action.Manager)) []observation {
	c := &crowd{Rand: rand.New(rand.NewPCG(seed, 2)), scheduler: scheduler.New()}
	c.manager = action.NewManager(c.scheduler)
	c.clocks = []*scheduler.Clock{c.scheduler.GameClock(), scheduler.NewClock()}
	c.clocks[1].Attach(c.scheduler.UnscaledClock())
	for id := range 8 {
		m := &member{crowd: c, id: id}
		m.Runner = action.NewRunner(m)
		m.Attach(c.manager, c.clocks[id%2])
		c.members = append(c.members, m)
	}
	for range 300 {
		if m := c.anyone(); m.Empty() {
			c.survive(m.start)
		} else if c.IntN(3) == 0 {
			c.survive(m.meddle)
		}
		c.survive(func() { c.scheduler.Tick([]float64{tick, tick, tick, 0, c.Float64() / 5}[c.IntN(5)]) })
		afterTick(c.manager)
	}
	for _, m := range c.members {
		m.note("at last", m.latest.Elapsed(), float64(m.Len()))
	}
	return c.log
}

func TestCachedRunsDoExactlyWhatPlainOnesDo(t *testing.T) {
	const seeds = 500
	cached := 0
	for seed := range uint64(seeds) {
		want := playCrowd(seed, func(m *action.Manager) { cached += action.DropCache(m) })
		got := playCrowd(seed, func(*action.Manager) {})
		if !slices.Equal(got, want) {
			t.Fatalf("seed %d: %s", seed, firstDifference(got, want))
		}
	}
	if cached < 100*seeds {
		t.Errorf("runs were cached only %d times, which tests too little", cached)
	}
}

func firstDifference(got, want []observation) string {
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			return fmt.Sprintf("observation %d is %+v, want %+v", i, got[i], want[i])
		}
	}
	return fmt.Sprintf("%d observations, want %d", len(got), len(want))
}
