package storage_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestAGameThatNeverSavesDoesNotLinkTheFormat(t *testing.T) {
	program, err := os.ReadFile(buildForTheWeb(t, "../../examples/hello"))
	check(t, err)
	for function, want := range map[string]bool{"storage.(*Store).Flush": true, "savefile.Decode": false, "savefile.Encode": false} {
		if bytes.Contains(program, []byte(function)) != want {
			t.Errorf("%s is linked: %v, want %v", function, !want, want)
		}
	}
}

func buildForTheWeb(t *testing.T, program string) (wasm string) {
	t.Helper()
	wasm = filepath.Join(t.TempDir(), "game.wasm")
	build := exec.Command(testenv.Program(t, "go"), "build", "-o", wasm, program)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return wasm
}
