package loading

import (
	"fmt"
	"image/color"
	"os"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/internal/display"
)

// plays takes work to the game. It is nil where there is no display.
var plays chan play

// play is a function to call once a frame until it returns false.
type play struct {
	update func() (more bool)
	frames chan []time.Duration
}

// frameTimes runs update at 60 frames a second. A frame's time runs from when it was
// due until the next Update, so it takes in waiting for a processor, the GPU commands
// and the swap.
func frameTimes(update func() (more bool)) []time.Duration {
	p := play{update, make(chan []time.Duration)}
	plays <- p
	return <-p.frames
}

func TestMain(m *testing.M) {
	if !display.Available() {
		os.Exit(m.Run())
	}
	plays = make(chan play)
	status := 0
	go func() {
		status = m.Run()
		close(plays)
	}()
	ebiten.SetWindowSize(320, 240)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(new(game)); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(status)
}

type game struct {
	play
	more  bool
	due   time.Time
	times []time.Duration
	shade uint8
}

func (g *game) Update() error {
	if g.update != nil {
		g.times = append(g.times, time.Since(g.due))
		if !g.more {
			g.frames <- g.times
			g.play, g.times = play{}, nil
		}
	}
	if g.update == nil {
		var open bool
		g.play, open = <-plays
		if !open {
			return ebiten.Termination
		}
	}
	g.due = g.due.Add(time.Second / 60)
	if time.Until(g.due) < 0 {
		g.due = time.Now()
	}
	time.Sleep(time.Until(g.due))
	g.more = g.update()
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	g.shade++
	screen.Fill(color.Gray{Y: g.shade})
}

func (*game) Layout(w, h int) (int, int) { return w, h }
