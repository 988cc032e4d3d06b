package viewer_test

import (
	"strings"
	"testing"

	"github.com/gocos/gocos/cmd/sample/assets"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/internal/tool/viewer"
)

func TestKeysChooseASkeletonsAnimationSkinAndBones(t *testing.T) {
	g := cocostest.New(t, viewer.App(viewer.Options{Files: assets.FS(), Name: "skeleton/robot_ske.json", Kind: "skeleton"}))
	vertices := func() int {
		g.Tick()
		g.Director().Draw(nil)
		return g.Director().Stats().Vertices
	}
	g.TapKey(input.KeyA)
	g.TapKey(input.KeySpace)
	g.TapKey(input.KeyS)
	plain := vertices()
	if status, _ := node.Find[*label.Label](g.Director().RunningScene(), "status"); !strings.Contains(status.Text(), "robot    run    skin gold") {
		t.Errorf("the status is %q", status.Text())
	}
	g.TapKey(input.KeyB)
	if got := vertices(); got <= plain {
		t.Errorf("with its bones it draws %d vertices, and without them %d", got, plain)
	}
}
