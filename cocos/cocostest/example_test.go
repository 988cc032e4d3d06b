package cocostest_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
)

// t stands for a test's own *testing.T, which an example does not have.
var t testing.TB = noTest{}

type noTest struct{ testing.TB }

func (noTest) Helper()        {}
func (noTest) Cleanup(func()) {}

// walker is a game whose hero takes a step for each press of the space bar.
func walker() cocos.App {
	return cocos.App{DesignSize: geom.Size{W: 320, H: 200}, OnLaunch: func(d *cocos.Director) error {
		scene, hero := node.NewScene(), node.New()
		hero.SetName("hero")
		scene.AddChild(hero)
		scene.OnKey(func(e *node.KeyEvent) {
			if e.Key == input.KeySpace && e.Pressed {
				hero.RunAction(action.MoveBy(0.5, geom.V(16, 0)))
			}
		})
		d.RunWithScene(scene)
		return nil
	}}
}

func Example() {
	g := cocostest.New(t, walker())
	g.TapKey(input.KeySpace)
	g.Advance(1)

	hero, _ := node.Find[*node.Node](g.Director().RunningScene(), "hero")
	fmt.Println(hero.Position().X)
	// Output: 16
}

func ExampleGame_Dump() {
	g := cocostest.New(t, walker())
	g.PressKey(input.KeySpace)
	g.Step(0.25)
	fmt.Print(g.Dump())
	// Output:
	// *node.Scene size=320x200
	//   *node.Node "hero" position=(8,0) action=[MoveBy 0.5s at 0.25s]
}

func ExampleGame_Monkey() {
	first, second := cocostest.New(t, walker()), cocostest.New(t, walker())
	first.Monkey(7, 60)
	second.Monkey(7, 60)
	fmt.Println("the same seed does the same:", first.Dump() == second.Dump())
	// Output: the same seed does the same: true
}

func ExampleReplay() {
	app := walker()
	app.Record = filepath.Join(os.TempDir(), fmt.Sprint("walker", os.Getpid(), ".replay"))
	defer os.Remove(app.Record)

	// A person could play instead, under cocos.Run(app).
	played := cocostest.New(t, app)
	played.TapKey(input.KeySpace)
	played.TapKey(input.KeySpace)
	played.Advance(1)
	played.Director().Close()

	hero, _ := node.Find[*node.Node](cocostest.Replay(t, walker(), app.Record).Director().RunningScene(), "hero")
	fmt.Printf("%.0f\n", hero.Position().X)
	// Output: 32
}

// The package's TestMain must call [cocostest.Main], and there must be a display.
func ExampleGame_MatchGolden() {
	g := cocostest.New(t, walker())
	g.Advance(1)
	g.MatchGolden("testdata/start.png")
}
