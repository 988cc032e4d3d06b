package windowtest

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gocos/gocos/internal/testenv"
)

const (
	gameVariable = "GOCOS_WINDOWTEST_GAME"
	patience     = time.Minute
)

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

// session is a running game, which prints what it sees.
type session struct {
	t      *testing.T
	env    []string
	lines  <-chan string
	window string
}

func launch(t *testing.T, game string, env ...string) *session {
	t.Helper()
	s := &session{t: t, env: append(os.Environ(), env...)}
	s.start(testenv.Program(t, "Xvfb"), "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp", "-noreset", "-r")
	s.env = append(s.env, "DISPLAY=:"+s.next(), gameVariable+"="+game)
	s.start(os.Args[0])
	return s
}

// play launches a game, and gives its window the focus once it is ready.
func play(t *testing.T, game string, env ...string) *session {
	t.Helper()
	testenv.Program(t, "xdotool")
	s := launch(t, game, env...)
	s.expect("ready")
	s.window = s.xdo("search --onlyvisible --name Gocos")
	s.xdo("windowfocus --sync " + s.window)
	return s
}

// start runs a program until the test ends, and reads its lines from now on.
func (s *session) start(program string, args ...string) {
	s.t.Helper()
	cmd := exec.CommandContext(s.t.Context(), program, args...)
	cmd.Env, cmd.WaitDelay = s.env, 5*time.Second
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _ = cmd.Wait() }) // it reports the signal
	s.lines = linesOf(out)
}

func linesOf(r io.Reader) <-chan string {
	lines := make(chan string, 1024)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(r); scanner.Scan(); {
			lines <- scanner.Text()
		}
	}()
	return lines
}

func (s *session) next() string {
	s.t.Helper()
	select {
	case line, ok := <-s.lines:
		if !ok {
			s.t.Fatal("the program has ended")
		}
		return line
	case <-time.After(patience):
		s.t.Fatal("the program says nothing more")
		return ""
	}
}

// expect fails the test unless these are the next lines.
func (s *session) expect(lines ...string) {
	s.t.Helper()
	for _, want := range lines {
		if got := s.next(); got != want {
			s.t.Fatalf("the game saw %q, want %q", got, want)
		}
	}
}

func (s *session) xdo(command string) string {
	s.t.Helper()
	cmd := exec.CommandContext(s.t.Context(), "xdotool", strings.Fields(command)...)
	cmd.Env = s.env
	out, err := cmd.Output()
	if err != nil {
		s.t.Fatalf("xdotool %s: %v", command, err)
	}
	return strings.TrimSpace(string(out))
}

// at moves the mouse to a pixel of the window, and goes on with a command.
func (s *session) at(x, y int, command string) {
	s.t.Helper()
	s.xdo(fmt.Sprintf("mousemove --window %s %d %d %s", s.window, x, y, command))
}
