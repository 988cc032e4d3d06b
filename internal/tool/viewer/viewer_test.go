package viewer_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/internal/testkit/testenv"
	"github.com/gocos/gocos/internal/testkit/tiledtest"
	"github.com/gocos/gocos/internal/tool/viewer"
)

func TestDraggingPansAndTheWheelZoomsAboutTheMouse(t *testing.T) {
	files := tiledtest.Files("m.tmx", `<map width="20" height="10" tilewidth="16" tileheight="16"/>`)
	g := cocostest.New(t, viewer.App(viewer.Options{Files: files, Name: "m.tmx", Kind: "map"}))
	scene := g.Director().RunningScene()
	camera, from, to := scene.Camera(), geom.V(300, 200), geom.V(420, 260)
	fitted, grabbed := camera.Position(), camera.ScreenToWorld(from)
	if camera.Zoom() != 2 {
		t.Errorf("the first zoom is %v, want 2", camera.Zoom())
	}
	g.Drag(from, to, 0.1)
	g.Scroll(to, geom.V(0, 2))
	if got := camera.ScreenToWorld(to); got.Dist(grabbed) > 1e-6 || camera.Zoom() != 2*1.25*1.25 {
		t.Errorf("%v is under the mouse at zoom %v, want %v", got, camera.Zoom(), grabbed)
	}
	if status, _ := node.Find[*label.Label](scene, "status"); !strings.Contains(status.Text(), "cell 4, 9") {
		t.Errorf("the status is %q", status.Text())
	}
	g.TapKey(input.KeyF)
	if camera.Position().Dist(fitted) > 1e-6 {
		t.Errorf("F leads to %v, want %v", camera.Position(), fitted)
	}
	g.TapKey(input.KeyEscape)
	if !g.Director().Ended() {
		t.Error("Esc does not quit")
	}
}

func TestEveryAssetOfTheCorpusCanBeShown(t *testing.T) {
	corpus := os.DirFS(testenv.Corpus(t))
	var entries []struct{ Path, Kind string }
	data, err := fs.ReadFile(corpus, "expected.json")
	if err == nil {
		err = json.Unmarshal(data, &entries)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range entries {
		t.Run(e.Path, func(t *testing.T) {
			g := cocostest.New(t, viewer.App(viewer.Options{Files: corpus, Name: e.Path, Kind: e.Kind}))
			g.Director().RunningScene().HUD().SetVisible(false)
			g.Advance(0.25)
			g.Director().Draw(nil)
			if g.Director().Stats().Vertices == 0 {
				t.Error("nothing is drawn")
			}
		})
	}
}
