package cjk_test

import (
	"fmt"

	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/label/cjk"
)

func Example() {
	font := label.DefaultFont().WithFallback(cjk.Simplified())
	greeting := label.New("你好，世界。", label.Style{Font: font, Width: 80})
	fmt.Println(greeting.Lines(), cjk.Font().Has('あ'), cjk.Traditional().Has('한'))
	// Output: [你好， 世界。] true true
}
