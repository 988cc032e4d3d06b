package conformance

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// againstTheDesign lists the cases that record something the engine does otherwise on purpose.
var againstTheDesign = map[string]string{
	"scheduler.json callback/schedules-timers": "a timer counts from when it is asked for, and does not " +
		"lose a tick because its node's turn is over; see TestTimersBegunLateInATickLoseNoTime",
	"scheduler.json reschedule/inside-own-callback": "the steps left in expect a timer that restarts " +
		"itself to lose a tick; see the quirk reschedule-inside-callback",
	"scheduler.json perform/schedules": "a timer begun by a posted function fires in the next tick, " +
		"with no tick spent arming it; see TestTimersBegunLateInATickLoseNoTime",
}

// The absolute parts of the tolerances.
const (
	fine   = 2e-5
	medium = 1e-3
	coarse = 0.01
)

// header is what every case has.
type header struct {
	Name       string
	Quirk      string
	QuirkSteps []int
	Boundary   bool
}

func (h header) head() header { return h }

// compared reports whether a step of the recording is free of quirks.
func (h header) compared(step int) bool {
	return h.Quirk == "" || (h.QuirkSteps != nil && !slices.Contains(h.QuirkSteps, step))
}

// replay runs each case of a file as a subtest.
func replay[Case interface{ head() header }](t *testing.T, file string, run func(*testing.T, Case)) {
	dir, custom := filepath.Join("testdata", "reference"), os.Getenv("COCOS_REFERENCE_DIR")
	if custom != "" {
		dir = custom
	}
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(testenv.Root(t), dir)
	}
	if _, err := os.Stat(dir); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(filepath.Join(dir, file))
	if custom != "" && errors.Is(err, fs.ErrNotExist) {
		t.Skipf("%s has no %s", dir, file)
	}
	var cases []json.RawMessage
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil {
		t.Fatalf("%s: %v", file, err)
	}
	for _, raw := range cases {
		var h header
		if err := json.Unmarshal(raw, &h); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		t.Run(h.Name, func(t *testing.T) {
			var c Case
			decoder := json.NewDecoder(bytes.NewReader(raw))
			decoder.DisallowUnknownFields()
			if err := decoder.Decode(&c); err != nil {
				t.Fatal(err)
			}
			if _, known := quirks[h.Quirk]; h.Quirk != "" && !known {
				t.Fatalf("unknown quirk %q", h.Quirk)
			}
			if reason, ok := againstTheDesign[file+" "+h.Name]; ok {
				t.Skip(reason)
			}
			run(t, c)
		})
	}
}

func near(got, want, absolute float64) bool {
	return math.Abs(got-want) <= absolute+1e-4*math.Abs(want)
}

// expect compares numbers. A nil want was not recorded.
func expect(t *testing.T, what string, absolute float64, want []float64, got ...float64) {
	t.Helper()
	if want != nil && !slices.EqualFunc(got, want, func(g, w float64) bool { return near(g, w, absolute) }) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func expectList(t *testing.T, what string, got, want []string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

type pair [2]float64

func (p pair) vec() geom.Vec   { return geom.V(p[0], p[1]) }
func (p pair) size() geom.Size { return geom.Size{W: p[0], H: p[1]} }

// world is a running scene whose ticks can be reached into.
type world struct {
	*cocostest.Game
	t      *testing.T
	scene  *node.Scene
	nodes  map[string]*node.Node
	onTick func()
}

func newWorld(t *testing.T) *world {
	w := &world{t: t, scene: node.NewScene(), nodes: map[string]*node.Node{}}
	w.scene.OnPointer(func(e *node.PointerEvent) {
		if e.Phase == input.Down {
			w.onTick()
		}
	})
	w.Game = cocostest.New(t, cocos.App{OnLaunch: func(d *cocos.Director) error {
		d.RunWithScene(w.scene)
		return nil
	}})
	return w
}

// stepWith runs a tick that calls f before its updates, as an input handler would be called.
func (w *world) stepWith(dt float64, f func()) {
	w.onTick = f
	for _, phase := range []input.Phase{input.Down, input.Up} {
		w.Director().Input().Send(input.Event{Kind: input.KindPointer, Pointer: input.Pointer{Phase: phase, Position: geom.V(1, 1)}})
	}
	w.Step(dt)
}

// add makes a child of the scene.
func (w *world) add(id string) *node.Node {
	w.nodes[id] = node.New()
	w.scene.AddChild(w.nodes[id])
	return w.nodes[id]
}

func (w *world) node(id string) *node.Node {
	w.t.Helper()
	n := w.nodes[id]
	if n == nil {
		w.t.Fatalf("unknown node %q", id)
	}
	return n
}

// logLife logs a node's life cycle under the recordings' names, and then calls after.
func logLife(n *node.Node, id string, log *[]string, after func(event string)) {
	logger := func(event string) func() {
		return func() {
			*log = append(*log, id+"."+event)
			after(event)
		}
	}
	n.OnEnter(logger("enter"))
	n.OnEnterFinished(logger("enterDidFinish"))
	n.OnExitStarted(logger("exitDidStart"))
	n.OnExit(logger("exit"))
	n.OnCleanup(logger("cleanup"))
}

// properties are those that a recording can give a node.
type properties struct {
	Position, Scale, Skew, Anchor, Size                 *pair
	Rotation, Opacity                                   *float64
	Color                                               *[3]float64
	Visible, IgnoreAnchor, CascadeOpacity, CascadeColor *bool
	Z                                                   *int
}

func (p properties) apply(n *node.Node) {
	ifSet(p.Position, func(v pair) { n.SetPosition(v.vec()) })
	ifSet(p.Scale, func(v pair) { n.SetScaleXY(v.vec()) })
	ifSet(p.Skew, func(v pair) { n.SetSkew(v.vec()) })
	ifSet(p.Anchor, func(v pair) { n.SetAnchor(v.vec()) })
	ifSet(p.Size, func(v pair) { n.SetContentSize(v.size()) })
	ifSet(p.Rotation, n.SetRotation)
	ifSet(p.Opacity, func(v float64) { n.SetOpacity(v / 255) })
	ifSet(p.Color, func(v [3]float64) { n.SetRGB(v[0]/255, v[1]/255, v[2]/255) })
	ifSet(p.Visible, n.SetVisible)
	ifSet(p.IgnoreAnchor, n.SetIgnoreAnchorForPosition)
	ifSet(p.CascadeOpacity, n.SetCascadeOpacity)
	ifSet(p.CascadeColor, n.SetCascadeColor)
	ifSet(p.Z, n.SetLocalZ)
}

func ifSet[T any](value *T, use func(T)) {
	if value != nil {
		use(*value)
	}
}
