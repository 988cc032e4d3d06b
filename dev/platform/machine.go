package platform

import (
	_ "embed"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// Machine stands for a computer of some target, on which a user has run nothing yet. It lasts as
// long as its test, and keeps what its programs save.
type Machine struct {
	tb     testing.TB
	runner []string // the words that go before a program's name
	env    []string
}

//go:embed page.js
var pageStandIns []byte

// NewMachine returns a machine with no display, unless the settings for its environment name one.
func (t Target) NewMachine(tb testing.TB, env ...string) *Machine {
	tb.Helper()
	home := tb.TempDir()
	m := &Machine{tb: tb}
	m.env = append([]string{"HOME=" + home, "XDG_CONFIG_HOME=" + home, "PATH=/usr/bin:/bin", "LANG=C.UTF-8"}, env...)
	switch t {
	case ARM64:
		m.runner = []string{"qemu-aarch64", "-L", installed(tb, "arm64")}
	case Windows:
		m.startWine(home)
	case Wasm:
		standIns := filepath.Join(home, "page.js")
		must(tb, os.WriteFile(standIns, pageStandIns, 0o666))
		m.runner = []string{"node", "--stack-size=8192", "--require", standIns, filepath.Join(goRoot(tb), "lib", "wasm", "wasm_exec_node.js")}
	}
	return m
}

// Command returns the command that runs a program of the machine's target. It is killed when the
// test ends. Under Wine, a path of this machine names the same file.
func (m *Machine) Command(program string, args ...string) *exec.Cmd {
	words := slices.Concat(m.runner, []string{program}, args)
	command := exec.CommandContext(m.tb.Context(), words[0], words[1:]...)
	command.Env = slices.Clone(m.env)
	command.WaitDelay = 10 * time.Second
	return command
}
