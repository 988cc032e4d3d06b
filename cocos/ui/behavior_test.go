package ui_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/ui"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestAPaintThatRepaintsIsToldSo(t *testing.T) {
	w := new(ui.Widget)
	want(t, "the font size before Init", w.Theme().FontSize, 20)
	w.Init(ui.Behavior{Paint: w.Repaint})
	testenv.Panics(t, w.Refit, "from an update")
}
