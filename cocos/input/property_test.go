package input_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/transition"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func randomEvent(random *rand.Rand) input.Event {
	pressed, pad := random.IntN(2) == 0, random.IntN(2)
	switch random.IntN(12) {
	case 0, 1, 2:
		return key(input.Key(random.IntN(3)), pressed)
	case 3, 4:
		return input.Event{Kind: input.KindPad, Pad: input.PadEvent{Pad: pad, Button: input.PadButton(random.IntN(25)), Pressed: pressed}}
	case 5:
		return input.Event{Kind: input.KindMotion, Motion: input.PadMotion{Pad: pad, Value: geom.V(random.NormFloat64(), random.NormFloat64())}}
	case 6:
		if random.IntN(4) == 0 {
			return input.Event{Kind: input.KindFocusLost}
		}
		return input.Event{Kind: input.KindLink, Link: input.PadLink{Pad: pad, Connected: pressed}}
	}
	p := input.Pointer{Phase: input.Phase(random.IntN(3)), ID: random.IntN(3), Position: geom.V(random.Float64()*320-20, 150)}
	if p.ID == input.Mouse {
		p.Button = input.MouseButton(random.IntN(2))
	}
	return input.Event{Kind: input.KindPointer, Pointer: p}
}

// unruly is a game whose listeners upset the tree, the stack and the Director at random.
// It fails the test if one hears of a press or a hover out of turn.
type unruly struct {
	*rig
	random *rand.Rand
	nodes  []*node.Node
	held   map[string]bool
}

func newUnruly(t *testing.T, seed uint64) *unruly {
	u := &unruly{rig: newRig(t), random: rand.New(rand.NewPCG(seed, 1)), held: map[string]bool{}}
	u.fill(u.scene)
	return u
}

func (u *unruly) fill(scene *node.Scene) *node.Scene {
	family := []*node.Node{scene.AsNode()}
	for range 6 {
		n := box(family[u.random.IntN(len(family))], geom.R(u.random.Float64()*50, 0, 150, 300))
		family = append(family, n)
		id := len(u.nodes)
		u.nodes = append(u.nodes, n)
		pointer := func(role string) func(*node.PointerEvent) {
			return func(e *node.PointerEvent) {
				u.hear(fmt.Sprint(id, role, e.ID, e.Button), e.Phase == input.Down, e.Phase == input.Move, e.Pass, e.Pass, e.TakeOver, e.TakeOverAll)
			}
		}
		n.OnPointer(pointer("own"))
		n.WatchPointer(pointer("watch"))
		n.OnHover(func(e node.HoverEvent) { u.hear(fmt.Sprint(id, "hover"), e.Over, false) })
		n.OnKey(func(e *node.KeyEvent) {
			u.hear(fmt.Sprint(id, "key", e.Key), e.Pressed && !e.Repeat, e.Repeat, e.Consume)
		})
		n.OnPad(func(e *node.PadEvent) {
			u.hear(fmt.Sprint(id, "pad", e.Pad, e.Button), e.Pressed && !e.Repeat, e.Repeat, e.Consume)
		})
	}
	return scene
}

func (u *unruly) hear(what string, begins, goesOn bool, answers ...func()) {
	if u.held[what] == begins || ((begins || goesOn) && u.in.Suspended()) {
		u.t.Fatalf("%s: begins %v, goes on %v, while held is %v and suspended %v", what, begins, goesOn, u.held[what], u.in.Suspended())
	}
	u.held[what] = begins || goesOn
	u.note("%s %v", what, begins)
	if i := u.random.IntN(8); i < len(answers) {
		answers[i]()
	}
	if u.random.IntN(15) == 0 {
		u.upset()
	}
}

func (u *unruly) upset() {
	d, n, on := u.Director(), u.nodes[u.random.IntN(len(u.nodes))], u.random.IntN(4) > 0
	switch u.random.IntN(8) {
	case 0:
		n.SetVisible(on)
	case 1:
		n.SetParked(!on)
	case 2:
		n.SetInputEnabled(on)
	case 3:
		n.RemoveFromParent()
		if n.Parent() == nil && d.RunningScene() != nil {
			d.RunningScene().AddChild(n)
		}
	case 4:
		d.StopAnimation()
		if on {
			d.StartAnimation()
		}
	case 5:
		d.WithTransition(transition.CrossFade(0.05)).PushOverlay(u.fill(node.NewScene()))
	default:
		d.PopToRoot()
	}
}

