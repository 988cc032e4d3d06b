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

func newSlots(items []int, options ui.SlotOptions[int]) *ui.Slots[int] {
	options.Show = func(int) node.Noder { return block(200, 100) }
	return ui.NewSlots(items, options)
}

func wantItems(t *testing.T, when string, got []int, wanted ...int) {
	t.Helper()
	if !slices.Equal(got, wanted) {
		t.Errorf("%s: the items are %v, want %v", when, got, wanted)
	}
}

func TestSlotsSwapWhatBothAccept(t *testing.T) {
	bag, belt, changes, uses := []int{1, 2, 0}, []int{4, 0}, 0, 0
	bagSlots := at(400, 300, newSlots(bag, ui.SlotOptions[int]{OnChange: func() { changes++ }, OnUse: func(int) { uses++ }}))
	beltSlots := at(400, 100, newSlots(belt, ui.SlotOptions[int]{Accepts: func(_, item int) bool { return item%2 == 0 }}))
	g := show(t, bagSlots, beltSlots)
	g.Drag(center(bagSlots.Slot(0)), center(beltSlots.Slot(1)), 0.2)
	g.Drag(center(beltSlots.Slot(0)), center(bagSlots.Slot(0)), 0.2)
	g.Drag(center(bagSlots.Slot(0)), geom.V(5, 5), 0.2)
	g.Drag(center(bagSlots.Slot(2)), center(bagSlots.Slot(0)), 0.2)
	wantItems(t, "after refusals", slices.Concat(bag, belt), 1, 2, 0, 4, 0)
	g.Drag(center(bagSlots.Slot(1)), center(beltSlots.Slot(0)), 0.2)
	wantItems(t, "after a swap", slices.Concat(bag, belt), 1, 4, 0, 2, 0)

	g.Press(center(bagSlots.Slot(0)))
	g.MoveMouse(center(bagSlots.Slot(2)))
	g.MoveMouse(center(bagSlots.Slot(0)))
	g.Release(center(bagSlots.Slot(0)))
	want(t, "changes and uses", [2]int{changes, uses}, [2]int{1, 0})
}

func TestADragEndsCleanlyHoweverItIsCutShort(t *testing.T) {
	for name, cut := range map[string]func(*cocostest.Game, *ui.Slots[int]){
		"Escape":      func(g *cocostest.Game, _ *ui.Slots[int]) { g.TapKey(input.KeyEscape) },
		"east":        func(g *cocostest.Game, _ *ui.Slots[int]) { g.TapPad(0, input.PadEast) },
		"a dialog":    func(_ *cocostest.Game, s *ui.Slots[int]) { ui.NewMessage("A", "B").Show(s) },
		"removal":     func(_ *cocostest.Game, s *ui.Slots[int]) { s.RemoveFromParent() },
		"hiding":      func(_ *cocostest.Game, s *ui.Slots[int]) { s.SetVisible(false) },
		"disabling":   func(_ *cocostest.Game, s *ui.Slots[int]) { s.SetEnabled(false) },
		"an overlay":  func(g *cocostest.Game, _ *ui.Slots[int]) { g.Director().PushOverlay(node.NewScene()) },
		"a new scene": func(g *cocostest.Game, _ *ui.Slots[int]) { g.Director().PushScene(node.NewScene()) },
	} {
		for _, byKeys := range []bool{false, true} {
			items := []int{1, 0}
			slots := at(400, 240, newSlots(items, ui.SlotOptions[int]{}))
			g := show(t, slots)
			if byKeys {
				slots.Focus()
				g.TapKey(input.KeyEnter)
				g.TapKey(input.KeyArrowRight)
			} else {
				g.Press(center(slots.Slot(0)))
				g.MoveMouse(center(slots.Slot(1)))
			}
			want(t, name+": dragged before", slots.Slot(0).Dragged(), true)
			cut(g, slots)
			g.Advance(0.1)
			want(t, name+": dragged after", slots.Slot(0).Dragged(), false)
			g.Release(center(slots.Slot(1)))
			wantItems(t, name, items, 1, 0)
		}
	}
}

func TestATargetTakesOnlyItsType(t *testing.T) {
	card, forNumbers, forWords := ui.NewText("card"), ui.NewText("numbers"), ui.NewText("words")
	var got []string
	ui.SetDraggable(&card.Widget, ui.DragOptions[string]{
		Take:  func() (string, bool) { return "ace", true },
		OnEnd: func(_ string, dropped bool) { got = append(got, fmt.Sprint(dropped)) },
	})
	ui.AddDropTarget(&forNumbers.Widget, ui.DropOptions[int]{Drop: func(int) { t.Error("a word was taken as a number") }})
	ui.AddDropTarget(&forWords.Widget, ui.DropOptions[string]{Drop: func(word string) { got = append(got, word) }})
	g := show(t, at(400, 240, ui.NewRow(ui.Layout{Gap: geom.V(30, 0)}, card, forNumbers, forWords)))
	g.Drag(center(card), center(forNumbers), 0.1)
	card.Focus()
	for _, b := range []input.PadButton{input.PadSouth, input.PadRight, input.PadSouth, input.PadRight, input.PadSouth, input.PadLeft} {
		g.TapPad(0, b)
	}
	if !slices.Equal(got, []string{"false", "ace", "true"}) || !card.Focused() {
		t.Errorf("got %q, and the card has the focus: %v", got, card.Focused())
	}
}

