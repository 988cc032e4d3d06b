package storage_test

import (
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/gocos/gocos/cocos/storage"
)

// A limit on the size of files fails a write part of the way through, as a full disk does.
func TestAFullDiskIsAnErrorAndLeavesNoLitter(t *testing.T) {
	// The limit holds for a whole process, so the test runs in one of its own.
	const variable = "GOCOS_TEST_FULL_DISK"
	if os.Getenv(variable) == "" {
		alone := exec.Command(os.Args[0], "-test.run", t.Name(), "-test.v")
		alone.Env = append(os.Environ(), variable+"=1")
		if out, err := alone.CombinedOutput(); err != nil || !strings.Contains(string(out), "--- PASS") {
			t.Errorf("%v\n%s", err, out)
		}
		return
	}
	disk := storage.Dir(t.TempDir())
	s := open(disk)
	save(t, s, "level", 1)
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: 1 << 20}))
	check(t, storage.Set(s, "level", 2))
	check(t, storage.Set(s, "world", strings.Repeat("x", 1<<20)))
	if err := s.Flush(); !errors.Is(err, syscall.EFBIG) {
		t.Errorf("Flush = %v, want EFBIG", err)
	}
	wantLevel(t, open(disk), 1)
	if got := filesUnder(t, string(disk)); !slices.Equal(got, []string{backupFile, mainFile}) {
		t.Errorf("files = %q, want the save and its backup", got)
	}
}
