package windowtest

import (
	"os/exec"
	"testing"

	"github.com/gocos/gocos/dev/desktop"
)

// A tick keeps no order among its keys, so each step waits for the one before to be seen.
// Each text ends without Shift, so that its release has been seen too.
func TestSettingsByRealTyping(t *testing.T) {
	w := desktop.New(t, 1).Open(exec.Command(desktop.Build(t, "testdata/watch")))
	w.Await("volume 70")
	for _, step := range [][2]string{
		{"key Left", "volume 65"},
		{"key Up", "checked true"},
		{"key Up", `password ""`},
		{"type p$$4", `password "p$$4"`},
		{"key Up", `name ""`},
		{"type Adam", `name "Adam"`},
		{"key BackSpace", `name "Ada"`},
		{"key Tab", `password "p$$4"`},
		{"key Tab", "checked true"},
		{"key Tab", "volume 65"},
		{"key Tab", "checked false"},
		{"key space", "checked true"},
		{"key Down", "quality 1"},
		{"key Right", "quality 2"},
		{"key Tab", "Save"},
		{"key Return", `dialog ["Saved" "Ada plays on Easy, with music at 65% and high quality." "OK"]`},
		{"key Escape", "Save"},
	} {
		w.Do("%s", step[0])
		w.Await(step[1])
	}
}
