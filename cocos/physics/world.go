package physics

import (
	"cmp"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
)

// Options are the settings of a world. The zero Options suit a top-down game.
type Options struct {
	_ grow.Room

	// Gravity is in points a second, each second. Up is the other way.
	Gravity geom.Vec
	// Damping slows every dynamic body: see [Body.SetDamping].
	Damping float64
	// Step is the seconds that a step lasts. Zero means 1/120, of which a crowd of 1,000
	// bodies or more takes two at a time.
	Step float64
	// MaxSlope is the steepest floor, in degrees below 90. Nil means 50.
	MaxSlope *float64
	// Messages is the moments of each contact to post on the game's bus.
	Messages collide.Phases
}

// World holds bodies, and moves them. Make one with [NewWorld].
type World struct {
	core    sim.World[*Body]
	gravity geom.Vec
	up      geom.Vec
	damping float64
	// A floor's normal has at least floorRise along up, and it drops at most floorDrop
	// for each point across.
	floorRise, floorDrop float64
	platformPush         platformPush
	crossings            crossings
	crowd                crowd
	alone                []int  // in core.Live, the bodies that the crowd does not see to in this step
	ticks                uint64 // that have had a step
}

type part = sim.Part[*Body]

// NewWorld returns a world that runs on the clock of a node, usually a scene, while that
// is active. The world's space is that node's own, so scrolling or scaling the owner
// disturbs nothing in it.
func NewWorld(owner node.Noder, options Options) *World {
	w := new(World)
	w.core.Name = "physics"
	w.crowd.steps = 1 // so that a new body seems to have been in none
	w.crowd.mayPair = options.Step == 0
	slope := *cmp.Or(options.MaxSlope, new(50.0))
	w.core.Require(slope >= 0 && slope < 90, "NewWorld", "MaxSlope", slope, "of 0 or more and below 90")
	w.core.NotNegative("NewWorld", "Damping", options.Damping)
	w.core.Finite("NewWorld", options.Gravity)
	sin, cos := geom.SinCos(slope)
	w.floorRise, w.floorDrop, w.damping = cos-1e-9, sin/cos, options.Damping
	w.SetGravity(options.Gravity)
	w.core.Start(owner, engine{w}, options.Step, options.Messages)
	return w
}

// Owner returns the node in whose space the world lies.
func (w *World) Owner() *node.Node { return w.core.Owner }

// Gravity returns the pull on dynamic bodies, in points a second, each second.
func (w *World) Gravity() geom.Vec { return w.gravity }

// SetGravity sets the pull on dynamic bodies, and with it which way is up. With none, up
// is +y, and bodies neither cling to floors nor ride them.
func (w *World) SetGravity(gravity geom.Vec) {
	w.core.Finite("SetGravity", gravity)
	w.gravity, w.up = gravity, cmp.Or(gravity.Neg().Unit(), geom.V(0, 1))
}

// SetDebugDraw shows or hides the outlines of shapes over the owner's other children:
// static in green, kinematic in blue, dynamic in red and sensors in yellow.
func (w *World) SetDebugDraw(on bool) { w.core.SetDebugDraw(on) }

// engine keeps the methods that the core calls out of World's own.
type engine struct{ *World }

func (e engine) Begin(_ float64, steps int) {
	if steps > 0 {
		e.ticks++
	}
}

func (engine) Resting(*Body) bool { return false }

func (e engine) Waiting(b *Body) bool { return e.crowd.waits(b) }

func (engine) Outline(*sim.Pen) {}

func (e engine) Changed(b *Body, how sim.Change) {
	e.crowd.noteChange(b)
	switch how {
	case sim.Left:
		b.reachBelow = math.Inf(1)
		b.support, b.recentHits, b.dropping = support{}, recentHits{}, nil
	case sim.Reshaped:
		b.reshapes++
		b.bouncy = slices.ContainsFunc(b.core.Parts, func(p *part) bool {
			return !p.Sensor && p.Source.Bounce != nil && *p.Source.Bounce > 0
		})
	case sim.Teleported:
		b.dropping = nil
		b.floor = nil // it may still be on one, but must not be drawn down to the next
	}
}

// Step moves platforms first, so that dynamic bodies meet them where they end up.
func (e engine) Step(dt float64) {
	count := len(e.core.Live)
	e.alone = e.alone[:0]
	e.crossings.reset()
	e.crowd.begin(e.core.LastStep())
	for i := range count {
		if ahead := i + sim.FetchAhead; ahead < count && e.core.Live[ahead] != nil {
			e.core.Live[ahead].Fetch()
		}
		if ahead := i + sim.FetchAhead/2; ahead < count && e.core.Live[ahead] != nil {
			e.core.Live[ahead].Outer.fetch()
		}
		switch b := e.core.Live[i]; {
		case b == nil:
			continue
		case b.Kind == collide.Dynamic:
			if e.crowd.take(b.Outer, dt) {
				continue
			}
			e.crossings.consider(b.Outer, dt)
			if e.crowd.owes(b.Outer) {
				b.Outer.stepped = -1 // it has left the crowd, and makes up the step alone
			}
		case b.Awake():
			e.drive(b.Outer, dt)
		}
		e.alone = append(e.alone, i)
	}
	m := mover{world: e.World, near: e.core.Borrow()}
	m.cross(dt)
	for _, i := range e.alone {
		b := e.core.Live[i]
		if b == nil {
			continue
		}
		if b.Carried() && b.Outer.runs() {
			m.carry(b.Outer)
		}
		if b.Outer.runs() {
			m.step(b.Outer, dt*(1-b.Outer.stepped))
		}
	}
	e.crowd.step(&m, dt)
	e.core.Return(m.near)
}

func (b *Body) runs() bool { return b.core.Kind == collide.Dynamic && b.core.Awake() }
