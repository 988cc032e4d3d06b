package windowtest

import (
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/gocos/gocos/dev/desktop"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// puppet is testdata/puppet, in a window under a window manager.
type puppet struct {
	*desktop.Window
	t        *testing.T
	screen   *desktop.Desktop
	commands io.Writer
	monitors string
	opening  []string // what it printed as it opened
}

// stage opens puppets that share a program and a folder of saves.
type stage struct{ program, home string }

func (s stage) open(t *testing.T, screen *desktop.Desktop, env ...string) puppet {
	t.Helper()
	command := exec.Command(s.program)
	command.Env = append([]string{"XDG_CONFIG_HOME=" + s.home}, env...)
	commands, err := command.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	p := puppet{Window: screen.Open(command), t: t, screen: screen, commands: commands}
	p.monitors = p.Await("monitors")
	p.Await("running")
	// Ebitengine sets the size once more after the window shows, which is over by the second answer.
	p.opening = slices.Concat(p.tell("wait"), p.tell("wait"))
	return p
}

// tell gives a command, and returns what the puppet printed while it waited and worked.
func (p puppet) tell(command string) (printed []string) {
	p.t.Helper()
	if _, err := fmt.Fprintln(p.commands, command); err != nil {
		p.t.Fatal(err)
	}
	for line := p.Line(); line != "done "+command; line = p.Line() {
		printed = append(printed, line)
	}
	return printed
}

// ask gives a command, and returns the line that it printed.
func (p puppet) ask(command string) string {
	p.t.Helper()
	printed := p.tell(command)
	return printed[len(printed)-1]
}

func (p puppet) awaitBounds(x, y, width, height int) {
	p.t.Helper()
	want := image.Rect(x, y, x+width, y+height)
	got := p.Bounds()
	defer func() {
		if got != want {
			p.t.Logf("the window is at %v", got)
		}
	}()
	desktop.Until(p.t, fmt.Sprint("the window to be at ", want), func() bool {
		got = p.Bounds()
		return got == want
	})
}

// awaitTold waits for the game to know where its window is, on the monitor that starts at a corner.
func (p puppet) awaitTold(sizeAndMonitor string, corner image.Point) {
	p.t.Helper()
	for p.Await("window "+sizeAndMonitor) != fmt.Sprint("window ", sizeAndMonitor, " at ", p.Bounds().Min.Sub(corner)) {
		p.t.Log("the window is still on its way")
	}
}

func (p puppet) end() {
	p.t.Helper()
	p.tell("end")
	p.Await("ended")
	p.ExitCode()
}

func TestEachWindowCallUnderAWindowManager(t *testing.T) {
	if testenv.Race() {
		t.Skip("the program under test is not built for the race detector")
	}
	program := desktop.Build(t, "testdata/puppet")
	for name, check := range map[string]func(*testing.T, stage){
		"size and place": checkSizeAndPlace, "remembering": checkRemembering, "monitors": checkMonitors,
		"frames": checkFrames, "title and icon": checkTitleAndIcon, "cursor": checkCursor, "capture": checkCapture,
		"closing": checkClosing, "links": checkLinks, "drops": checkDrops, "replay": checkReplay,
	} {
		t.Run(name, func(t *testing.T) { check(t, stage{program, t.TempDir()}) })
	}
}

func checkSizeAndPlace(t *testing.T, s stage) {
	p := s.open(t, desktop.New(t, 2))
	if want := "{800 500} 2}]"; !strings.HasSuffix(p.monitors, want) {
		t.Errorf("%s, want one of %s", p.monitors, want)
	}
	p.tell("size 300 200")
	p.Await("window {300 200}")
	p.tell("move 50 60")
	p.Await("window {300 200} on 0 at (50,60)")
	p.awaitBounds(100, 120, 600, 400)

	p.Do("windowsize WINDOW 500 300") // as the player would
	p.Await("window {250 150}")
	p.tell("fullscreen on")
	p.Await("fullscreen true")
	p.awaitBounds(0, 0, 1600, 1000)
	p.tell("fullscreen off")
	p.Await("fullscreen false")
	p.awaitBounds(100, 120, 500, 300)
}

func checkRemembering(t *testing.T, s stage) {
	screen := desktop.New(t, 1)
	p := s.open(t, screen, "REMEMBER=1")
	p.Do("windowsize WINDOW 510 310 windowmove WINDOW 200 300")
	var left image.Rectangle
	desktop.Until(t, "the window to move", func() bool {
		left = p.Bounds()
		return left.Dx() == 510 && left.Min.X < 300
	})
	p.Await(fmt.Sprint("window {510 310} on 0 at ", left.Min))
	p.end()

	for range 2 { // It must not creep by the width of its frame.
		p = s.open(t, screen, "REMEMBER=1")
		p.awaitBounds(left.Min.X, left.Min.Y, 510, 310)
		p.Do("sleep 0.3")
		p.end()
	}
	p = s.open(t, screen, "REMEMBER=1")
	p.tell("fullscreen on")
	p.Await("fullscreen true")
	p.end()

	p = s.open(t, screen, "REMEMBER=1")
	p.awaitBounds(0, 0, 1600, 1000)
	p.tell("fullscreen off")
	p.awaitBounds(left.Min.X, left.Min.Y, 510, 310)
}

func checkMonitors(t *testing.T, s stage) {
	screen := desktop.NewWithTwoMonitors(t)
	screen.Do("mousemove", "10", "10") // A window opens on the mouse's monitor.
	p := s.open(t, screen, "REMEMBER=1")
	if want := "monitors [{DUMMY0 {1024 768} 1} {DUMMY1 {800 600} 1}]"; p.monitors != want {
		t.Errorf("got %s, want %s", p.monitors, want)
	}
	p.tell("monitor 1")
	p.Await("window {400 240} on 1")
	p.Do("windowmove WINDOW 200 100") // as the player can, in one jump
	p.awaitTold("{400 240} on 0", image.Pt(0, 0))
	p.Do("windowmove WINDOW 1200 150")
	p.awaitTold("{400 240} on 1", image.Pt(1024, 0))
	p.tell("move 30 40")
	p.Await("window {400 240} on 1 at (30,40)")
	p.awaitBounds(1054, 40, 400, 240)
	p.end()

	p = s.open(t, screen, "REMEMBER=1")
	p.awaitBounds(1054, 40, 400, 240)
	p.tell("fullscreen on")
	p.awaitBounds(1024, 0, 800, 600)
	p.tell("monitor 0")
	p.awaitBounds(0, 0, 1024, 768)
}

func checkFrames(t *testing.T, s stage) {
	p := s.open(t, desktop.New(t, 1))
	for _, state := range [][2]string{{"off", "false"}, {"on", "true"}, {"off", "false"}} {
		p.tell("vsync " + state[0])
		if got := p.ask("ask"); !strings.HasSuffix(got, "vsync "+state[1]) {
			t.Errorf("with vsync %s: %s", state[0], got)
		}
	}
	count := func() (frames, seconds float64) {
		if _, err := fmt.Sscanf(p.ask("frames"), "frames %g %g", &frames, &seconds); err != nil {
			t.Fatal(err)
		}
		return frames, seconds
	}
	p.tell("cap 20")
	first, began := count()
	var frames, now float64
	desktop.Until(t, "forty frames", func() bool {
		p.Do("sleep 0.2")
		frames, now = count()
		return frames >= first+40
	})
	// A busy machine only draws fewer. The spare ones are those under way at either end.
	if most := 20*(now-began) + 3; frames-first > most {
		t.Errorf("%v frames were drawn in %v seconds", frames-first, now-began)
	}
	t.Logf("%.1f frames a second", (frames-first)/(now-began))
}

func checkTitleAndIcon(t *testing.T, s stage) {
	p := s.open(t, desktop.New(t, 1))
	p.tell("title Coco — <b>遊び</b>\x00!")
	desktop.Until(t, "the title", func() bool { return string(p.Property("_NET_WM_NAME")) == "Coco — <b>遊び</b> !" })
	for _, sides := range [][2]uint32{{32, 32}, {3000, 256}} {
		p.tell(fmt.Sprint("icon ", sides[0]))
		desktop.Until(t, "the icon", func() bool {
			var head [3]uint32 // the width, the height and the first pixel
			_, err := binary.Decode(p.Property("_NET_WM_ICON"), binary.LittleEndian, &head)
			return err == nil && head == [3]uint32{sides[1], sides[1], 0xff123456}
		})
	}
	p.tell("shake") // There is nothing here to shake, and no harm comes of it.
	p.end()
}

func (p puppet) awaitCursor(shown bool) {
	p.t.Helper()
	desktop.Until(p.t, fmt.Sprint("the cursor to be shown: ", shown), func() bool {
		return slices.ContainsFunc(p.screen.CursorPixels(), func(argb uint32) bool { return argb != 0 }) == shown
	})
}

func (p puppet) awaitWhite(want image.Rectangle) {
	p.t.Helper()
	desktop.Until(p.t, fmt.Sprint("white at ", want), func() bool {
		var white image.Rectangle
		picture := p.screen.Screenshot(p.Bounds())
		for y := range picture.Rect.Dy() {
			for x := range picture.Rect.Dx() {
				if picture.RGBAAt(x, y).G > 0x80 {
					white = white.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		return white == want
	})
}

func checkCursor(t *testing.T, s stage) {
	p := s.open(t, desktop.New(t, 1))
	p.Do("mousemove --window WINDOW 100 100")
	p.tell("hide")
	p.awaitCursor(false)
	var seen [][]uint32
	for shape := range 6 { // Those that follow need a cursor theme.
		p.tell(fmt.Sprint("shape ", shape))
		p.awaitCursor(true)
		desktop.Until(t, fmt.Sprint("a picture of its own for shape ", shape), func() bool {
			pixels := p.screen.CursorPixels()
			if slices.ContainsFunc(seen, func(old []uint32) bool { return slices.Equal(old, pixels) }) {
				return false
			}
			seen = append(seen, pixels)
			return true
		})
	}
	p.tell("picture")
	p.awaitCursor(false)
	p.awaitWhite(image.Rect(98, 97, 108, 107))
	p.Do("mousemove --window WINDOW 30 50")
	p.awaitWhite(image.Rect(28, 47, 38, 57))
	p.tell("stop")
	p.awaitCursor(true)
	p.Do("mousemove --window WINDOW 300 200")
	desktop.Until(t, "the picture to go", func() bool { return p.screen.Screenshot(p.Bounds()).RGBAAt(30, 50).G == 0 })
}

func checkCapture(t *testing.T, s stage) {
	p := s.open(t, desktop.New(t, 1))
	p.Do("mousemove --window WINDOW 100 100")
	p.tell("capture on")
	p.Await("captured true")
	p.awaitCursor(false)
	desktop.Until(t, "a click from far outside", func() bool {
		p.Do("mousemove_relative 150 0 sleep 0.05 mousemove_relative 900 0 sleep 0.05 click 1")
		if !p.screen.Mouse().In(p.Bounds()) {
			t.Fatalf("the mouse has got out to %v", p.screen.Mouse())
		}
		return p.Await("click") == "click, in sight: false"
	})
	p.tell("capture off")
	p.Await("captured false")
	p.awaitCursor(true)
	p.Do("mousemove 5 5")
	if at := p.screen.Mouse(); at != image.Pt(5, 5) {
		t.Errorf("the mouse is held at %v", at)
	}
}

func checkClosing(t *testing.T, s stage) {
	p := s.open(t, desktop.New(t, 1))
	p.tell("veto")
	p.AskToClose()
	p.Await("save first?")
	p.Minimise()
	p.AskToClose() // as from the task bar
	p.Await("save first?")
	p.tell("allow") // The window has come back to ask, or this would not be answered.
	p.AskToClose()
	p.Await("ended")
}

func checkLinks(t *testing.T, s stage) {
	bin := t.TempDir()
	opened := filepath.Join(bin, "opened")
	mock := "#!/bin/sh\nprintf '%s\\n' \"$#\" \"$@\" >> '" + opened + "'\n"
	if err := os.WriteFile(filepath.Join(bin, "xdg-open"), []byte(mock), 0o700); err != nil { //nolint:gosec // it is a program
		t.Fatal(err)
	}
	screen := desktop.New(t, 1)
	p := s.open(t, screen, "PATH="+bin)
	for _, c := range [][2]string{{"file:///notes.txt", "true"}, {"--help", "true"}, {"https://example.com/a b?c=$HOME&d='e';*", "false"}} {
		if got := p.ask("link " + c[0]); got != "link refused: "+c[1] {
			t.Errorf("%s: %s", c[0], got)
		}
	}
	var got []byte
	desktop.Until(t, "the opener to run", func() bool {
		got, _ = os.ReadFile(opened)
		return len(got) > 0
	})
	if want := "1\nhttps://example.com/a%20b?c=$HOME&d='e';*\n"; string(got) != want {
		t.Errorf("the opener was given %q, want %q", got, want)
	}
	p.end()

	p = s.open(t, screen, "PATH="+t.TempDir())
	p.tell("link https://example.com/") // With no opener, the game goes on.
	p.end()
}

// filesToDrop makes a file, and a folder with a file and a pipe in it.
func filesToDrop(t *testing.T) (dir string) {
	t.Helper()
	dir = t.TempDir()
	for _, err := range []error{
		os.WriteFile(filepath.Join(dir, "é 1.txt"), []byte("one"), 0o600),
		os.WriteFile(filepath.Join(dir, "not dropped"), nil, 0o600),
		os.MkdirAll(filepath.Join(dir, "mod", "deep"), 0o700),
		os.WriteFile(filepath.Join(dir, "mod", "deep", "two"), []byte("\x00\xff"), 0o600),
		syscall.Mkfifo(filepath.Join(dir, "mod", "pipe"), 0o600),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func checkDrops(t *testing.T, s stage) {
	p, dir := s.open(t, desktop.New(t, 2)), filesToDrop(t)
	p.Drop(image.Pt(200, 80), dir+"/mod", dir+"/é 1.txt")
	if got, want := p.Await("drop"), "drop {100 200} 3"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	p.Expect(
		`file mod/deep/two "`+dir+`/mod/deep/two" "\x00\xff" false`,
		`file mod/pipe "`+dir+`/mod/pipe" "" true`,
		`file é 1.txt "`+dir+`/é 1.txt" "one" false`,
	)
	p.Drop(image.Pt(200, 80), dir+"/gone")
	p.Await("drop")
	if got := p.Line(); !strings.HasSuffix(got, "true") {
		t.Errorf("for a file that is not there: %s", got)
	}
}

func checkReplay(t *testing.T, s stage) {
	screen, dir, path := desktop.New(t, 1.25), filesToDrop(t), filepath.Join(s.home, "play.replay")
	p := s.open(t, screen, "RECORD="+path)
	live := append([]string{p.monitors, "running"}, p.opening...)
	await := func(prefix string) {
		for line := ""; !strings.HasPrefix(line, prefix); {
			line = p.Line()
			live = append(live, line)
		}
	}
	p.Do("windowsize WINDOW 625 375")
	await("window {500 300}")
	p.Drop(image.Pt(20, 20), dir+"/mod")
	await("drop")
	p.Do("key v")
	await("vetoing")
	p.AskToClose()
	await("save first?")
	p.Do("key f")
	await("fullscreen true")
	live = append(live, p.tell("end")...)
	await("ended")
	p.ExitCode()

	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	replay := exec.Command(s.program)
	replay.Env = []string{"REPLAY=" + path}
	screen.Start(replay).Expect(live...)
}
