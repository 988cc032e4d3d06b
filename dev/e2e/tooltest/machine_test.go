//go:build linux

package tooltest_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gocos/gocos/internal/testkit/testenv"
	"github.com/gocos/gocos/internal/tool/project"
)

// machine is a user's environment. It shares the build cache, and has no network.
type machine struct {
	t    *testing.T
	home string
	env  []string
}

// newMachine sets -trimpath, with which the build cache serves a module in any folder.
func newMachine(t *testing.T) *machine {
	goEnv, err := project.Go(t.Context(), "", nil, "env", "GOENV")
	if err != nil {
		t.Fatal(err)
	}
	home := t.TempDir()
	// Or go would leave a process behind, writing in the folder as it is removed.
	writeFile(t, []byte("off"), home, "config", "go", "telemetry", "mode")
	return &machine{t, home, []string{
		"GOFLAGS=-trimpath -buildvcs=false -modcacherw", "CGO_ENABLED=0", "GOWORK=off", "GOTOOLCHAIN=local", "GOPROXY=off",
		"GOBIN=" + home, "XDG_CONFIG_HOME=" + filepath.Join(home, "config"), "GOENV=" + goEnv,
		"GIT_ALLOW_PROTOCOL=file", "GIT_CONFIG_GLOBAL=" + os.DevNull,
	}}
}

func (m *machine) tool() string { return filepath.Join(m.home, "cocos") }

func (m *machine) with(env ...string) *machine {
	return &machine{m.t, m.home, slices.Concat(m.env, env)}
}

func (m *machine) command(dir, program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Dir = dir
	command.Env = append(command.Environ(), m.env...)
	return command
}

func (m *machine) run(dir, program string, args ...string) string {
	m.t.Helper()
	out, err := m.command(dir, program, args...).CombinedOutput()
	if err != nil {
		m.t.Fatalf("%s %q: %v\n%s", program, args, err, out)
	}
	return strings.TrimSpace(string(out))
}

// newGame installs the tool from the checkout, and returns the folder of a new game.
func (m *machine) newGame(title string) string {
	m.t.Helper()
	m.run(testenv.Root(m.t), "go", "install", "./cmd/cocos")
	m.run(m.home, m.tool(), "new", title, "--engine", testenv.Root(m.t))
	return filepath.Join(m.home, title)
}

// process is a program that runs until it is stopped, or the test ends.
type process struct {
	t       *testing.T
	command *exec.Cmd
	ended   chan struct{}
	err     error

	mu     sync.Mutex
	unread bytes.Buffer
}

func (m *machine) start(dir, program string, args ...string) *process {
	m.t.Helper()
	p := &process{t: m.t, command: m.command(dir, program, args...), ended: make(chan struct{})}
	p.command.Stdout, p.command.Stderr = p, p
	if err := p.command.Start(); err != nil {
		m.t.Fatal(err)
	}
	go func() {
		defer close(p.ended)
		p.err = p.command.Wait()
	}()
	m.t.Cleanup(func() { _ = p.stop() })
	return p
}

func (p *process) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.unread.Write(data)
}

// stop presses Ctrl+C.
func (p *process) stop() error {
	_ = p.command.Process.Signal(os.Interrupt) // it may have ended
	<-p.ended
	return p.err
}

// until waits for check to return nil while the process runs.
func (p *process) until(check func() error) {
	p.t.Helper()
	deadline := time.After(10 * time.Minute) // with a cold build cache on a busy machine
	for check() != nil {
		select {
		case <-time.After(50 * time.Millisecond):
			continue
		case <-deadline:
		case <-p.ended:
		}
		if err := check(); err != nil {
			p.t.Fatalf("%v; the program ended with %v, and printed:\n%s", err, p.stop(), &p.unread)
		}
		return
	}
}

// read waits for a line that holds some text, and returns what follows it there.
func (p *process) read(text string) (rest string) {
	p.t.Helper()
	p.until(func() error {
		p.mu.Lock()
		defer p.mu.Unlock()
		_, after, found := strings.Cut(p.unread.String(), text)
		line, later, whole := strings.Cut(after, "\n")
		if !found || !whole {
			return fmt.Errorf("no line with %q", text)
		}
		rest = line
		p.unread.Next(p.unread.Len() - len(later))
		return nil
	})
	return rest
}

func readFile(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func writeFile(t *testing.T, data []byte, path ...string) {
	t.Helper()
	if err := project.WriteFile(filepath.Join(path...), data); err != nil {
		t.Fatal(err)
	}
}
