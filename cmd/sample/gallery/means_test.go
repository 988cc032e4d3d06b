package gallery_test

import (
	"math/rand/v2"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

// player works a scene by one means alone.
type player struct {
	*cocostest.Game
	t      *testing.T
	means  input.Means
	random *rand.Rand
}

func byEveryMeans(t *testing.T, scene string, play func(*player)) {
	for name, means := range map[string]input.Means{"mouse": input.ByMouse, "touch": input.ByTouch, "keys": input.ByKey, "pad": input.ByPad} {
		t.Run(name, func(t *testing.T) { play(&player{open(t, scene), t, means, rand.New(rand.NewPCG(1, 2))}) })
	}
}

type focusable interface {
	node.Noder
	Focused() bool
}

func (p *player) points() bool { return p.means == input.ByMouse || p.means == input.ByTouch }

func (p *player) press(k input.Key, b input.PadButton) {
	if p.means == input.ByKey {
		p.TapKey(k)
	} else {
		p.TapPad(0, b)
	}
}

// reach wanders with the arrows or the pad until a widget has the focus.
func (p *player) reach(w focusable) {
	p.t.Helper()
	keys := [...]input.Key{input.KeyArrowUp, input.KeyArrowDown, input.KeyArrowLeft, input.KeyArrowRight}
	buttons := [...]input.PadButton{input.PadUp, input.PadDown, input.PadLeft, input.PadRight}
	for step := 0; !w.Focused(); step++ {
		if step == 5000 {
			p.t.Fatalf("the focus never comes to %T %q", w, w.AsNode().Name())
		}
		way := p.random.IntN(4)
		p.press(keys[way], buttons[way])
	}
}

// workAt clicks on a place in a widget, or presses Enter or south on it.
func (p *player) workAt(w focusable, x, y float64) {
	p.t.Helper()
	at := w.AsNode().WorldBoundingBox().At(x, y)
	switch p.means {
	case input.ByMouse:
		p.Click(at)
	case input.ByTouch:
		p.Tap(at)
	default:
		p.reach(w)
		p.press(input.KeyEnter, input.PadSouth)
	}
	p.Advance(0.4)
}

func (p *player) work(name string) {
	p.t.Helper()
	p.workAt(find[focusable](p.t, p.Game, name), 0.5, 0.5)
}

// swipe drags a pointer in a few steps.
func (p *player) swipe(from, to geom.Vec) {
	if p.means == input.ByMouse {
		p.Drag(from, to, 0.3)
		return
	}
	p.Touch(1, from)
	for step := 1.0; step <= 18; step++ {
		p.MoveTouch(1, from.Lerp(to, step/18))
	}
	p.Lift(1, to)
}

func (p *player) carry(from, to focusable) {
	p.t.Helper()
	if p.points() {
		p.swipe(from.AsNode().WorldBoundingBox().Center(), to.AsNode().WorldBoundingBox().Center())
		return
	}
	p.reach(from)
	p.press(input.KeySpace, input.PadWest)
	p.workAt(to, 0, 0)
}

// pushRight takes a slider, or a page view's pages, as far right as they go.
func (p *player) pushRight(w focusable, from, to float64) {
	p.t.Helper()
	if bounds := w.AsNode().WorldBoundingBox(); p.points() {
		p.swipe(bounds.At(from, 0.5), bounds.At(to, 0.5))
		return
	}
	p.reach(w)
	for i := 0; i < 30 && w.Focused(); i++ {
		p.press(input.KeyArrowRight, input.PadRight)
	}
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s = %v, want %v", what, got, wanted)
	}
}
