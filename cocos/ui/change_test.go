package ui_test

import (
	"image/color"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

func TestALargeBoxIsLaidOutOnceForManyChanges(t *testing.T) {
	inner := ui.NewColumn(ui.Layout{})
	page := ui.NewColumn(ui.Layout{}, inner)
	view := at(400, 240, ui.NewScrollView(geom.Size{W: 100, H: 100}, page))
	g := show(t, view)
	var blocks []*node.Node
	for range 500 {
		blocks = append(blocks, block(10, 10))
		inner.AddChild(blocks[len(blocks)-1])
	}
	want(t, "room to scroll, at once", view.MaxOffset().Y, 4900)

	layouts := 0
	inner.OnResize(func() { layouts++ })
	view.ScheduleOnce(0, func() {
		for _, b := range blocks {
			b.SetContentSize(geom.Size{W: 10, H: 20})
		}
	})
	g.Tick()
	want(t, "layouts", layouts, 2)
	want(t, "the height that the tick ends with", bounds(page).H, 10000)
	want(t, "the gap between the last two", center(blocks[498]).Y-center(blocks[499]).Y, 20)
}

func TestTheFocusPassesOnWhenItsWidgetGoes(t *testing.T) {
	for how, lose := range map[string]func(*ui.Widget){
		"disabled": func(w *ui.Widget) { w.SetEnabled(false) },
		"hidden":   func(w *ui.Widget) { w.SetVisible(false) },
		"parked":   func(w *ui.Widget) { w.SetParked(true) },
		"removed":  func(w *ui.Widget) { w.RemoveFromParent() },
	} {
		t.Run(how, func(t *testing.T) {
			all, nodes := counters(4)
			row := ui.NewRow(ui.Layout{}, nodes[1])
			page := ui.NewColumn(ui.Layout{}, nodes[0], row, nodes[2])
			g := show(t, at(400, 240, ui.NewRow(ui.Layout{}, page, nodes[3])))
			page.Focus()
			lose(&all[0].Widget)
			g.Tick()
			want(t, "after the button went", focusedOf(all), 1)
			lose(&row.Widget)
			g.Tick()
			want(t, "after its row went", focusedOf(all), 2)
			lose(&page.Widget)
			g.TapKey(input.KeyEnter)
			want(t, "after the page went", focusedOf(all), 2)
		})
	}
}

func TestAThemeInheritsWhatItLeavesZero(t *testing.T) {
	red := color.NRGBA{R: 255, A: 255}
	danger := ui.NewButton("Delete", nil)
	danger.SetTheme(ui.Theme{Accent: red})
	page := ui.NewColumn(ui.Layout{}, danger)
	show(t, page)
	for _, size := range []float64{10, 30} {
		page.SetTheme(ui.Theme{FontSize: size, Accent: color.White})
		want(t, "font size", danger.Theme().FontSize, size)
		want(t, "height", danger.Theme().Height, float64(int(2.2*size+0.5)))
		want(t, "accent", danger.Theme().Accent, color.Color(red))
	}
	dialog := ui.NewMessage("Sure?", "")
	dialog.SetTheme(ui.Theme{Radius: 3})
	dialog.Show(danger)
	want(t, "the dialog's font size", dialog.Theme().FontSize, 30)
	want(t, "the dialog's radius", dialog.Theme().Radius, 3)
}

func TestACoastingListDoesNotBlockItsPageView(t *testing.T) {
	size, made, chosen := geom.Size{W: 300, H: 300}, 0, 0
	list := numbered(200, &made, func(int) { chosen++ })
	list.SetContentSize(size)
	view := at(400, 240, ui.NewPageView(size, []node.Noder{list, block(300, 300)}, nil))
	g := show(t, view)
	g.Drag(geom.V(400, 150), geom.V(400, 330), 0.1)
	g.Click(geom.V(400, 240))
	stopped := list.Offset()
	g.Advance(0.2)
	want(t, "the offset after a catch", list.Offset(), stopped)

	g.Drag(geom.V(400, 150), geom.V(400, 330), 0.1)
	g.Drag(geom.V(520, 240), geom.V(300, 270), 0.2)
	g.Advance(2)
	want(t, "page", view.Page(), 1)
	want(t, "rows chosen", chosen, 0)
}
