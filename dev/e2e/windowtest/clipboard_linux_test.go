package windowtest

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/gocos/gocos/dev/desktop"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// on returns a command that runs on a desktop.
func on(t *testing.T, d *desktop.Desktop, program string, args ...string) *exec.Cmd {
	t.Helper()
	command := exec.Command(testenv.Program(t, program), args...)
	command.Env = append(os.Environ(), d.Env())
	return command
}

// chord holds Control over several ticks, as a hand does.
func chord(w *desktop.Window, key string) {
	w.Do("keydown ctrl sleep 0.15 key %s sleep 0.15 keyup ctrl", key)
}

func awaitText(w *desktop.Window, text string) {
	for w.Await("text") != strings.TrimSpace("text "+text) {
	}
}

func TestAFieldCopiesAndPastesWithXclip(t *testing.T) {
	d := desktop.New(t, 1)
	w := d.Open(exec.Command(desktop.Build(t, "testdata/form")))
	w.Await("ready")
	w.Click(160, 20)
	w.Await("editing true")
	// The second is large enough to be sent in parts.
	for text, pasted := range map[string]string{"山田\tNguyễn\n!": "山田 Nguyễn !", strings.Repeat("0123456789", 500_000): "012345678901"} {
		owner := on(t, d, "xclip", "-quiet", "-selection", "clipboard")
		owner.Stdin = strings.NewReader(text)
		if err := owner.Start(); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = owner.Process.Kill() })
		wantClipboard(t, d, text)
		chord(w, "v")
		awaitText(w, pasted)
		chord(w, "a")
		chord(w, "x")
		wantClipboard(t, d, pasted)
		_ = owner.Wait() // it ends on losing the clipboard
	}
	chord(w, "z")
	w.Await("text ")
}

func wantClipboard(t *testing.T, d *desktop.Desktop, text string) {
	t.Helper()
	desktop.Until(t, "the clipboard to hold the text", func() bool {
		got, _ := on(t, d, "xclip", "-o", "-selection", "clipboard").Output()
		return string(got) == text
	})
}

func TestKeysAreNamedAsAFrenchKeyboardHasThem(t *testing.T) {
	d := desktop.New(t, 1)
	d.Do("key", "shift") // xdotool's keyboard takes the layout only once it exists
	if out, err := on(t, d, "setxkbmap", "fr").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	w := d.Open(exec.Command(desktop.Build(t, "testdata/form")))
	w.Await("ready")
	w.Do("key a")
	if got := w.Await("key"); got != "key Q A" {
		t.Errorf("the key and its label are %q", got)
	}
	w.Click(160, 20)
	w.Await("editing true")
	w.Do("type one")
	awaitText(w, "one")
	chord(w, "a")
	w.Do("type x")
	awaitText(w, "x")
}
