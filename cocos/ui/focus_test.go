package ui_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

func focusedOf(all []*counter) int { return slices.IndexFunc(all, (*counter).Focused) }

func TestKeysAreTheGamesUntilAWidgetHasTheFocus(t *testing.T) {
	b := at(400, 240, newCounter())
	g := show(t, b)
	jump := g.Director().Input().Control("jump").Bind(input.FromKey(input.KeySpace), input.FromKey(input.KeyArrowUp))
	jumps := func() bool {
		g.PressKey(input.KeySpace)
		defer g.ReleaseKey(input.KeySpace)
		return jump.Pressed()
	}
	g.TapKey(input.KeyArrowUp)
	g.Click(center(b))
	want(t, "jumps after a click", jumps(), true)
	g.TapKey(input.KeyTab)
	want(t, "jumps after Tab", jumps(), false)
	g.Click(geom.V(5, 5))
	want(t, "jumps after a click elsewhere", jumps(), true)
	b.Focus()
	b.SetVisible(false)
	want(t, "jumps while the focused one is hidden", jumps(), true)
	want(t, "clicks", b.clicks, 2)
}

func TestArrowsAndPadMoveOverAGridPastWhatIsOff(t *testing.T) {
	all, nodes := counters(9)
	grid := at(400, 240, ui.NewGrid(3, ui.Layout{Gap: geom.V(10, 10)}, nodes...))
	all[0].SetEnabled(false)
	all[4].SetEnabled(false)
	grid.Focus()
	g := show(t, grid)
	want(t, "first", focusedOf(all), 1)
	for i, step := range []struct {
		key  input.Key
		want int
	}{{input.KeyArrowRight, 2}, {input.KeyArrowRight, 2}, {input.KeyArrowDown, 5}, {input.KeyArrowLeft, 3}, {input.KeyTab, 5}} {
		g.TapKey(step.key)
		want(t, fmt.Sprint("focus after step ", i), focusedOf(all), step.want)
	}
	g.TapPad(0, input.PadDown)
	g.TapPad(1, input.PadSouth)
	want(t, "clicks", all[8].clicks, 1)
	g.Tap(center(all[6]))
	want(t, "focus after a tap", focusedOf(all), 6)
	want(t, "state after a tap", all[6].State(), ui.Normal)
}

func TestAHeldArrowGoesRoundAMenu(t *testing.T) {
	all, nodes := counters(4)
	menu := at(400, 240, ui.NewMenu(nodes...))
	menu.AlignVertically(10)
	want(t, "first item", center(all[0]), geom.V(400, 321))
	g := show(t, menu)
	menu.Focus()
	g.TapKey(input.KeyArrowUp)
	want(t, "focus", focusedOf(all), 3)
	g.PressKey(input.KeyArrowDown)
	g.Advance(0.47) // two repeats
	want(t, "focus", focusedOf(all), 2)
}

func TestDialogBlocksWhatIsBehindAndGivesTheFocusBack(t *testing.T) {
	behind, answer := at(100, 100, newCounter()), ""
	view := at(700, 100, ui.NewScrollView(geom.Size{W: 100, H: 100}, block(100, 900)))
	g := show(t, behind, view)
	jump := g.Director().Input().Control("jump").Bind(input.FromKey(input.KeyW))
	behind.Focus()
	g.Director().Pause()
	g.Touch(1, center(behind))
	dialog := ui.NewMessage("Quit?", "", ui.Choice{Text: "Yes", Do: func() { answer += "yes" }}, ui.Choice{Text: "No", Do: func() { answer += "no" }})
	dialog.Show(behind.Scene())
	g.Lift(1, center(behind))
	g.Click(center(behind))
	g.Scroll(center(view), geom.V(0, -1))
	g.PressKey(input.KeyW)
	g.Advance(0.5)
	want(t, "anything behind heard", behind.clicks > 0 || view.Offset().Y > 0 || jump.Pressed(), false)
	for range 3 {
		g.TapKey(input.KeyTab)
	}
	g.TapKey(input.KeyEnter)
	dialog.Show(behind.Scene())
	g.TapPad(0, input.PadSouth)
	dialog.Show(behind.Scene())
	g.TapPad(0, input.PadEast)
	want(t, "answers", answer, "noyesno")
	g.TapKey(input.KeyEnter)
	want(t, "clicks once it has closed", behind.clicks, 1)
}

func TestADialogTakesTheThemeOfItsOpener(t *testing.T) {
	opener := newCounter()
	page := ui.NewColumn(ui.Layout{}, opener)
	page.SetTheme(ui.Theme{FontSize: 13})
	show(t, page)
	first, second, own := ui.NewMessage("First", ""), ui.NewMessage("Second", ""), ui.NewMessage("Own", "")
	own.SetTheme(ui.Theme{FontSize: 30})
	first.Show(opener)
	second.Show(first)
	own.Show(opener)
	want(t, "sizes", fmt.Sprint(first.Theme().FontSize, second.Theme().FontSize, own.Theme().FontSize), "13 13 30")
	first.Show(opener.Scene())
	want(t, "size over the bare scene", first.Theme().FontSize, 20)
}

func TestADialogOpensInASceneThatIsNotYetRunning(t *testing.T) {
	scene, dialog := node.NewScene(), ui.NewMessage("Welcome", "")
	dialog.Show(scene)
	want(t, "parent", dialog.Parent(), scene.HUD().AsNode())
}

func TestTabFromADisabledWidgetKeepsTheGamesFocus(t *testing.T) {
	all, nodes := counters(3)
	g := show(t, at(400, 240, ui.NewColumn(ui.Layout{}, nodes...)))
	all[0].Focus()
	all[0].SetEnabled(false)
	g.TapKey(input.KeyTab)
	g.Click(geom.V(5, 5))
	want(t, "focus", focusedOf(all), 1)
}

func TestArrowsReachWhatLiesBeyondAViewsLastWidget(t *testing.T) {
	b := newCounter()
	view := at(400, 240, ui.NewScrollView(geom.Size{W: 200, H: 200}, ui.NewColumn(ui.Layout{}, b, block(200, 900))))
	g := show(t, view)
	b.Focus()
	g.PressKey(input.KeyArrowDown)
	g.Advance(3)
	want(t, "offset", view.Offset(), view.MaxOffset())
}

func TestTheFocusShowsAgainAfterADialogIfItDidBefore(t *testing.T) {
	behind, dialog := at(100, 100, newCounter()), ui.NewMessage("Saved", "")
	g := show(t, behind)
	behind.Focus()
	for _, before := range []ui.State{ui.Focused, ui.Normal} {
		dialog.Show(behind)
		want(t, "state under the dialog", behind.State(), ui.Normal)
		g.TapKey(input.KeyEnter)
		want(t, "state after the dialog", behind.State(), before)
		g.Tap(center(behind))
	}
}

func TestAButtonThatIsNotFocusableLeavesTabToTheGame(t *testing.T) {
	b := at(400, 240, newCounter())
	g := show(t, b)
	scores := g.Director().Input().Control("scores").Bind(input.FromKey(input.KeyTab))
	b.Focus()
	b.SetFocusable(false)
	g.Click(center(b))
	g.PressKey(input.KeyTab)
	want(t, "focus, control and clicks", fmt.Sprint(b.Focused(), scores.Pressed(), b.clicks), "false true 1")
	g.ReleaseKey(input.KeyTab)
	b.SetFocusable(true)
	g.TapKey(input.KeyTab)
	want(t, "focus once it is allowed", b.Focused(), true)
}