func TestEveryPressEndsExactlyOnceWhateverListenersDo(t *testing.T) {
	for seed := range uint64(30) {
		u, player := newUnruly(t, seed), rand.New(rand.NewPCG(seed, 2))
		for range 500 {
			u.Send(randomEvent(player), randomEvent(player))
			u.Director().StartAnimation()
		}
		u.Director().Close()
		for what, held := range u.held {
			if held {
				t.Fatalf("seed %d: %s never ended", seed, what)
			}
		}
	}
}

func TestObservedEventsPlayTheGameAgain(t *testing.T) {
	first, player := newUnruly(t, 7), rand.New(rand.NewPCG(7, 2))
	ticks := make([][]input.Event, 500)
	for i := range ticks {
		observing := first.in.Observe(func(e input.Event) { ticks[i] = append(ticks[i], e) })
		first.Send(randomEvent(player), randomEvent(player))
		first.Director().StartAnimation()
		observing.Cancel()
	}
	stored, err := json.Marshal(ticks)
	if err != nil {
		t.Fatal(err)
	}
	var read [][]input.Event
	if err := json.Unmarshal(stored, &read); err != nil {
		t.Fatal(err)
	}
	again := newUnruly(t, 7)
	for _, events := range read {
		again.Send(events...)
		again.Director().StartAnimation()
	}
	if len(first.log) < 100 || !slices.Equal(first.log, again.log) {
		t.Errorf("the game heard %d things, and its replay %d that differ", len(first.log), len(again.log))
	}
}

// busyTick returns a tick in which every kind of input is sent, heard and polled.
func busyTick(tb testing.TB, listeners int) func() {
	r := newRig(tb)
	move, heard := r.move(), 0
	for i := range listeners {
		n := box(r.scene, square)
		n.SetPosition(square.Min().Add(geom.V(float64(i)*101, 0)))
		n.OnPointer(func(*node.PointerEvent) { heard++ })
		n.OnHover(func(node.HoverEvent) { heard++ })
	}
	r.scene.WatchPointer(func(*node.PointerEvent) { heard++ })
	r.scene.OnWheel(func(*node.WheelEvent) { heard++ })
	r.scene.OnKey(func(*node.KeyEvent) { heard++ })
	r.scene.OnText(func(*node.TextEvent) { heard++ })
	r.scene.OnPad(func(*node.PadEvent) { heard++ })
	r.scene.ScheduleUpdate(0, func(float64) {
		for range r.in.Touches() {
			heard++
		}
		r.check(move.JustPressed() && r.in.KeyJustReleased(input.KeyArrowUp) && heard > 0, "the tick is busy")
	})
	events := []input.Event{
		mouse(input.Down, input.MouseLeft, onIt), mouse(input.Move, 0, onIt), mouse(input.Up, input.MouseLeft, onIt),
		key(input.KeyArrowUp, true), key(input.KeyArrowUp, false),
		{Kind: input.KindText, Text: input.Text{Rune: 'a'}},
		{Kind: input.KindWheel, Wheel: input.Wheel{Position: onIt, Delta: geom.V(0, 1)}},
		{Kind: input.KindMotion, Motion: input.PadMotion{Value: geom.V(1, 0)}},
		{Kind: input.KindMotion},
	}
	return func() { r.Send(events...) }
}

func TestABusyTickAllocatesNothing(t *testing.T) {
	testenv.NoAllocs(t, "a tick full of input", busyTick(t, 10))
}

func BenchmarkBusyTick(b *testing.B) {
	for _, listeners := range []int{1, 100, 1000} {
		b.Run(fmt.Sprint(listeners, " listeners"), func(b *testing.B) {
			tick := busyTick(b, listeners)
			b.ReportAllocs()
			for b.Loop() {
				tick()
			}
		})
	}
}
