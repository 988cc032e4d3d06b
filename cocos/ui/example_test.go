package ui_test

import (
	"fmt"
	"log"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

func ExampleNewColumn() {
	volume := ui.NewSlider(ui.Range{Max: 100, Step: 5}, func(value float64) { fmt.Println("volume", value) })
	page := ui.NewColumn(ui.Layout{Gap: geom.V(0, 12), Padding: geom.EvenInsets(20), Align: ui.Stretch, Panel: true},
		ui.NewTextField(ui.FieldOptions{Placeholder: "Name", MaxLength: 12}),
		volume,
		ui.NewCheckbox("Full screen", func(on bool) { fmt.Println("full screen", on) }),
		ui.NewButton("Done", func() { fmt.Println("done") }),
	)
	ui.Pin(page, ui.Pinning{}) // in the middle of the screen
	volume.Focus()             // the arrows and the pad now work the page

	node.NewScene().AddChild(page)
	fmt.Println(page.ContentSize())
	// Output: {260 234}
}

func ExampleNewMenu() {
	menu := ui.NewMenu(
		ui.NewLabelButton("Play", func() { fmt.Println("play") }),
		ui.NewToggle([]string{"Easy", "Hard"}, func(index int) { fmt.Println("difficulty", index) }),
	)
	menu.AlignVertically(16)
	menu.SetPosition(geom.V(400, 240))
	menu.Focus()

	scene := node.NewScene()
	scene.AddChild(menu)
	playWithKeys(scene, input.KeyArrowDown, input.KeyEnter, input.KeyArrowUp, input.KeyEnter)
	// Output:
	// difficulty 1
	// play
}

func ExampleNewMessage() {
	scene := node.NewScene()
	ui.NewMessage("Quit?", "Your progress is saved.",
		ui.Choice{Text: "Quit", Do: func() { fmt.Println("goodbye") }},
		ui.Choice{Text: "Stay"},
	).Show(scene)

	playWithKeys(scene, input.KeyEnter)
	// Output: goodbye
}

func ExampleNewList() {
	list := ui.NewList(geom.Size{W: 300, H: 400}, ui.Rows[*label.Label]{
		Count:    100_000, // only the rows in sight are nodes
		New:      func() *label.Label { return label.New("", label.Style{}) },
		Bind:     func(row *label.Label, i int) { row.SetText(fmt.Sprint("Level ", i+1)) },
		OnSelect: func(i int) { fmt.Println("chose level", i+1) },
	})
	ui.Pin(list, ui.Pinning{})
	list.SetSelected(41)
	list.Focus()

	scene := node.NewScene()
	scene.AddChild(list)
	playWithKeys(scene, input.KeyArrowDown, input.KeyEnter)
	// Output: chose level 43
}

func ExamplePin() {
	pause := ui.NewButton("Pause", nil)
	ui.Pin(pause, ui.Pinning{To: ui.Top | ui.Right, Margin: geom.EvenInsets(10)})

	scene := node.NewScene()
	scene.HUD().AddChild(pause)
	playWithKeys(scene)
	fmt.Println(pause.BoundingBox().Max())
	// Output: {790 470}
}

// playWithKeys runs a scene with no window, and taps some keys as a player would.
func playWithKeys(scene *node.Scene, keys ...input.Key) {
	d, err := cocos.NewHeadlessDirector(cocos.App{DesignSize: geom.Size{W: 800, H: 480}, OnLaunch: func(d *cocos.Director) error {
		d.RunWithScene(scene)
		return nil
	}})
	if err == nil {
		err = d.Update() // launches it
	}
	for i := 0; i < len(keys) && err == nil; i++ {
		d.Input().Send(input.Event{Kind: input.KindKey, Key: input.KeyEvent{Key: keys[i], Pressed: true}})
		d.Input().Send(input.Event{Kind: input.KindKey, Key: input.KeyEvent{Key: keys[i]}})
		err = d.Update()
	}
	if err != nil {
		log.Fatal(err)
	}
	d.Close()
}
