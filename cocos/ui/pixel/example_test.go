package pixel_test

import (
	"fmt"

	"github.com/gocos/gocos/cocos/ui"
	"github.com/gocos/gocos/cocos/ui/pixel"
)

func Example() {
	button := ui.NewButton("Start", nil)
	button.SetTheme(pixel.Theme()) // or ui.SetTheme, for the whole game
	fmt.Println(button.ContentSize().W, button.ContentSize().H)
	// Output: 38 15
}