func TestAFingerScrollsSlotsUnlessItPausesFirst(t *testing.T) {
	for _, pause := range []float64{0, 0.4} {
		items := []int{0, 0, 1, 0, 0, 0, 0, 0}
		slots := newSlots(items, ui.SlotOptions[int]{Columns: 1})
		view := at(400, 240, ui.NewScrollView(geom.Size{W: 80, H: 240}, slots))
		g := show(t, view)
		from, to := center(slots.Slot(2)), center(slots.Slot(1))
		g.Touch(1, from)
		g.Advance(pause)
		g.MoveTouch(1, from.Lerp(to, 0.5))
		g.MoveTouch(1, to)
		g.Lift(1, to)
		want(t, "it scrolled", view.Offset().Y > 0, pause == 0)
		want(t, "it moved the item", items[1] == 1, pause > 0)
	}
}

func TestATooltipComesAfterARestAndStaysOnTheScreen(t *testing.T) {
	b := at(790, 470, newCounter())
	b.SetTooltip("Starts the whole thing off again from the very beginning of it all")
	g := show(t, b)
	g.MoveMouse(center(b))
	g.Advance(0.3)
	want(t, "too soon", b.ShownTooltip(), "")
	g.Advance(0.3)
	bubble, shown := node.Find[*ui.Box](g.Director().RunningScene(), "")
	if screen := g.Director().VisibleRect(); !shown || screen.Union(bounds(bubble)) != screen || bounds(bubble).Overlaps(bounds(b)) {
		t.Fatalf("the scene is\n%s", g.Dump())
	}
	g.MoveMouse(geom.V(5, 5))
	g.Tick()
	want(t, "after leaving", b.ShownTooltip(), "")

	g.Touch(1, center(b))
	g.Advance(0.6)
	want(t, "under a finger", b.ShownTooltip() != "", true)
	g.Lift(1, center(b))
	g.Tap(center(b))
	want(t, "clicks", b.clicks, 1)
}

func TestTakingMayHideDisableOrRemoveTheSource(t *testing.T) {
	for i, vanish := range []func(*ui.Text){func(c *ui.Text) { c.SetVisible(false) }, func(c *ui.Text) { c.SetEnabled(false) }, (*ui.Text).RemoveFromParent} {
		for _, byKeys := range []bool{false, true} {
			card, pile, dropped := at(100, 0, ui.NewText("card")), at(400, 0, ui.NewButton("pile", nil)), false
			ui.SetDraggable(&card.Widget, ui.DragOptions[int]{
				Take:  func() (int, bool) { vanish(card); return 1, true },
				OnEnd: func(_ int, ok bool) { dropped = ok },
			})
			ui.AddDropTarget(&pile.Widget, ui.DropOptions[int]{Drop: func(int) {}})
			g := show(t, at(0, 240, ui.NewMenu(card, pile)))
			if byKeys {
				card.Focus()
				g.TapKey(input.KeySpace)
				g.TapKey(input.KeySpace)
			} else {
				g.Drag(center(card), center(pile), 0.2)
			}
			if !dropped || card.Dragged() {
				t.Errorf("way %d, by keys %v: dropped %v, still dragged %v", i, byKeys, dropped, card.Dragged())
			}
		}
	}
}

func TestADragScrollsAtAnEdgeAndDoesNotDropThroughAPanel(t *testing.T) {
	items := append([]int{1}, make([]int, 19)...)
	slots := newSlots(items, ui.SlotOptions[int]{Columns: 1})
	view := at(400, 240, ui.NewScrollView(geom.Size{W: 80, H: 240}, slots))
	cover := ui.NewButton("", nil)
	g := show(t, view, cover)
	cover.SetPosition(center(slots.Slot(1)))
	g.Drag(center(slots.Slot(0)), center(cover), 0.2)
	want(t, "the first slot", items[0], 1)

	edge := bounds(view).At(0.4, 0.03)
	g.Press(center(slots.Slot(0)))
	g.MoveMouse(edge)
	g.Advance(4)
	g.Release(edge)
	want(t, "the last slot", items[19], 1)
}

func TestAGroupsTooltipShowsOnFocusAndMayRemoveItsOwner(t *testing.T) {
	group := at(400, 240, ui.NewRadioGroup([]string{"A", "B"}, nil))
	group.SetTooltip("Choose")
	g := show(t, group)
	group.Focus()
	g.Advance(0.6)
	want(t, "the tooltip", group.ShownTooltip(), "Choose")
	group.SetTooltipFunc(func() string {
		group.RemoveFromParent()
		return "Gone"
	})
	want(t, "the tooltip", group.ShownTooltip(), "")
}
