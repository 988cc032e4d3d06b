package ui_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

// numbered returns a list round (400, 240) that shows 10 rows of 30 points.
func numbered(count int, made *int, onSelect func(int)) *ui.List {
	return at(400, 240, ui.NewList(geom.Size{W: 200, H: 300}, ui.Rows[*label.Label]{
		Count: count, Height: 30, OnSelect: onSelect,
		New: func() *label.Label {
			*made++
			return label.New("", label.Style{})
		},
		Bind: func(row *label.Label, index int) { row.SetText(fmt.Sprintf("%06d", index)) },
	}))
}

func inSight(list *ui.List) (texts []string) {
	for row := range node.All[*label.Label](list) {
		if !row.Parked() && bounds(list).Contains(center(row)) {
			texts = append(texts, strings.TrimLeft(row.Text(), "0"))
		}
	}
	return texts
}

func TestAListRecyclesItsRows(t *testing.T) {
	made := 0
	list := numbered(100_000, &made, nil)
	g := show(t, list)
	for _, first := range []int{3, 50_000, 49_996, 99_990} {
		list.SetOffset(geom.V(0, float64(30*first)))
		g.Tick()
		if got := inSight(list); len(got) != 10 || got[0] != fmt.Sprint(first) || got[9] != fmt.Sprint(first+9) {
			t.Errorf("from row %d it shows %v", first, got)
		}
	}
	want(t, "few rows made", made < 20, true)
	list.SetCount(3)
	want(t, "rows", fmt.Sprint(inSight(list)), "[ 1 2]")
	list.SetCount(0)
	want(t, "rows", len(inSight(list)), 0)
	list.SetCount(50)
	list.SetContentSize(geom.Size{W: 200, H: 450})
	want(t, "rows once taller", len(inSight(list)), 15)
}

func TestListRowsAreChosenByTapAndByKeys(t *testing.T) {
	var chosen []int
	list := numbered(1000, new(int), func(index int) { chosen = append(chosen, index) })
	g := show(t, list)
	drag(g, center(list), geom.V(0, 60))
	g.Tap(geom.V(400, 105))
	list.Focus()
	g.TapKey(input.KeyArrowDown)
	g.TapKey(input.KeyEnter)
	g.Advance(1)
	want(t, "chosen", fmt.Sprint(chosen), "[11 12]")
	want(t, "offset", list.Offset().Y, 90)
}

func TestTheFocusWalksDownRecycledButtons(t *testing.T) {
	list := at(400, 240, ui.NewList(geom.Size{W: 200, H: 200}, ui.Rows[*ui.Button]{
		Count: 100,
		New:   func() *ui.Button { return ui.NewButton("", nil) },
		Bind:  func(row *ui.Button, index int) { row.SetText(fmt.Sprint(index)) },
	}))
	g := show(t, list)
	list.Focus()
	g.PressKey(input.KeyArrowDown)
	g.Advance(0.4 + 38*0.05 + 0.02)
	for row := range node.All[*ui.Button](list) {
		want(t, "row "+row.Text()+" focused", row.Focused(), row.Text() == "40")
	}
}

// BenchmarkListScroll is a tick and a frame, less the GPU, of a list that moves a third of a
// row each time, up and down its last hundred rows.
func BenchmarkListScroll(b *testing.B) {
	for _, count := range []int{100, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			list := numbered(count, new(int), nil)
			g := show(b, list)
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				list.SetOffset(list.MaxOffset().Sub(geom.V(0, 10*math.Abs(float64(i%540-270)))))
				g.Tick()
				g.Director().Draw(nil)
			}
		})
	}
}

func TestTheFocusLeavesARowThatIsReusedOrGone(t *testing.T) {
	clicked := ""
	list := at(400, 240, ui.NewList(geom.Size{W: 200, H: 220}, ui.Rows[*ui.Button]{
		Count: 100,
		New: func() (b *ui.Button) {
			b = ui.NewButton("", func() { clicked += b.Text() })
			return b
		},
		Bind: func(row *ui.Button, index int) { row.SetText(fmt.Sprint(" ", index)) },
	}))
	g := show(t, list)
	list.Focus()
	list.SetOffset(geom.V(0, 44*50))
	g.TapKey(input.KeyEnter)
	list.SetCount(50)
	g.TapKey(input.KeyEnter)
	list.SetOffset(geom.Vec{})
	g.TapKey(input.KeyEnter)
	list.SetCount(3)
	g.TapKey(input.KeyEnter)
	want(t, "rows worked", clicked, " 50 49 4 2")
}
