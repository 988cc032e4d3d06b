package ui_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

// buttonsInView returns a view of 200×200 round (400, 240), onto buttons 44 high.
func buttonsInView() (*ui.ScrollView, []*counter) {
	all, nodes := counters(20)
	return at(400, 240, ui.NewScrollView(geom.Size{W: 200, H: 200}, ui.NewColumn(ui.Layout{}, nodes...))), all
}

// drag moves a finger, and holds it still before it lifts.
func drag(g *cocostest.Game, from, by geom.Vec) {
	g.Touch(1, from)
	for i := 1.0; i <= 10; i++ {
		g.MoveTouch(1, from.Add(by.Mul(i/10)))
	}
	g.Advance(0.3)
	g.Lift(1, from.Add(by))
}

func TestButtonsInAScrollView(t *testing.T) {
	view, all := buttonsInView()
	g := show(t, view)
	g.Tap(center(all[5]))
	want(t, "clicks on a button that is clipped off", all[5].clicks, 0)

	p := center(all[3])
	g.Touch(1, p)
	g.MoveTouch(1, p.Add(geom.V(0, 3)))
	g.Lift(1, p.Add(geom.V(0, 3)))
	want(t, "clicks after a wobble", all[3].clicks, 1)
	want(t, "offset after a wobble", view.Offset(), geom.Vec{})

	drag(g, p, geom.V(0, 100))
	want(t, "clicks after a drag", all[3].clicks, 1)
	want(t, "offset after a drag", view.Offset(), geom.V(0, 100))
	want(t, "state", all[3].State(), ui.Normal)
}

func TestAFlingCoastsAndAPressCatchesIt(t *testing.T) {
	view, all := buttonsInView()
	g := show(t, view)
	g.Drag(geom.V(350, 160), geom.V(350, 260), 0.1)
	g.Advance(0.2)
	g.Tap(geom.V(350, 240))
	caught := view.Offset().Y
	g.Advance(1)
	if caught < 200 || view.Offset().Y != caught || slices.ContainsFunc(all, func(c *counter) bool { return c.clicks > 0 }) {
		t.Errorf("caught at %v and now at %v, or a button was clicked", caught, view.Offset().Y)
	}
}

func TestTheMoveThatComesWithTheLiftCounts(t *testing.T) {
	for last, coasts := range map[float64]bool{3: false, 40: true} {
		view, _ := buttonsInView()
		g := show(t, view)
		g.Touch(1, geom.V(350, 160))
		g.MoveTouch(1, geom.V(350, 180))
		g.Advance(0.3)
		g.Lift(1, geom.V(350, 180+last))
		g.Advance(1)
		want(t, fmt.Sprint("coasts after ", last), view.Offset().Y > 20+last, coasts)
	}
}

func TestTheEndsGiveAndSpringBack(t *testing.T) {
	view, _ := buttonsInView()
	g := show(t, view)
	drag(g, geom.V(350, 320), geom.V(0, -200))
	if y := view.Offset().Y; y > -20 || y < -100 {
		t.Errorf("pulled to %v, want well under the drag's 200", y)
	}
	g.Advance(1)
	want(t, "offset", view.Offset(), geom.Vec{})

	view.SetOffset(geom.V(0, 500))
	furthest := 0.0
	view.OnScroll(func(offset geom.Vec) { furthest = max(furthest, offset.Y) })
	g.Drag(geom.V(350, 160), geom.V(350, 300), 0.05)
	g.Advance(2)
	want(t, "bounced", furthest > 690, true)
	want(t, "offset", view.Offset(), view.MaxOffset())
}

func TestWheelBarAndFocusScroll(t *testing.T) {
	view, all := buttonsInView()
	g := show(t, view)
	g.Director().Scheduler().SetTimeScale(0)
	g.Scroll(center(all[0]), geom.V(0, -1))
	g.Scroll(center(view), geom.V(0, -1))
	g.Advance(1)
	want(t, "offset after two notches", view.Offset().Y, 120)
	g.Drag(geom.V(495, 290), geom.V(495, 0), 0.1)
	want(t, "offset after dragging the bar", view.Offset(), view.MaxOffset())
	all[2].Focus()
	g.TapKey(input.KeyArrowUp)
	g.Advance(1)
	want(t, "offset that shows the focus", view.Offset().Y, 36)
}

