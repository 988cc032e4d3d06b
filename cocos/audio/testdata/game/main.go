// Command game plays sound on a real device, as the lines on its standard input say.
package main

import (
	"bufio"
	"fmt"
	"log"
	"log/slog"
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	ebitenaudio "github.com/hajimehoshi/ebiten/v2/audio"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/internal/host"
)

type engine struct {
	*audio.Engine
	controls
}

type controls interface {
	Tick(dt float64) bool
	Suspend()
	Resume()
	Close()
}

func newEngine(loader *asset.Loader) (e engine) {
	e.Engine, e.controls = audio.NewEngine(host.Key{}, loader, slog.Default(), false)
	return e
}

type game struct {
	music, effects engine // two, as two Directors would have
	commands       chan string
}

func (g *game) Update() error {
	g.music.Tick(1.0 / 60)
	g.effects.Tick(1.0 / 60)
	select {
	case command := <-g.commands:
		return g.run(command)
	default:
		return nil
	}
}

func (g *game) run(command string) error {
	switch command {
	case "music":
		music, err := g.music.LoadMusic("music.wav")
		g.music.PlayMusic(music)
		return err
	case "effect":
		sound, err := g.effects.LoadSound("effect.wav")
		g.effects.Play(sound).OnFinish(func() { fmt.Println("finished") })
		return err
	case "host":
		ebitenaudio.NewContext(44100)
		return nil
	case "stall":
		audio.AddEffect(g.music.Engine, audio.MusicBus, new(stall))
		return nil
	case "status":
		fmt.Printf("error=%v\n", g.effects.Err())
		return nil
	}
	g.music.Close()
	g.effects.Close()
	return ebiten.Termination
}

// stall holds the mixer up for 120 ms in every 50 blocks.
type stall struct{ blocks int }

func (s *stall) Process([]float32, int) {
	s.blocks++
	if s.blocks%50 == 0 {
		time.Sleep(120 * time.Millisecond)
	}
}

func (*game) Draw(*ebiten.Image)         {}
func (*game) Layout(int, int) (int, int) { return 16, 16 }

func main() {
	loader := asset.NewLoader(asset.Options{FS: os.DirFS(".")})
	g := &game{newEngine(loader), newEngine(loader), make(chan string)}
	go func() {
		defer close(g.commands)
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			switch lines.Text() {
			case "suspend":
				g.music.Suspend()
				g.effects.Suspend()
			case "resume":
				g.music.Resume()
				g.effects.Resume()
			default:
				g.commands <- lines.Text()
			}
		}
	}()
	ebiten.SetWindowSize(16, 16)
	if err := ebiten.RunGame(g); err != nil {
		log.Fatal(err)
	}
}
