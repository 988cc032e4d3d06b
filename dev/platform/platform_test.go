package platform_test

import (
	"testing"

	"github.com/gocos/gocos/dev/platform"
)

func TestAProgramsOutputAndStatusComeBackFromEachTarget(t *testing.T) {
	platform.Need(t)
	for _, target := range []platform.Target{platform.AMD64, platform.ARM64, platform.Windows, platform.Wasm} {
		t.Run(target.Name, func(t *testing.T) {
			program, machine := target.Build(t, "testdata/hello"), target.NewMachine(t)
			for word, status := range map[string]int{"pass": 0, "fail": 3} {
				command := machine.Command(program, word)
				out, err := command.CombinedOutput()
				if want := target.OS + " " + target.Arch + " " + word + "\n"; string(out) != want || command.ProcessState.ExitCode() != status {
					t.Errorf("it printed %q and ended with %v, want %q and status %d", out, err, want, status)
				}
			}
		})
	}
}
