package mobile

import (
	"testing"

	"github.com/gocos/gocos/cocos/node"
)

type activity struct{ left bool }

func (a *activity) Leave()                   { a.left = true }
func (*activity) Call(int64, string, string) {}

func TestBackGoesFromASceneToTheMenuAndThenLeaves(t *testing.T) {
	var a activity
	if err := Start(t.TempDir(), &a); err != nil {
		t.Fatal(err)
	}
	d := host.Director()
	defer d.Close()
	tick := func() {
		if err := d.Update(); err != nil {
			t.Fatal(err)
		}
	}
	tick()
	menu := d.RunningScene().Name()
	hello := node.NewScene()
	hello.SetName("hello")
	d.ReplaceScene(hello)
	tick()

	Back()
	if tick(); a.left || d.RunningScene().Name() != menu {
		t.Fatalf("left = %v, in the scene %q; want the menu", a.left, d.RunningScene().Name())
	}
	Back()
	if tick(); !a.left {
		t.Error("Back on the menu did not leave")
	}
}
