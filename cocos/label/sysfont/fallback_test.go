package sysfont_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/label/sysfont"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestFallbackHasWhatTheSystemHas(t *testing.T) {
	for _, family := range []string{"DejaVu Sans", "VL Gothic"} {
		if _, err := sysfont.Load(family); err != nil {
			testenv.Missing(t, "the font "+family)
		}
	}
	font := label.DefaultFont().WithFallback(sysfont.Fallback())
	for _, r := range "山田ễ" {
		if label.DefaultFont().Has(r) || !font.Has(r) {
			t.Errorf("%q: the built-in font has it: %v; with the system's: %v", r, label.DefaultFont().Has(r), font.Has(r))
		}
	}
}
