// Package scenetest runs a few nodes as a game, for the engine's own tests.
package scenetest

import (
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/node"
)

// Show launches an App that has no OnLaunch, with a scene that holds the nodes.
func Show(tb testing.TB, app cocos.App, nodes ...node.Noder) *cocostest.Game {
	tb.Helper()
	app.OnLaunch = func(d *cocos.Director) error {
		scene := node.NewScene()
		for _, n := range nodes {
			scene.AddChild(n)
		}
		d.RunWithScene(scene)
		return nil
	}
	return cocostest.New(tb, app)
}
