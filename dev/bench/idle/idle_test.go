package idle

import (
	"fmt"
	"io"
	"os/exec"
	"testing"
	"time"

	"github.com/gocos/gocos/dev/desktop"
)

type game struct {
	*desktop.Window
	tb    testing.TB
	input io.Writer
}

func start(tb testing.TB, mode string) game {
	screen := desktop.New(tb, 1)
	command := exec.Command(desktop.Build(tb, "testdata/game"), mode)
	input, err := command.StdinPipe()
	if err != nil {
		tb.Fatal(err)
	}
	g := game{screen.Open(command), tb, input}
	if mode != "bare" {
		g.awaitFrameAfter(20) // Ebitengine raises the window after its first frames
	}
	if mode == "minimised" {
		g.Minimise()
	}
	return g
}

func (g game) ask() (frames int, used time.Duration) {
	fmt.Fprintln(g.input)
	if _, err := fmt.Sscan(g.Line(), &frames, &used); err != nil {
		g.tb.Fatal(err)
	}
	return frames, used
}

func (g game) awaitFrameAfter(frame int) {
	desktop.Until(g.tb, "a frame", func() bool { frames, _ := g.ask(); return frames > frame })
}

// awaitRest returns the number of frames once it has stood for a second.
func (g game) awaitRest() (frames int) {
	desktop.Until(g.tb, "the drawing to stop", func() bool {
		frames, _ = g.ask()
		time.Sleep(time.Second)
		later, _ := g.ask()
		return later == frames
	})
	return frames
}

func TestAGameThatStandsStillIsDrawnOnlyWhenItMayHaveChanged(t *testing.T) {
	for mode, stir := range map[string]string{"paused": "key a", "minimised": "windowactivate WINDOW"} {
		t.Run(mode, func(t *testing.T) {
			g := start(t, mode)
			frames := g.awaitRest()
			g.Do("%s", stir)
			g.awaitFrameAfter(frames)
		})
	}
}

func BenchmarkShareOfACore(b *testing.B) {
	for _, mode := range []string{"bare", "paused", "minimised"} {
		b.Run(mode, func(b *testing.B) {
			g := start(b, mode)
			g.awaitRest()
			_, before := g.ask()
			for b.Loop() {
				time.Sleep(time.Second)
			}
			_, after := g.ask()
			b.ReportMetric(100*(after-before).Seconds()/b.Elapsed().Seconds(), "%core")
			b.ReportMetric(0, "ns/op")
		})
	}
}
