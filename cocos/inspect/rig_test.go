package inspect_test

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/inspect"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

// rig is a game with an empty scene and an inspector, which is open.
type rig struct {
	*cocostest.Game
	t     testing.TB
	in    *inspect.Inspector
	scene *node.Scene
}

func newRig(t testing.TB) *rig {
	return rigOf(t, cocos.App{DesignSize: geom.Size{W: 800, H: 480}}, inspect.Options{})
}

func rigOf(t testing.TB, app cocos.App, options inspect.Options) *rig {
	r := &rig{t: t, scene: node.NewScene()}
	app.OnLaunch = func(d *cocos.Director) error {
		r.in = inspect.Attach(d, options)
		d.RunWithScene(r.scene)
		return nil
	}
	r.Game = cocostest.New(t, app)
	r.in.SetVisible(true)
	return r
}

func addBox(parent node.Noder, name string, area geom.Rect) *shape.Rect {
	box := shape.NewRect(area.Size(), color.NRGBA{70, 130, 180, 255})
	box.SetName(name)
	box.SetAnchor(geom.V(0.5, 0.5))
	box.SetPosition(area.Center())
	parent.AsNode().AddChild(box)
	return box
}

// said returns the panel's text, a line to a line.
func (r *rig) said() string {
	var all strings.Builder
	y := 0
	for _, text := range r.in.Texts() {
		if text.Area.Min.Y != y {
			all.WriteString("\n")
		}
		y = text.Area.Min.Y
		all.WriteString(strings.Join(strings.Fields(text.Words), " ") + " ")
	}
	return all.String()
}

func (r *rig) says(phrases ...string) {
	r.t.Helper()
	for _, phrase := range phrases {
		if said := r.said(); !strings.Contains(said, phrase) {
			r.t.Errorf("the panel does not say %q:%s", phrase, said)
		}
	}
}

func (r *rig) omits(phrase string) {
	r.t.Helper()
	if said := r.said(); strings.Contains(said, phrase) {
		r.t.Errorf("the panel says %q:%s", phrase, said)
	}
}

func (r *rig) pointOf(pixel image.Point) geom.Vec {
	toPoints, _ := r.Director().PointsToPixels().Inverse()
	return toPoints.Apply(geom.V(float64(pixel.X)+0.5, float64(pixel.Y)+0.5))
}

// where returns the point of the screen that first shows some words.
func (r *rig) where(words string) geom.Vec {
	r.t.Helper()
	for _, text := range r.in.Texts() {
		if text.Words == words {
			return r.pointOf(text.Area.Min.Add(text.Area.Max).Div(2))
		}
	}
	r.t.Fatalf("the panel does not say %q:%s", words, r.said())
	return geom.Vec{}
}

func (r *rig) clickOn(words string) {
	r.t.Helper()
	r.Click(r.where(words))
}

// heard returns a list of all the input that gets to the game from now on.
func (r *rig) heard() *[]input.Event {
	events := new([]input.Event)
	r.Director().Input().Observe(func(e input.Event) { *events = append(*events, e) })
	return events
}
