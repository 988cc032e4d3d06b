package desktop

import (
	"fmt"
	"image"
	"os/exec"
	"strings"
)

// Window is a program with a window.
type Window struct {
	*Process
	desktop *Desktop
	id      string
}

// Open is [Desktop.Start], and waits for the program's window.
func (d *Desktop) Open(command *exec.Cmd) *Window {
	d.tb.Helper()
	w := &Window{Process: d.Start(command), desktop: d}
	find := []string{"search", "--limit", "1", "--onlyvisible", "--name", "."}
	if d.managed {
		find = []string{"getactivewindow"}
	}
	Until(d.tb, "a window", func() bool {
		select {
		case <-w.ended:
			d.tb.Fatalf("%s ended with no window", command.Path)
		default:
		}
		id, err := d.output("xdotool", find...)
		w.id = id
		// For a moment, the window manager still names the window of a program that has ended.
		return err == nil && (!d.managed || w.inState("Normal"))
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
	return w.desktop.Screenshot(image.Rectangle{corner, corner.Add(size)})
}
