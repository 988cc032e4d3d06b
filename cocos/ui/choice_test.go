package ui_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

func manyOptions(count int) (options []string) {
	for i := range count {
		options = append(options, fmt.Sprint("Option ", i))
	}
	return options
}

func TestALongDropdownOpensOnItsChoiceAndFitsTheScreen(t *testing.T) {
	changes := 0
	d := at(400, 100, ui.NewDropdown(manyOptions(100), func(int) { changes++ }))
	d.SetSelected(50)
	g := show(t, d)
	d.Focus()
	g.TapKey(input.KeyEnter)
	view, _ := node.Find[*ui.ScrollView](g.Director().RunningScene(), "")
	chosen, _ := node.Find[*ui.Button](view, "Option 50")
	if screen := g.Director().VisibleRect(); screen.Union(bounds(view)) != screen || !bounds(view).Contains(center(chosen)) || bounds(view).Y < bounds(d).Max().Y {
		t.Errorf("the list is at %v, and the choice at %v", bounds(view), bounds(chosen))
	}
	g.TapKey(input.KeyEnd)
	g.TapKey(input.KeyEscape)
	want(t, "after Escape", d.Selected(), 50)
	for _, key := range []input.Key{input.KeyEnter, input.KeyEnd, input.KeyArrowUp, input.KeyEnter} {
		g.TapKey(key)
	}
	want(t, "the choice and the changes", [2]int{d.Selected(), changes}, [2]int{98, 1})
	want(t, "it shows the focus again", d.ShowsFocus(), true)
	g.Click(center(d))
	g.Click(geom.V(5, 5))
	want(t, "open after a click outside", d.IsOpen(), false)
}

func TestTabsKeepTheirSizeAndPassOverADisabledOne(t *testing.T) {
	inner := newCounter()
	tabs := at(400, 240, ui.NewTabs([]ui.Tab{{Title: "A", Page: inner}, {Title: "B", Page: block(10, 10)}, {Title: "C", Page: block(500, 200)}}, nil))
	tabs.Title(1).SetEnabled(false)
	g := show(t, tabs)
	size := tabs.ContentSize()
	inner.Focus()
	g.TapPad(0, input.PadRightShoulder)
	if tabs.Selected() != 2 || inner.Visible() || !tabs.Title(2).Focused() || tabs.ContentSize() != size || size.W != 500 {
		t.Errorf("tab %d, size %v and then %v", tabs.Selected(), size, tabs.ContentSize())
	}
	g.TapKey(input.KeyControlLeft, input.KeyPageDown)
	want(t, "round the end", tabs.Selected(), 0)
}

func TestOptionsCanBeChanged(t *testing.T) {
	type chooser interface {
		node.Noder
		SetOptions([]string)
		SetSelected(int)
		Selected() int
	}
	called := func(int) { t.Error("a setter called back") }
	for _, c := range []chooser{ui.NewToggle(manyOptions(3), called), ui.NewDropdown(manyOptions(3), called), ui.NewRadioGroup(manyOptions(3), called)} {
		c.SetSelected(2)
		before := c.AsNode().ContentSize().W
		c.SetOptions([]string{"A", "A much longer option"})
		if all := texts(c); c.Selected() != 1 || all[len(all)-1] != "A much longer option" || c.AsNode().ContentSize().W <= before {
			t.Errorf("%T shows %q, with %d chosen", c, all, c.Selected())
		}
	}
}

func TestPagingKeysWorkInEveryKindOfList(t *testing.T) {
	size := geom.Size{W: 200, H: 200}
	selecting := ui.NewList(size, ui.Rows[*node.Node]{Count: 1000, Height: 40, New: node.New, Bind: func(*node.Node, int) {}, OnSelect: func(int) {}})
	plain := ui.NewList(size, ui.Rows[*node.Node]{Count: 1000, Height: 40, New: node.New, Bind: func(*node.Node, int) {}})
	buttons := ui.NewList(size, ui.Rows[*ui.Button]{
		Count: 1000, Height: 40, New: func() *ui.Button { return ui.NewButton("", nil) }, Bind: func(b *ui.Button, i int) { b.SetTag(i) },
	})
	for list, place := range map[*ui.List]func() int{
		selecting: selecting.Selected,
		plain:     func() int { return int(math.Round(plain.Offset().Y / 40)) },
		buttons: func() int {
			for b := range node.All[*ui.Button](buttons) {
				if b.Focused() {
					return b.Tag()
				}
			}
			return -1
		},
	} {
		g := show(t, at(400, 240, list))
		list.Focus()
		last := 999
		if list == plain {
			last = 995
		}
		for _, step := range []struct {
			key  input.Key
			want int
		}{{input.KeyPageDown, 5}, {input.KeyPageDown, 10}, {input.KeyEnd, last}, {input.KeyPageUp, last - 5}, {input.KeyHome, 0}} {
			g.TapKey(step.key)
			g.Advance(2)
			want(t, step.key.String(), place(), step.want)
		}
	}
}

