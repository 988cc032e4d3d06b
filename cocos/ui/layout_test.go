package ui_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestBoxesPlaceTheirChildren(t *testing.T) {
	layout := ui.Layout{Gap: geom.V(10, 5), Padding: geom.Insets{Top: 1, Right: 2, Bottom: 3, Left: 4}}
	for name, c := range map[string]struct {
		columns int
		align   ui.Align
		size    geom.Size
		second  geom.Vec
	}{
		"row":           {0, ui.Center, geom.Size{W: 116, H: 44}, geom.V(54, 18)},
		"row at top":    {0, ui.Start, geom.Size{W: 116, H: 44}, geom.V(54, 33)},
		"column at end": {1, ui.End, geom.Size{W: 46, H: 84}, geom.V(24, 28)},
		"grid":          {2, ui.Start, geom.Size{W: 76, H: 69}, geom.V(54, 43)},
	} {
		second := block(20, 10)
		second.SetAnchor(geom.V(1, 0.3))
		layout.Align = c.align
		box := ui.NewRow(layout, block(40, 40), second, block(30, 20))
		if c.columns > 0 {
			box.SetColumns(c.columns)
		}
		want(t, name+": size", box.ContentSize(), c.size)
		want(t, name+": second child", second.BoundingBox().Min(), c.second)
	}
}

func TestBoxesFollowTheirChildren(t *testing.T) {
	text, last := label.New("a", label.Style{}), block(50, 10)
	outer := ui.NewColumn(ui.Layout{}, ui.NewRow(ui.Layout{}, text, last))
	g := show(t, outer)
	text.SetText("a longer text")
	want(t, "width", outer.ContentSize().W, text.ContentSize().W+50)
	text.SetVisible(false)
	g.Tick()
	want(t, "width without the text", outer.ContentSize().W, 50)
	last.RemoveFromParent()
	g.Tick()
	want(t, "size with nothing", outer.ContentSize(), geom.Size{})
}

func TestABoxMakesRoomForAScaleButNotForAPulse(t *testing.T) {
	b := newCounter()
	b.SetScale(2)
	row := ui.NewRow(ui.Layout{}, b)
	g := show(t, row)
	b.SetScale(2.2)
	g.Tick()
	want(t, "size", row.ContentSize(), geom.Size{W: 192, H: 88})
}

func TestPinsFollowTheScreen(t *testing.T) {
	corner, right := label.New("0", label.Style{}), newCounter()
	bar := ui.NewRow(ui.Layout{}, newCounter(), ui.NewSpacer(), right)
	moved := at(30, 40, node.New())
	moved.AddChild(corner)
	ui.Pin(corner, ui.Pinning{To: ui.Top | ui.Right, Margin: geom.EvenInsets(10)})
	pinned := ui.Pin(bar, ui.Pinning{To: ui.Left | ui.Right | ui.Bottom})
	g := show(t, moved, bar)
	g.Resize(2000, 960)
	corner.SetText("1000")
	if got := bounds(corner).Max(); got.Dist(geom.V(990, 470)) > 1e-9 {
		t.Errorf("the corner is at %v, want (990, 470)", got)
	}
	want(t, "right button", bounds(right), geom.R(904, 0, 96, 44))
	pinned.Cancel()
	g.Resize(480, 480)
	want(t, "width once free", bar.ContentSize().W, 1000)
}

func TestThemesAndDisablingReachWhatIsInside(t *testing.T) {
	early, own, late := newCounter(), newCounter(), newCounter()
	own.SetTheme(ui.Theme{Height: 30})
	column := at(400, 240, ui.NewColumn(ui.Layout{}, early, own))
	column.SetTheme(ui.Theme{Height: 60})
	g := show(t, column)
	column.AddChild(late)
	want(t, "height", column.ContentSize().H, 150)
	want(t, "font size", late.Theme().FontSize, 20)
	column.SetEnabled(false)
	g.Click(center(late))
	want(t, "state", late.State(), ui.Disabled)
	want(t, "clicks", late.clicks, 0)
}

func TestASizeThatWasSetOutlastsTheCaption(t *testing.T) {
	b := ui.NewButton("Go", nil)
	b.SetContentSize(geom.Size{W: 70})
	b.SetText("A far longer caption")
	want(t, "size", b.ContentSize(), geom.Size{W: 70, H: 44})
}

func TestASteadyPageAllocatesNothingAndIsOneBatch(t *testing.T) {
	field, bar, ring := ui.NewTextField(ui.FieldOptions{}), ui.NewProgressBar(), ui.NewRadialProgress()
	g := show(t, at(400, 240, ui.NewColumn(ui.Layout{Panel: true}, field, bar, ring, newCounter(), ui.NewSlider(ui.Range{}, nil),
		ui.NewRadioGroup([]string{"a", "b"}, nil), ui.NewToggle([]string{"a"}, nil))))
	g.Click(center(field))
	g.Type("hello")
	frames := 0
	testenv.NoAllocs(t, "a frame", func() {
		frames++
		share := float64(frames%20) / 20
		bar.SetValue(share)
		ring.SetValue(share)
		g.Tick()
		g.Director().Draw(nil)
	})
	want(t, "batches", g.Director().Stats().Batches, 1)
}

func TestAWidgetThatLeavesABoxHasItsOwnSizeAgain(t *testing.T) {
	b := newCounter()
	own := b.ContentSize()
	g := show(t, ui.NewColumn(ui.Layout{Align: ui.Stretch}, b, block(500, 10)))
	want(t, "width in the box", b.ContentSize().W, 500)
	b.RemoveFromParent()
	g.Tick()
	want(t, "size", b.ContentSize(), own)
}

func TestAScaledNodeIsStretchedToTheEdgesAndNoFurther(t *testing.T) {
	doubled, vanished := block(10, 10), block(10, 10)
	doubled.SetScaleXY(geom.V(-2, 0.5))
	vanished.SetScale(0)
	for _, n := range []*node.Node{doubled, vanished} {
		ui.Pin(n, ui.Pinning{To: ui.AllEdges, Margin: geom.EvenInsets(10)})
	}
	show(t, doubled, vanished)
	want(t, "bounds", bounds(doubled), geom.R(10, 10, 780, 460))
	want(t, "size at no scale", vanished.ContentSize(), geom.Size{W: 10, H: 10})
}

func TestAPixelatedWidgetStretchesToWholePoints(t *testing.T) {
	for margin, width := range map[float64]float64{10.2: 780, 399.9: 1} {
		bar := ui.NewRow(ui.Layout{}, ui.NewButton("Go", nil))
		bar.SetTheme(ui.Theme{Pixelated: true})
		ui.Pin(bar, ui.Pinning{To: ui.Left | ui.Right, Margin: geom.Insets{Left: margin, Right: margin}})
		show(t, bar)
		want(t, "the width", bar.ContentSize().W, width)
	}
}
