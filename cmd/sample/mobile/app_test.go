package mobile

import (
	"testing"

	"github.com/gocos/gocos/cocos/node"
)

type activity struct{ left bool }

func (a *activity) Leave()                   { a.left = true }
func (*activity) Call(int64, string, string) {}

func TestBackGoesFromASceneToTheMenuToTheGameAndThenLeaves(t *testing.T) {
	var a activity
	if err := Start(t.TempDir(), &a); err != nil {
		t.Fatal(err)
	}
	d := host.Director()
	defer d.Close()
	reach := func(scene string) {
		t.Helper()
		arrived := func() bool {
			return d.RunningScene() != nil && d.RunningScene().Name() == scene && !d.InTransition()
		}
		for !arrived() { // loads take as many ticks as they need
			if err := d.Step(d.AnimationInterval()); err != nil || a.left || d.Assets().Pending() == 0 && !d.InTransition() && !arrived() {
				t.Fatalf("%v, left = %v, in the scene %q; want %s", err, a.left, d.RunningScene().Name(), scene)
			}
		}
	}
	reach("game/title")
	hello := node.NewScene()
	hello.SetName("hello")
	d.ReplaceScene(hello)
	reach("hello")

	for _, scene := range []string{"menu", "game/title"} {
		Back()
		reach(scene)
	}
	Back()
	if err := d.Update(); err != nil || !a.left {
		t.Errorf("Back on the title did not leave (%v)", err)
	}
}
