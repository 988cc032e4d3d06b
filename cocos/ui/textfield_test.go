package ui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

// editing returns a field that holds a text and has the focus.
func editing(t *testing.T, text string, options ui.FieldOptions) (*cocostest.Game, *ui.TextField) {
	field := at(400, 240, ui.NewTextField(options))
	field.SetText(text)
	field.Focus()
	return show(t, field), field
}

func shownBy(field *ui.TextField) (shown *label.Label) {
	for l := range node.All[*label.Label](field) {
		shown = l
	}
	return shown
}

func TestLimitAndBackspaceGoByWholeEmoji(t *testing.T) {
	for _, emoji := range []string{"😀", "👍🏽", "👩‍👩‍👧", "🇯🇵"} {
		g, field := editing(t, "hello", ui.FieldOptions{MaxLength: 8})
		g.Type(strings.Repeat(emoji, 4))
		want(t, "text", field.Text(), "hello"+strings.Repeat(emoji, 3))
		g.TapKey(input.KeyBackspace)
		want(t, "text after Backspace", field.Text(), "hello"+strings.Repeat(emoji, 2))
	}
}

func TestEditingKeys(t *testing.T) {
	const left, right, shift, alt = input.KeyArrowLeft, input.KeyArrowRight, input.KeyShiftLeft, input.KeyAltLeft
	type chord = []input.Key
	for name, c := range map[string]struct {
		text   string
		chords []chord
		want   string
	}{
		"left":          {"ab\u0301", []chord{{left}}, "a|b\u0301"},
		"past the ends": {"ab", []chord{{right}, {input.KeyDelete}, {input.KeyHome}, {left}, {input.KeyBackspace}}, "|ab"},
		"select":        {"abcd", []chord{{left}, {shift, left}, {shift, left}}, "a|d"},
		"collapse":      {"abcd", []chord{{shift, input.KeyHome}, {right}}, "abcd|"},
		"words":         {"one two, three", []chord{{alt, left}, {alt, input.KeyBackspace}}, "one |three"},
		"delete":        {"abc", []chord{{input.KeyHome}, {input.KeyDelete}}, "|bc"},
		"select all":    {"abc", []chord{{input.KeyControlLeft, input.KeyMetaLeft, input.KeyA}}, "|"},
		"right to left": {"אבג", []chord{{right}}, "אב|ג"},
		"unclean":       {"a\r\nb\x00\xff", nil, "a b\ufffd|"},
	} {
		g, field := editing(t, c.text, ui.FieldOptions{})
		for _, keys := range c.chords {
			g.TapKey(keys...)
		}
		g.Type("|")
		want(t, name, field.Text(), c.want)
	}
}

func TestThePointerPlacesTheCaretAndSelects(t *testing.T) {
	for _, password := range []bool{false, true} {
		g, field := editing(t, "héllo", ui.FieldOptions{Password: password})
		shown := shownBy(field)
		from, to := 1, 4
		if password {
			want(t, "shown", shown.Text(), "•••••")
			from, to = 3, 9
		}
		g.Drag(shown.ConvertToWorldSpace(shown.Caret(to).Center()), shown.ConvertToWorldSpace(shown.Caret(from).Center()), 0.1)
		g.Type("-")
		want(t, "text", field.Text(), "h-lo")
	}
}

func TestAFieldHasTheKeysOnlyWhileEditing(t *testing.T) {
	var heard []string
	field := at(400, 240, ui.NewTextField(ui.FieldOptions{
		OnChange: func(text string) { heard = append(heard, text) },
		OnSubmit: func(text string) { heard = append(heard, text+"!") },
	}))
	slider := at(400, 100, ui.NewSlider(ui.Range{}, nil))
	g := show(t, field, slider)
	walk := g.Director().Input().Control("walk").Bind(input.FromKey(input.KeyW))
	for _, end := range []func(){
		func() { g.TapKey(input.KeyEnter) },
		func() { g.TapKey(input.KeyEscape) },
		func() { g.Tap(geom.V(5, 5)) },
		func() { g.Click(center(slider)) },
	} {
		g.Tap(bounds(field).At(0.9, 0.5))
		g.PressKey(input.KeyW)
		want(t, "walks while editing", walk.Pressed(), false)
		g.Type("w")
		g.ReleaseKey(input.KeyW)
		end()
		g.Type("x")
		want(t, "still editing or focused", field.Editing() || field.Focused(), false)
	}
	want(t, "heard", fmt.Sprint(heard), "[w w! ww www wwww]")
}

func TestTheCaretStaysInSightOfALongText(t *testing.T) {
	g, field := editing(t, strings.Repeat("long ", 1<<18), ui.FieldOptions{})
	want(t, "bytes", len(field.Text()), 16<<10)
	for _, key := range []input.Key{input.KeyHome, input.KeyEnd} {
		g.TapKey(key)
		caret, _ := field.Selection()
		shown := shownBy(field)
		want(t, "caret in sight", bounds(field).Contains(shown.ConvertToWorldSpace(shown.Caret(caret).Center())), true)
	}
}

func TestBackspaceShrinksOnlyTheComposition(t *testing.T) {
	backspace := func(pressed bool) input.Event {
		return input.Event{Kind: input.KindKey, Key: input.KeyEvent{Key: input.KeyBackspace, Pressed: pressed}}
	}
	for _, keyFirst := range []bool{false, true} {
		g, field := editing(t, "你好", ui.FieldOptions{})
		g.Compose("shi")
		for _, left := range []string{"sh", "s", ""} {
			events := []input.Event{{Kind: input.KindComposition, Composition: input.Composition{Text: left}}, backspace(true)}
			if keyFirst {
				slices.Reverse(events)
			}
			g.Send(events...)
			g.Send(backspace(false))
			want(t, "text", field.Text(), "你好")
			want(t, "composition", field.Composition(), left)
			want(t, "shown", shownBy(field).Text(), "你好"+left)
		}
		g.TapKey(input.KeyBackspace)
		want(t, "text once nothing is composed", field.Text(), "你")
	}
}

func TestACompositionIsCommittedOrKept(t *testing.T) {
	g, field := editing(t, "abe", ui.FieldOptions{MaxLength: 6})
	g.Send(input.Event{Kind: input.KindComposition, Composition: input.Composition{Before: 1}})
	g.Type("é")
	g.Compose("shijie")
	g.Type("世界")
	want(t, "text", field.Text(), "abé世界")
	g.Compose("ni")
	g.Tap(geom.V(5, 5))
	want(t, "text after leaving", field.Text(), "abé世界n")
	g.Compose("x")
	want(t, "composition after leaving", field.Composition(), "")
}

func TestAHiddenFieldStopsEditingUntilItIsShown(t *testing.T) {
	field := ui.NewTextField(ui.FieldOptions{})
	chat := ui.NewColumn(ui.Layout{}, field)
	g := show(t, chat)
	field.Focus()
	chat.SetVisible(false)
	g.Tick()
	g.Compose("ni")
	want(t, "editing while hidden", field.Editing() || field.Composition() != "", false)
	chat.SetVisible(true)
	g.Type("hi")
	want(t, "text", field.Text(), "hi")
}
