// Command game stands still as its argument says. For each line of its input it prints the
// frames that it has drawn and the processor time that it has used. "bare" is Ebitengine alone.
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"sync/atomic"
	"syscall"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/node"
)

var frames atomic.Int64

func main() {
	go report()
	if os.Args[1] == "bare" {
		ebiten.SetScreenClearedEveryFrame(false)
		log.Fatal(ebiten.RunGame(bare{}))
	}
	log.Fatal(cocos.Run(cocos.App{OnLaunch: func(d *cocos.Director) error {
		scene := node.NewScene()
		scene.AddChild(node.NewCustom(func(node.Surface) { frames.Add(1) }))
		scene.ScheduleUpdate(0, func(float64) {
			// The test waits for 20 frames, which a busy machine does not draw in the second after a pause.
			if os.Args[1] == "paused" && frames.Load() > 20 {
				d.Pause()
			}
		})
		d.RunWithScene(scene)
		return nil
	}}))
}

func report() {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			log.Fatal(err)
		}
		fmt.Println(frames.Load(), usage.Utime.Nano()+usage.Stime.Nano())
	}
}

type bare struct{}

func (bare) Update() error              { return nil }
func (bare) Draw(*ebiten.Image)         {}
func (bare) Layout(w, h int) (int, int) { return w, h }