func TestAViewOfTextTakesTheFocusItself(t *testing.T) {
	view := at(400, 240, ui.NewScrollView(geom.Size{W: 100, H: 100}, block(100, 200)))
	g := show(t, view)
	g.TapKey(input.KeyTab)
	g.TapKey(input.KeyArrowDown)
	g.Advance(1)
	want(t, "offset", view.Offset().Y, 60)
}

func TestNestedViewsShareDragsAndTheWheel(t *testing.T) {
	sideways := ui.NewScrollView(geom.Size{W: 300, H: 80}, block(900, 80))
	inner := ui.NewScrollView(geom.Size{W: 300, H: 80}, block(300, 110))
	slider := ui.NewSlider(ui.Range{}, nil)
	outer := at(400, 240, ui.NewScrollView(geom.Size{W: 300, H: 400}, ui.NewColumn(ui.Layout{}, block(1, 180), sideways, inner, slider, block(1, 900))))
	g := show(t, outer)
	offsets := func() [3]float64 { return [...]float64{sideways.Offset().X, inner.Offset().Y, outer.Offset().Y} }
	drag(g, center(sideways), geom.V(-50, 10))
	want(t, "sideways", offsets(), [...]float64{50, 0, 0})
	drag(g, center(sideways), geom.V(10, 20))
	want(t, "up", offsets(), [...]float64{50, 0, 20})
	for range 2 {
		g.Scroll(center(inner), geom.V(0, -1))
		g.Advance(1)
	}
	want(t, "the wheel, past the inner end", offsets(), [...]float64{50, 30, 80})
	drag(g, center(inner), geom.V(0, 20))
	drag(g, center(slider), geom.V(0, 20))
	want(t, "up from the inner end and from the slider", offsets(), [...]float64{50, 30, 120})
	want(t, "value", slider.Value(), 0)
	drag(g, center(slider), geom.V(200, 40))
	want(t, "along the slider", [...]float64{slider.Value(), outer.Offset().Y}, [...]float64{1, 120})
}

func TestPagesTurnByDragFlickAndArrow(t *testing.T) {
	var turns []int
	view := at(400, 240, ui.NewPageView(geom.Size{W: 200, H: 100}, []node.Noder{block(9, 9), block(9, 9), block(9, 9)}, func(page int) { turns = append(turns, page) }))
	g := show(t, view)
	for _, turn := range []func(){
		func() { drag(g, geom.V(480, 240), geom.V(-80, 0)) }, // falls back
		func() { drag(g, geom.V(480, 240), geom.V(-120, 0)) },
		func() { g.Drag(geom.V(480, 240), geom.V(440, 240), 0.05) },
		func() { view.Focus(); g.TapKey(input.KeyArrowLeft) },
		func() { view.SetContentSize(geom.Size{W: 90, H: 100}) },
		func() { view.SetPage(0) },
	} {
		turn()
		g.Advance(1)
		want(t, "offset", view.Offset().X, float64(view.Page())*view.ContentSize().W)
	}
	want(t, "turns", fmt.Sprint(turns), "[1 2 1]")
}

func TestADragOfExactlyOnePageTurnsIt(t *testing.T) {
	turned := 0
	view := at(400, 240, ui.NewPageView(geom.Size{W: 200, H: 200}, []node.Noder{block(9, 9), block(9, 9)}, func(page int) { turned = page }))
	g := show(t, view)
	g.Touch(1, geom.V(450, 240))
	g.MoveTouch(1, geom.V(250, 240))
	g.Advance(1)
	g.Lift(1, geom.V(250, 240))
	g.Advance(1)
	want(t, "page", [2]int{view.Page(), turned}, [2]int{1, 1})
}

func TestScrollingByTheGameTurnsThePageWithNoCallback(t *testing.T) {
	last := block(200, 100)
	view := ui.NewPageView(geom.Size{W: 200, H: 100}, []node.Noder{block(9, 9), block(9, 9), last}, func(page int) {
		t.Errorf("onChange heard of page %d", page)
	})
	g := show(t, at(400, 240, view))
	for page, scroll := range []func(){
		func() { view.SetOffset(geom.V(400, 0)); view.SetOffset(geom.V(0, 0)) },
		func() { view.ScrollTo(geom.V(200, 0)) },
		func() { view.Reveal(last) },
	} {
		scroll()
		g.Advance(1)
		want(t, "page", view.Page(), page)
	}
}
