package label_test

import (
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/label"
)

func BenchmarkSetText(b *testing.B) {
	for name, text := range map[string]string{"score": "Score: 1234", "megabyte": strings.Repeat("some words ", 1<<20/11)} {
		b.Run(name, func(b *testing.B) {
			texts := [2]string{text + "0", text + "1"}
			l := label.New("", label.Style{Width: 400})
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				l.SetText(texts[i%2])
			}
		})
	}
}
