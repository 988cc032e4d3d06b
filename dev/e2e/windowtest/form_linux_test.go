package windowtest

import (
	"os/exec"
	"testing"

	"github.com/gocos/gocos/dev/desktop"
)

// A tick keeps no order among its keys, so each step waits for the one before to be seen.
func TestASettingsPageTakesRealTyping(t *testing.T) {
	w := desktop.New(t, 1).Open(exec.Command(desktop.Build(t, "testdata/form")))
	w.Await("ready")
	w.Click(160, 20)
	w.Await("editing true")
	for _, step := range [][2]string{
		{"type Ada_Lovelace_I", "text Ada_Lovelace"},
		{"key BackSpace", "text Ada_Lovelac"},
		{"key ctrl+BackSpace", "text Ada_"},
		{"type L.", "text Ada_L."},
		{"key Tab", "editing true"},
		{"type p4$$", "text p4$$"},
		{"key Tab", "editing false"},
	} {
		w.Do("%s", step[0])
		for w.Await(step[1]) != step[1] {
		}
	}
	w.Click(310, 118)
	w.Await("volume 10") // Two clicks in one frame would count as one.
	w.Click(20, 163)
	w.Await("music true")
	w.Click(160, 215)
	if got, want := w.Await("saved"), `saved "Ada_L." "p4$$" 10 true`; got != want {
		t.Errorf("the page = %s, want %s", got, want)
	}
}
