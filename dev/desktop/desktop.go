// Package desktop gives a test a private X server, to run a real program on and use it as
// a player would.
package desktop

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jezek/xgb"

	"github.com/gocos/gocos/internal/testkit/testenv"
)

// Patience is how long a test waits for anything, on a machine that may be very busy.
const Patience = 2 * time.Minute

// Desktop is a screen that lasts as long as its test.
type Desktop struct {
	tb      testing.TB
	dir     string
	display string
	managed bool
	conn    *xgb.Conn // nil until it is needed
}

// New starts a desktop with a window manager, whose display has a scale such as 1.25.
func New(tb testing.TB, scale float64) *Desktop {
	tb.Helper()
	d := serve(tb)
	d.manage(scale)
	return d
}

func (d *Desktop) manage(scale float64) {
	d.tb.Helper()
	testenv.Program(d.tb, "openbox")
	testenv.Program(d.tb, "xprop")
	d.managed = true
	d.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", fmt.Sprintf("Xft.dpi:\t%v\n", 96*scale))
	manager := exec.Command("openbox", "--sm-disable", "--startup", "echo ready")
	manager.Env = []string{d.display, "HOME=" + d.dir, "PATH=" + os.Getenv("PATH")}
	d.launch(manager).Await("ready")
}

// Env returns the setting that puts a program on the desktop.
func (d *Desktop) Env() string { return d.display }

// Do runs xdotool on the desktop.
func (d *Desktop) Do(args ...string) { d.run("xdotool", args...) }

// NewBare starts a desktop on which the test alone moves the focus and presses keys: it has
// no window manager, and held keys do not repeat.
func NewBare(tb testing.TB) *Desktop {
	tb.Helper()
	return serve(tb, "-r")
}

func serve(tb testing.TB, flags ...string) *Desktop {
	tb.Helper()
	testenv.Program(tb, "Xvfb")
	testenv.Program(tb, "xdotool")
	d := &Desktop{tb: tb, dir: tb.TempDir()}
	flags = append(flags, "-displayfd", "1", "-screen", "0", "1600x1000x24", "-fbdir", d.dir, "-nolisten", "tcp", "-noreset")
	d.display = "DISPLAY=:" + d.launch(exec.Command("Xvfb", flags...)).Line()
	return d
}

// Build compiles the main package in a folder, and returns the program's path.
func Build(tb testing.TB, dir string, tags ...string) string {
	tb.Helper()
	program := filepath.Join(tb.TempDir(), "game")
	build := exec.Command("go", "build", "-tags", strings.Join(tags, ","), "-o", program, ".")
	build.Dir = dir
	if out, err := build.CombinedOutput(); err != nil {
		tb.Fatalf("go build in %s: %v\n%s", dir, err, out)
	}
	return program
}

// Until fails the test unless a condition comes true in good time.
func Until(tb testing.TB, what string, condition func() bool) {
	tb.Helper()
	for deadline := time.Now().Add(Patience); !condition(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			tb.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (d *Desktop) output(program string, args ...string) (string, error) {
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), d.display)
	out, err := command.CombinedOutput()
	return strings.TrimSpace(string(out)), err
}

func (d *Desktop) run(program string, args ...string) string {
	d.tb.Helper()
	out, err := d.output(program, args...)
	if err != nil {
		d.tb.Fatalf("%s %v: %v\n%s", program, args, err, out)
	}
	return out
}

// Screenshot reads the frame buffer, which the server keeps as an XWD file.
func (d *Desktop) Screenshot(area image.Rectangle) *image.RGBA {
	d.tb.Helper()
	data, err := os.ReadFile(filepath.Join(d.dir, "Xvfb_screen0"))
	if err != nil {
		d.tb.Fatal(err)
	}
	field := func(i int) int { return int(binary.BigEndian.Uint32(data[4*i:])) }
	const headerSize, width, height, stride, paletteSize, paletteEntryBytes = 0, 4, 5, 12, 19, 12
	pixels := data[field(headerSize)+paletteEntryBytes*field(paletteSize):]
	picture := image.NewRGBA(image.Rectangle{Max: area.Size()})
	seen := area.Intersect(image.Rect(0, 0, field(width), field(height)))
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			bgr := pixels[y*field(stride)+4*x:]
			picture.SetRGBA(x-area.Min.X, y-area.Min.Y, color.RGBA{bgr[2], bgr[1], bgr[0], 0xff})
		}
	}
	return picture
}
