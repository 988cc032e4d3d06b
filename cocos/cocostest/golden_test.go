package cocostest_test

import (
	"fmt"
	"image/color"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/shape"
)

// complaints is a test that only collects its errors.
type complaints struct {
	testing.TB
	said string
}

func (c *complaints) Errorf(format string, args ...any) { c.said += fmt.Sprintf(format, args...) }

// goldenRig is a game, and a golden picture that is not there yet.
type goldenRig struct {
	*cocostest.Game
	t    *testing.T
	tb   *complaints
	path string
}

func newGoldenRig(t *testing.T) goldenRig {
	tb := &complaints{TB: t}
	g := cocostest.New(tb, emptyApp)
	g.Screenshot() // which skips the test with no display, as updating would not
	return goldenRig{g, t, tb, filepath.Join(t.TempDir(), "pictures", "a.png")}
}

func (r goldenRig) expect(update, complaint string, files ...string) {
	r.t.Helper()
	r.t.Setenv("GOCOS_UPDATE_GOLDEN", update)
	r.tb.said = ""
	r.MatchGolden(r.path)
	if !strings.Contains(r.tb.said, complaint) || (complaint == "") != (r.tb.said == "") {
		r.t.Errorf("complaint = %q, want %q", r.tb.said, complaint)
	}
	found, _ := fs.Glob(os.DirFS(filepath.Dir(r.path)), "*")
	if !slices.Equal(found, files) {
		r.t.Errorf("the folder has %q, want %q", found, files)
	}
}

func TestMatchGolden(t *testing.T) {
	r := newGoldenRig(t)
	r.expect("0", "no such file yet; look at", "a.got.png")
	r.expect("off", "no such file yet; look at", "a.got.png")
	r.expect("1", "", "a.png")
	r.expect("", "", "a.png")
	r.Director().RunningScene().AddChild(shape.NewRect(geom.Size{W: 3, H: 2}, color.White))
	r.expect("", "6 pixels differ, within (0,28)-(3,30)", "a.diff.png", "a.got.png", "a.png")
	r.Resize(80, 60)
	r.expect("", "the screen is (80,60)", "a.got.png", "a.png")
	if err := os.WriteFile(r.path, []byte("version https://git-lfs"), 0o600); err != nil {
		t.Fatal(err)
	}
	r.expect("", "cannot be read", "a.got.png", "a.png")
	r.expect("1", "", "a.png")
}

func TestAGoldenPictureAllowsAShiftedEdgeButNotAnotherDigit(t *testing.T) {
	r := newGoldenRig(t)
	r.Director().SetDesignResolution(geom.Size{W: 800, H: 480}, 0)
	r.Resize(800, 480)
	score, wall := label.New("Score 3", label.Style{Size: 16}), shape.NewRect(geom.Size{W: 50, H: 100}, color.White)
	score.SetPosition(geom.V(400, 240))
	r.Director().RunningScene().AddChild(score)
	r.Director().RunningScene().AddChild(wall)
	r.expect("1", "", "a.png")
	wall.SetPosition(geom.V(-1, 0))
	r.expect("", "", "a.png")
	score.SetText("Score 8")
	r.expect("", "pixels differ", "a.diff.png", "a.got.png", "a.png")
}
