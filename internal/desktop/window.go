package desktop

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"strings"
)

// Window is a program with a window.
type Window struct {
	*Process
	desktop *Desktop
	id      string
}

// Open starts a program, with any settings in its Env added to the test's own, and
// waits for its window.
func (d *Desktop) Open(command *exec.Cmd) *Window {
	d.tb.Helper()
	command.Env = append(append(os.Environ(), command.Env...), d.display)
	w := &Window{Process: d.launch(command), desktop: d}
	Until(d.tb, "a window", func() bool {
		select {
		case <-w.ended:
			d.tb.Fatalf("%s ended with no window", command.Path)
		default:
		}
		id, err := d.output("xdotool", "getactivewindow")
		w.id = id
		return err == nil
	})
	return w
}

// Do runs xdotool with the words of a command, in which WINDOW stands for the window.
func (w *Window) Do(format string, args ...any) string {
	w.tb.Helper()
	return w.desktop.run("xdotool", strings.Fields(strings.ReplaceAll(fmt.Sprintf(format, args...), "WINDOW", w.id))...)
}

// Click clicks at a pixel of the window.
func (w *Window) Click(x, y int) {
	w.tb.Helper()
	w.Do("mousemove --window WINDOW %d %d click 1", x, y)
}

// Screenshot returns what the window shows.
func (w *Window) Screenshot() *image.RGBA {
	w.tb.Helper()
	// xdotool counts the window's frame twice in its place, but not in the pointer's.
	var corner, size image.Point
	var id int
	_, err := fmt.Sscanf(w.Do("getwindowgeometry --shell WINDOW"), "WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &id, &corner.X, &corner.Y, &size.X, &size.Y)
	if err == nil {
		_, err = fmt.Sscanf(w.Do("mousemove --window WINDOW 0 0 getmouselocation"), "x:%d y:%d", &corner.X, &corner.Y)
	}
	if err != nil {
		w.tb.Fatal(err)
	}
	return w.desktop.screenshot(image.Rectangle{corner, corner.Add(size)})
}
