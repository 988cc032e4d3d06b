package browsers

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/gocos/gocos/dev/desktop"
)

// Page is a browser's window. Its pixels are counted from the corner of the page.
type Page struct {
	*desktop.Window
	tb    testing.TB
	group int             // of the browser's processes
	area  image.Rectangle // in the window
}

// firstPage is all of one colour, which shows where pages are in the window. It stays until the
// server tells it where to go.
const firstPage = `<!doctype html><link rel="icon" href="data:,"><body style="background: #f0f">
<script>fetch("/next").then((r) => r.text()).then((address) => location.replace(address))</script>`

var firstPageColour = color.RGBA{0xff, 0, 0xff, 0xff}

// Open starts the browser at an address, with a page of a size in pixels. Close it before
// opening it again.
func (b *Browser) Open(d *desktop.Desktop, address string, size image.Point) *Page {
	b.tb.Helper()
	sized := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/next" {
			_, _ = io.WriteString(w, firstPage)
			return
		}
		select {
		case <-sized:
			_, _ = io.WriteString(w, address)
		case <-b.tb.Context().Done():
		}
	}))
	b.tb.Cleanup(server.Close)

	// The browser's helpers outlive it for a moment, and would write to folders that are being removed.
	command := b.command(server.URL)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	b.tb.Cleanup(func() {
		if command.Process != nil {
			_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL) // it fails if all have ended
		}
	})
	p := &Page{Window: d.Open(command), tb: b.tb}
	p.group = command.Process.Pid
	desktop.Until(b.tb, fmt.Sprint("a page of the size ", size), func() bool {
		window := p.Window.Screenshot()
		p.area = areaOf(firstPageColour, window)
		if !p.area.Empty() && p.area.Size() != size {
			wanted := size.Add(window.Rect.Size()).Sub(p.area.Size())
			p.Do("windowmove WINDOW 0 0 windowsize WINDOW %d %d sleep 0.5", wanted.X, wanted.Y)
		}
		return p.area.Size() == size
	})
	close(sized)
	return p
}

func areaOf(c color.RGBA, picture *image.RGBA) (area image.Rectangle) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.RGBAAt(x, y) == c {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

// Close closes the window, and waits for the browser's helpers too, as one writes what pages have stored.
func (p *Page) Close() {
	p.tb.Helper()
	p.Window.Close()
	desktop.Until(p.tb, "the browser's helpers to end", func() bool { return !isRunning(p.group) })
}

// isRunning reports whether a process group has a member that is not a zombie.
func isRunning(group int) bool {
	paths, _ := filepath.Glob("/proc/[0-9]*/stat") // the pattern is well formed
	for _, path := range paths {
		stat, _ := os.ReadFile(path) // the process may have ended
		// After the name, in brackets, come the state, the parent and the group.
		fields := strings.Fields(string(stat[strings.LastIndex(string(stat), ")")+1:]))
		if len(fields) > 2 && fields[0] != "Z" && fields[2] == strconv.Itoa(group) {
			return true
		}
	}
	return false
}

// Click clicks at a pixel of the page.
func (p *Page) Click(x, y int) { p.Window.Click(p.area.Min.X+x, p.area.Min.Y+y) }

// Screenshot returns what the page shows.
func (p *Page) Screenshot() *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: p.area.Size()})
	draw.Draw(picture, picture.Rect, p.Window.Screenshot(), p.area.Min, draw.Src)
	return picture
}
