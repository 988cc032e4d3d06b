package platformtest

import (
	"image"
	"path/filepath"
	"testing"

	"github.com/gocos/gocos/dev/browsers"
	"github.com/gocos/gocos/dev/desktop"
	"github.com/gocos/gocos/dev/platform"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// host is a platform with a screen, which lasts as long as its test.
type host interface {
	target() platform.Target
	// run runs a program in a folder to its end, and returns what it printed.
	run(program, dir string, args ...string) (output string, err error)
	// install builds the game in a folder of the checkout, and returns what launches it.
	// The size is for a page, as a game chooses that of its own window.
	install(folder string, size image.Point) (launch func() window)
}

// window is a running game.
type window interface {
	// Await skips the lines that the game prints until one starts with a prefix, and returns that.
	Await(prefix string) string
	Click(x, y int)
	Do(format string, args ...any) string
	Screenshot() *image.RGBA
	Close()
}

func onEachHost(t *testing.T, test func(*testing.T, host)) {
	for _, target := range []platform.Target{platform.Windows, platform.ARM64} {
		t.Run(target.Name, func(t *testing.T) { test(t, newComputer(t, target)) })
	}
	inEachBrowser(t, func(t *testing.T, b *browsers.Browser) { test(t, web{t, desktop.New(t, 1), b}) })
}

func inEachBrowser(t *testing.T, test func(*testing.T, *browsers.Browser)) {
	t.Run("firefox", func(t *testing.T) { test(t, browsers.Firefox(t)) })
	t.Run("webkit", func(t *testing.T) { test(t, browsers.WebKit(t)) })
}

// source returns a folder of the checkout.
func source(t *testing.T, folder string) string {
	return filepath.Join(testenv.Root(t), folder)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// computer is the host of a platform whose games are programs.
type computer struct {
	t       *testing.T
	kind    platform.Target
	screen  *desktop.Desktop
	machine *platform.Machine
}

func newComputer(t *testing.T, target platform.Target) computer {
	screen := desktop.New(t, 1)
	return computer{t, target, screen, target.NewMachine(t, screen.Env())}
}

func (c computer) target() platform.Target { return c.kind }

func (c computer) run(program, dir string, args ...string) (string, error) {
	command := c.machine.Command(program, args...)
	command.Dir = dir
	out, err := command.CombinedOutput()
	return string(out), err
}

func (c computer) install(folder string, _ image.Point) func() window {
	var flags []string
	if c.kind == platform.Windows {
		flags = []string{"-ldflags=-s -w -H=windowsgui"} // a game that ships has no console
	}
	program := c.kind.Build(c.t, source(c.t, folder), flags...)
	return func() window { return c.screen.Open(c.machine.Command(program)) }
}
