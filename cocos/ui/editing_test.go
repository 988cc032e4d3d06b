package ui_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/ui"
)

type typist struct {
	*cocostest.Game
	field *ui.TextField
}

func edit(t *testing.T, options ui.FieldOptions) typist {
	field := at(400, 240, ui.NewTextField(options))
	g := show(t, field)
	field.Focus()
	return typist{g, field}
}

// typeSlowly types a character in each tick, as a person does.
func (p typist) typeSlowly(text string) {
	for _, r := range text {
		p.Type(string(r))
	}
}

func (p typist) shortcut(keys ...input.Key) {
	modifier := input.KeyControlLeft
	if !input.ModControl.Shortcut() {
		modifier = input.KeyMetaLeft
	}
	p.TapKey(append([]input.Key{modifier}, keys...)...)
	p.Tick()
}

func (p typist) selected() string {
	from, to := p.field.Selection()
	return p.field.Text()[from:to]
}

func TestUndoGoesByWordsErasuresAndPastes(t *testing.T) {
	last := ""
	p := edit(t, ui.FieldOptions{OnChange: func(text string) { last = text }})
	p.typeSlowly("one two")
	p.shortcut(input.KeyA)
	p.shortcut(input.KeyC)
	p.TapKey(input.KeyEnd)
	p.shortcut(input.KeyV)
	p.typeSlowly("!")
	p.TapKey(input.KeyBackspace)
	p.TapKey(input.KeyBackspace)
	versions := []string{"one twoone tw", "one twoone two!", "one twoone two", "one two", "one ", "", ""}
	for i, text := range versions {
		want(t, "the text", [2]string{p.field.Text(), last}, [2]string{text, text})
		if i < len(versions)-1 {
			p.shortcut(input.KeyZ)
		}
	}
	p.shortcut(input.KeyY)
	p.shortcut(input.KeyShiftLeft, input.KeyZ)
	want(t, "redone", p.field.Text(), "one two")
	p.typeSlowly("x")
	p.shortcut(input.KeyY)
	want(t, "redone after an edit", p.field.Text(), "one twox")
}

func TestCutAndPasteKeepToTheLimitAndSpareAPassword(t *testing.T) {
	p := edit(t, ui.FieldOptions{Lines: 3})
	p.field.SetText("ab\r\n👩‍🚀cd")
	p.shortcut(input.KeyA)
	p.shortcut(input.KeyX)
	want(t, "after cutting", p.field.Text(), "")
	p.shortcut(input.KeyV)
	want(t, "pasted", p.field.Text(), "ab\n👩‍🚀cd")

	p.field.SetOptions(ui.FieldOptions{Password: true})
	p.shortcut(input.KeyA)
	p.shortcut(input.KeyX)
	want(t, "a password after cutting", p.field.Text(), "ab 👩‍🚀cd")
	p.field.SetText("")
	p.field.SetOptions(ui.FieldOptions{MaxLength: 4})
	p.shortcut(input.KeyV)
	want(t, "pasted into a short field", p.field.Text(), "ab 👩‍🚀")
}

func TestADoubleClickSelectsAWord(t *testing.T) {
	p := edit(t, ui.FieldOptions{})
	p.field.SetText("first wwwwww end")
	p.Click(bounds(p.field).At(0.45, 0.5))
	p.Click(bounds(p.field).At(0.45, 0.5))
	want(t, "the selection", p.selected(), "wwwwww")
	p.Advance(0.5)
	p.Click(bounds(p.field).At(0.45, 0.5))
	want(t, "after a single click", p.selected(), "")
}

func TestAFieldOfSeveralLines(t *testing.T) {
	submitted := ""
	p := edit(t, ui.FieldOptions{Lines: 2, OnSubmit: func(text string) { submitted = text }})
	below := at(400, 100, newCounter())
	p.Director().RunningScene().AddChild(below)
	for _, line := range []string{"0000", "1", ""} {
		p.Type(line)
		p.TapKey(input.KeyEnter)
	}
	p.Type("333")
	for range 3 {
		p.TapKey(input.KeyArrowUp)
	}
	p.Type("^")
	p.TapKey(input.KeyArrowDown)
	p.TapKey(input.KeyHome)
	p.TapKey(input.KeyShiftLeft, input.KeyEnd)
	want(t, "the second line", p.selected(), "1")
	p.shortcut(input.KeyEnd)
	p.Click(bounds(p.field).At(0.9, 0.7))
	p.Type("2")
	p.shortcut(input.KeyEnter)
	want(t, "submitted", submitted, "000^0\n1\n2\n333")
	p.TapKey(input.KeyEnter)
	p.TapKey(input.KeyArrowDown)
	p.TapKey(input.KeyArrowDown)
	want(t, "the focus leaves by the last line", below.Focused(), true)
}

func TestMaxLengthHoldsWhileComposing(t *testing.T) {
	p := edit(t, ui.FieldOptions{MaxLength: 4})
	p.Type("ab")
	p.Compose("にほんご")
	want(t, "the composition", p.field.Composition(), "にほ")
	p.field.Blur()
	want(t, "the text", p.field.Text(), "abにほ")
}

func TestALongPasteIsNotAChangeForEachCharacter(t *testing.T) {
	var p typist
	changes := 0
	p = edit(t, ui.FieldOptions{OnChange: func(text string) {
		changes++
		p.field.SetText(strings.ToUpper(text))
	}})
	p.typeSlowly("ab ")
	p.Type(strings.Repeat("x", 1000))
	want(t, "the changes and the text", fmt.Sprint(changes, p.field.Text()), "5AB "+strings.Repeat("X", 1000))
	p.shortcut(input.KeyZ)
	want(t, "undone", p.field.Text(), "AB ")
}
