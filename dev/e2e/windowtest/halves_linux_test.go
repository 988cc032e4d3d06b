package windowtest

import (
	"errors"
	"fmt"
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

// halves is a window of 400 by 200 pixels with a Director in each half. Both print their
// presses, and the left one the keyboard too.
type halves [2]*cocos.Director

func playHalves() (err error) {
	var h halves
	for i, name := range []string{"left", "right"} {
		if h[i], err = cocos.NewDirector(cocos.App{DesignSize: geom.Size{W: 100, H: 100}, OnLaunch: func(d *cocos.Director) error {
			d.RunWithScene(printingScene(name, d.Input()))
			return nil
		}}); err != nil {
			return err
		}
		h[i].SetRegion(image.Rect(200*i, 0, 200*i+200, 200))
	}
	ebiten.SetWindowTitle("Gocos")
	ebiten.SetWindowSize(400, 200)
	return ebiten.RunGame(h)
}

func (h halves) Update() error            { return errors.Join(h[0].Update(), h[1].Update()) }
func (halves) Draw(*ebiten.Image)         {}
func (halves) Layout(int, int) (int, int) { return 400, 200 }

var phaseNames = [...]string{"move", "down", "up", "cancel"}

func printingScene(name string, in *input.State) *node.Scene {
	scene := node.NewScene()
	scene.OnPointer(func(e *node.PointerEvent) {
		if e.Phase != input.Move {
			fmt.Println(name, phaseNames[e.Phase], input.FromMouse(e.Button), e.Position)
		}
	})
	scene.OnWheel(func(e *node.WheelEvent) { fmt.Println(name, "wheel", e.Delta) })
	if name != "left" {
		return scene
	}
	scene.ScheduleOnce(0.2, func() { fmt.Println("ready") })
	scene.OnText(func(e *node.TextEvent) { fmt.Printf("text %c\n", e.Rune) })
	scene.OnKey(func(e *node.KeyEvent) {
		switch {
		case e.Repeat:
		case e.Pressed:
			fmt.Println("press", e.Key, "control", e.Modifiers.Has(input.ModControl), "right", in.KeyPressed(input.KeyArrowRight))
		default:
			fmt.Println("release", e.Key, "canceled", e.Canceled)
		}
	})
	return scene
}

func TestEachDirectorTakesOnlyThePressesInItsRegion(t *testing.T) {
	w := play(t, "halves")
	w.Do("mousemove --window WINDOW 50 150 click --delay 0 1")
	w.Expect("left down mouse:Left {25 25}", "left up mouse:Left {25 25}")
	w.Do("mousemove --window WINDOW 200 100 mousedown 3") // the first column of the right half
	w.Expect("right down mouse:Right {0 50}")
	w.Do("mousemove --window WINDOW 100 100 mouseup 3")
	w.Expect("right up mouse:Right {-50 50}")
	w.Do("mousemove --window WINDOW 300 100 click 4")
	w.Expect("right wheel {0 1}")
}

func TestKeysShorterThanATickKeepTheirModifiers(t *testing.T) {
	w := play(t, "halves")
	w.Do("key --delay 0 ctrl+Home")
	w.Expect("press ControlLeft control true right false", "press Home control true right false")
	// xdotool may let go in either order.
	if a, b := w.Line(), w.Line(); min(a, b) != "release ControlLeft canceled false" || max(a, b) != "release Home canceled false" {
		t.Fatalf("the game saw %q and %q, want both releases", a, b)
	}
	w.Do("key --delay 0 q")
	w.Expect("text q", "press Q control false right false", "release Q canceled false")
}

func TestARealKeyLetGoOutsideTheWindowIsReleasedOnce(t *testing.T) {
	w := play(t, "halves")
	w.Do("keydown Right")
	w.Expect("press ArrowRight control false right true")
	w.Do("mousemove --window WINDOW 100 100 mousedown 1")
	w.Expect("left down mouse:Left {50 50}")

	root := w.Do("search --maxdepth 0 --name ^$")
	w.Do("windowfocus %s", root)
	w.Expect("release ArrowRight canceled true", "left cancel mouse:Left {50 50}")
	w.Do("mousemove 0 0 keyup Right mouseup 1 windowfocus --sync WINDOW")
	w.Do("key End")
	w.Expect("press End control false right false", "release End canceled false")
}
