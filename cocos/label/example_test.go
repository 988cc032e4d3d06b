package label_test

import (
	"fmt"

	"github.com/gocos/gocos/cocos/label"
)

func ExampleNew() {
	score := label.New("Score: 0", label.Style{Size: 32, Outline: label.Outline{Width: 2}})
	score.SetText("Score: 100")
	fmt.Printf("%s is %.0f points high\n", score.Text(), score.ContentSize().H)
	// Output: Score: 100 is 37 points high
}
