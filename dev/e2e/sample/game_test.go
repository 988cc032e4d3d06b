package sample_test

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/dev/desktop"
	"github.com/gocos/gocos/internal/testkit/sampletest"
)

func recordsTheGamePlayedByRealKeys(t *testing.T, program string) {
	home := t.TempDir()
	recording := filepath.Join(home, "play.replay")
	sample := exec.Command(program, "-record", recording)
	sample.Env = []string{"XDG_CONFIG_HOME=" + home}
	w := desktop.New(t, 1).Open(sample)
	waitFor := func(what string, shows func(image.Image) bool) {
		desktop.Until(t, what, func() bool { return shows(w.Screenshot()) })
	}
	waitFor("the first level", func(screen image.Image) bool {
		w.Do("key Return")
		return sampletest.InLevel(screen)
	})
	w.Do("keydown Right")
	waitFor("the first step", sampletest.AtFirstStep)
	w.Do("keyup Right")
	w.Minimise()
	w.Do("sleep 2") // A game asks ten times a second whether it is hidden, and less often on a busy machine.
	w.Restore()
	waitFor("the pause menu", sampletest.Paused)
	w.Close()

	app := appAt(t, "game")
	if tree := cocostest.Replay(t, app, recording).Dump(); !strings.Contains(tree, `"3/22"`) || !strings.Contains(tree, "game/pause") {
		t.Errorf("the replay does not end paused with three pearls:\n%s", tree)
	}
	if out, err := exec.Command(program, "-replay", recording).CombinedOutput(); err != nil {
		t.Errorf("-replay: %v: %s", err, out)
	}
	if exec.Command(program, "-replay", os.DevNull).Run() == nil {
		t.Error("-replay took an empty file")
	}
}
