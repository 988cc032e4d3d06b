package input_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/input"
)

func TestTheLastMeansIsThatOfTheLatestPress(t *testing.T) {
	r := newRig(t)
	for i, step := range []struct {
		do   func()
		want input.Means
	}{
		{r.Tick, input.NoMeans},
		{func() { r.TapKey(input.KeyA) }, input.ByKey},
		{func() { r.Tap(offIt) }, input.ByTouch},
		{func() { r.MoveMouse(offIt) }, input.ByTouch},
		{func() { r.Click(offIt) }, input.ByMouse},
		{func() { r.TapPad(1, input.PadLeftStickUp) }, input.ByPad},
		{func() { r.PressDevice("wand", 0) }, input.ByDevice},
	} {
		step.do()
		if got := r.in.LastMeans(); got != step.want {
			t.Errorf("after step %d the last means is %v, want %v", i, got, step.want)
		}
	}
}

func TestASourceHasALabelAndAMeans(t *testing.T) {
	for _, test := range []struct {
		source input.Source
		label  string
		means  input.Means
	}{
		{input.Source{}, "", input.NoMeans},
		{input.FromKey(input.KeyArrowLeft), "Arrow Left", input.ByKey},
		{input.FromKey(input.KeyDigit7), "7", input.ByKey},
		{input.FromKey(input.KeyNumpad7), "Numpad 7", input.ByKey},
		{input.FromKey(input.KeyF12), "F12", input.ByKey},
		{input.FromMouse(input.MouseRight), "Right Click", input.ByMouse},
		{input.FromTouch(), "Touch", input.ByTouch},
		{input.FromPad(input.PadLeftShoulder), "Left Shoulder", input.ByPad},
		{input.FromDevice("myWand", 2), "myWand Button 2", input.ByDevice},
		{input.FromDevice("", 2), "Button 2", input.ByDevice},
	} {
		if label, means := test.source.Label(), test.source.Means(); label != test.label || means != test.means {
			t.Errorf("%v has the label %q and means %v, want %q and %v", test.source, label, means, test.label, test.means)
		}
	}
}
