package physics_test

import (
	"iter"
	"math"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/physics/rigid"
)

// The two interfaces below are the API that both worlds must share.

type world[B any] interface {
	listener[B]
	AddStatic(node.Noder, ...collide.Shape) B
	AddKinematic(node.Noder, ...collide.Shape) B
	AddDynamic(node.Noder, ...collide.Shape) B
	Gravity() geom.Vec
	SetGravity(geom.Vec)
	TimeScale() float64
	SetTimeScale(float64)
	Paused() bool
	Pause()
	Resume()
	Advance(float64)
	Sync()
	SetDebugDraw(bool)
	Owner() *node.Node
	OnStaticChange(func(geom.Rect)) event.Handle
	RayCast(from, to geom.Vec, q collide.Query) (collide.Hit[B], bool)
	RayCastAll(from, to geom.Vec, q collide.Query) iter.Seq[collide.Hit[B]]
	ShapeCast(collide.Shape, geom.Vec, collide.Query) (collide.Hit[B], bool)
	QueryPoint(geom.Vec, collide.Query) iter.Seq[collide.Hit[B]]
	QueryRect(geom.Rect, collide.Query) iter.Seq[collide.Hit[B]]
	QueryShape(collide.Shape, collide.Query) iter.Seq[collide.Hit[B]]
}

type body[B any] interface {
	comparable
	listener[B]
	Node() node.Noder
	Remove()
	Kind() collide.Kind
	SetKind(collide.Kind)
	Shapes() []collide.Shape
	SetShapes(...collide.Shape)
	Position() geom.Vec
	Teleport(geom.Vec)
	Velocity() geom.Vec
	SetVelocity(geom.Vec)
	ApplyImpulse(geom.Vec)
	Mass() float64
	SetMass(float64)
	SetGravityScale(float64)
	SetDamping(float64)
}

type listener[B any] interface {
	OnContactBegin(func(*collide.Contact[B])) event.Handle
	OnContactStay(func(*collide.Contact[B])) event.Handle
	OnContactEnd(func(*collide.Contact[B])) event.Handle
}

const step = 1.0 / 120

var (
	v    = geom.V
	down = v(0, -1000)
)

// rig is a running game with a world on its scene.
type rig[B body[B]] struct {
	*testing.T
	world[B]
	game     *cocostest.Game
	scene    *node.Scene
	newWorld func(owner node.Noder, messages collide.Phases) world[B]
}

func launch(tb testing.TB) (*cocostest.Game, *node.Scene) {
	scene := node.NewScene()
	return cocostest.New(tb, cocos.App{
		DesignSize: geom.Size{W: 800, H: 480},
		OnLaunch:   func(d *cocos.Director) error { d.RunWithScene(scene); return nil },
	}), scene
}

func newRig[B body[B]](t *testing.T, newWorld func(node.Noder, collide.Phases) world[B]) *rig[B] {
	game, scene := launch(t)
	return &rig[B]{t, newWorld(scene, 0), game, scene, newWorld}
}

func arcade(t *testing.T) *rig[*physics.Body] {
	return newRig(t, func(owner node.Noder, messages collide.Phases) world[*physics.Body] {
		return physics.NewWorld(owner, physics.Options{Messages: messages})
	})
}

func chipmunk(t *testing.T) *rig[*rigid.Body] {
	return newRig(t, func(owner node.Noder, messages collide.Phases) world[*rigid.Body] {
		return rigid.NewWorld(owner, rigid.Options{Messages: messages})
	})
}

// both runs a test, which is generic, in each world.
func both(t *testing.T, inArcade func(*rig[*physics.Body]), inRigid func(*rig[*rigid.Body])) {
	t.Run("physics", func(t *testing.T) { inArcade(arcade(t)) })
	t.Run("rigid", func(t *testing.T) { inRigid(chipmunk(t)) })
}

func childAt(parent node.Noder, x, y float64) *node.Node {
	n := node.New()
	n.SetPosition(v(x, y))
	parent.AsNode().AddChild(n)
	return n
}

func (r *rig[B]) at(x, y float64) *node.Node { return childAt(r.scene, x, y) }

// floor adds wide ground whose top is at 0.
func (r *rig[B]) floor() B { return r.AddStatic(r.at(0, -50), box(1e5, 100)) }

func (r *rig[B]) run(seconds float64) { r.game.Advance(seconds) }

func (r *rig[B]) near(what string, got, want, tolerance float64) {
	r.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		r.Errorf("%s = %v, want %v within %v", what, got, want, tolerance)
	}
}

func (r *rig[B]) nearVec(what string, got, want geom.Vec, tolerance float64) {
	r.Helper()
	if !(got.Dist(want) <= tolerance) {
		r.Errorf("%s = %v, want %v within %v", what, got, want, tolerance)
	}
}

// bodyAt returns the newest body with a shape at a point.
func (r *rig[B]) bodyAt(p geom.Vec) (none B) {
	for hit := range r.QueryPoint(p, collide.Query{Sensors: true}) {
		return hit.Body
	}
	return none
}

type tally struct{ begins, stays, ends int }

func count[B any](l listener[B]) *tally {
	t := new(tally)
	l.OnContactBegin(func(*collide.Contact[B]) { t.begins++ })
	l.OnContactStay(func(*collide.Contact[B]) { t.stays++ })
	l.OnContactEnd(func(*collide.Contact[B]) { t.ends++ })
	return t
}

func (r *rig[B]) wantContacts(t *tally, begins, ends int) {
	r.Helper()
	if t.begins != begins || t.ends != ends {
		r.Errorf("%d begins and %d ends, want %d and %d", t.begins, t.ends, begins, ends)
	}
}

func box(w, h float64) collide.Shape { return collide.Box(geom.R(-w/2, -h/2, w, h)) }

func ball(radius float64) collide.Shape { return collide.Circle(geom.Vec{}, radius) }

func sensor(s collide.Shape) collide.Shape {
	s.Sensor = true
	return s
}

func oneWay(s collide.Shape) collide.Shape {
	s.OneWay = true
	return s
}

func made(s collide.Shape, friction, bounce float64) collide.Shape {
	s.Friction, s.Bounce = &friction, &bounce
	return s
}

// tiles returns a row of squares of side 16 whose top is at 0.
func tiles(from, count int) (row []collide.Shape) {
	for i := range count {
		row = append(row, collide.Box(geom.R(float64(from+i)*16, -16, 16, 16)))
	}
	return row
}
