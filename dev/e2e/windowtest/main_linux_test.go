package windowtest

import (
	"fmt"
	"os"
	"os/exec"
	"testing"

	"github.com/gocos/gocos/dev/desktop"
)

const gameVariable = "GOCOS_WINDOWTEST_GAME"

// TestMain makes the test binary a game when it is started as one, since a process can
// open a window only once.
func TestMain(m *testing.M) {
	game, ok := map[string]func() error{
		"devices": playDevices, "halves": playHalves, "host": playHost,
	}[os.Getenv(gameVariable)]
	if !ok {
		os.Exit(m.Run())
	}
	if err := game(); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

// asGame returns the command that runs a game, which prints what it sees.
func asGame(game string, env ...string) *exec.Cmd {
	command := exec.Command(os.Args[0])
	command.Env = append([]string{gameVariable + "=" + game}, env...)
	return command
}

// play starts a game, and gives its window the focus once it is ready.
func play(t *testing.T, game string, env ...string) *desktop.Window {
	t.Helper()
	w := desktop.NewBare(t).Open(asGame(game, env...))
	w.Expect("ready")
	w.Do("windowfocus --sync WINDOW")
	return w
}
