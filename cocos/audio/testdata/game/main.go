// Command game plays sound on a real device, as the lines on its standard input say.
package main

import (
	"bufio"
	"fmt"
	"log"
	"log/slog"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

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
	case "status":
		fmt.Printf("error=%v\n", g.effects.Err())
		return nil
	}
	g.music.Close()
	g.effects.Close()
	return ebiten.Termination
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