func TestTheSecondClickDoesNotLandOnWhatTheFirstUncovered(t *testing.T) {
	beneath, presses := newCounter(), 0
	world := block(800, 480)
	world.OnPointer(func(*node.PointerEvent) { presses++ })
	g := show(t, world, beneath)
	for _, under := range []geom.Vec{{X: 400, Y: 240}, {X: 60, Y: 60}} {
		var dialog *ui.Dialog
		dialog = ui.NewDialog(ui.NewButton("Close", func() { dialog.Close() }))
		dialog.Show(world)
		beneath.SetPosition(under)
		g.Click(geom.V(400, 240))
		g.Advance(0.15)
		g.Click(geom.V(402, 240))
		want(t, "clicks and presses", [2]int{beneath.clicks, presses}, [2]int{})
		g.Advance(0.5)
	}
	g.Click(center(beneath))
	g.Click(center(beneath))
	want(t, "a double click on one button", beneath.clicks, 2)

	covering := newCounter()
	opener := at(400, 240, ui.NewButton("Open", func() { ui.NewDialog(covering).Show(world) }))
	world.AddChild(opener)
	g.Click(center(opener))
	g.Click(center(opener))
	want(t, "clicks on what the first put there", covering.clicks, 0)
}

func TestRowsSwapOnAConflictAndCanBeCancelled(t *testing.T) {
	g := show(t)
	in := g.Director().Input()
	fire := ui.Command{Name: "Fire", Control: in.Control("fire").Bind(input.FromMouse(input.MouseRight))}
	jump := ui.Command{Name: "Jump", Control: in.Control("jump").Bind(input.FromKey(input.KeySpace), input.FromPad(input.PadSouth))}
	var changes []ui.Rebinding
	options := ui.RebindOptions{Reserved: []input.Source{input.FromKey(input.KeyF1)}, OnChange: func(r ui.Rebinding) { changes = append(changes, r) }}
	scene := g.Director().RunningScene()
	scene.AddChild(at(400, 240, ui.NewColumn(ui.Layout{}, ui.NewRebindRow(fire, options), ui.NewRebindRow(jump, options))))
	button := func(name string) *ui.Button {
		b, _ := node.Find[*ui.Button](scene, name)
		return b
	}
	for _, answer := range []func(){
		func() { g.TapKey(input.KeyEscape) },
		func() { g.TapKey(input.KeyF1) },
		func() { g.TapPad(0, input.PadEast) },
		func() { g.Click(center(button("Cancel"))) },
		func() { g.Advance(9) },
	} {
		g.Click(center(button("Fire key")))
		g.Advance(0.5)
		answer()
		g.TapKey(input.KeyQ)
	}
	want(t, "changes after cancelling", len(changes), 0)

	g.Click(center(button("Fire key")))
	g.Click(center(button("Fire key"))) // a double click chooses nothing
	g.TapKey(input.KeySpace)
	if len(changes) != 1 || changes[0].Swapped.Name != "Jump" || jump.Key() != input.FromMouse(input.MouseRight) || fire.Key() != input.FromKey(input.KeySpace) {
		t.Errorf("the changes are %+v, and the bindings %v", changes, in.Bindings())
	}
	want(t, "the notice", button("Fire key").ShownTooltip(), "Swapped: Jump is now "+jump.Key().Label()+".")
	want(t, "an unbound button", button("Fire pad button").Text(), "None")
}

func TestADropdownStaysOpenForADoubleClickAndClosesWhenDisabled(t *testing.T) {
	d := at(400, 300, ui.NewDropdown(manyOptions(3), nil))
	g := show(t, d)
	g.Click(center(d))
	g.Click(center(d))
	want(t, "open after a double click", d.IsOpen(), true)
	d.SetEnabled(false)
	g.Tick()
	want(t, "open when disabled", d.IsOpen(), false)
}

func TestRebindingTellsOfASpareAndEndsInAPausedOrCoveredGame(t *testing.T) {
	g := show(t)
	d, key := g.Director(), input.FromKey
	a, b := d.Input().Control("a").Bind(key(input.KeyA)), d.Input().Control("b").Bind(key(input.KeyB), key(input.KeyN))
	scene := d.RunningScene()
	page := node.AddAt(scene, ui.NewRebindPage([]ui.Command{{Name: "A", Control: a}, {Name: "B", Control: b}}, ui.RebindOptions{}), geom.V(400, 240))
	button, _ := node.Find[*ui.Button](page, "A key")
	page.Focus()
	g.TapKey(input.KeyEnter)
	g.TapKey(input.KeyN)
	want(t, "the notice", button.ShownTooltip(), "Taken from B.")
	for name, wait := range map[string]func(){
		"paused": func() {
			d.Pause()
			g.Advance(9)
			d.Resume()
		},
		"covered": func() {
			d.PushOverlay(node.NewScene())
			g.Tick()
			d.PopScene()
			g.Advance(0.1)
		},
	} {
		g.TapKey(input.KeyEnter)
		wait()
		_, open := node.Find[*ui.Dialog](scene, "")
		want(t, name+": the prompt is open", open, false)
	}
}
