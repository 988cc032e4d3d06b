package ui_test

import (
	"runtime"
	"testing"
	"weak"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/ui"
)

func TestTheLastClickDoesNotKeepItsSceneAlive(t *testing.T) {
	g, clicks := show(t, node.New()), 0
	scene := node.NewScene()
	button := weak.Make(node.AddAt(scene, ui.NewButton("Go", func() { clicks++ }), geom.V(400, 240)))
	g.Director().PushScene(scene)
	g.Tick()
	g.Tap(geom.V(400, 240))
	g.Director().PopScene()
	g.Advance(1)
	runtime.GC()
	want(t, "the clicks", clicks, 1)
	want(t, "the button is collected", button.Value() == nil, true)
	g.Tick()
}
