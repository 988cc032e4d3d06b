package rigid

import (
	"math"

	"github.com/jakecoffman/cp/v2"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics/internal/sim"
	"github.com/gocos/gocos/cocos/portable"
)

// Options are the settings of a world. The zero Options suit a top-down game.
type Options struct {
	_ grow.Room

	// Gravity is in points a second, each second.
	Gravity geom.Vec
	// Damping slows every dynamic body: see [Body.SetDamping].
	Damping float64
	// Step is the seconds that a step lasts. Zero means 1/120.
	Step float64
	// Iterations is how often a step goes over the contacts and joints. More make piles
	// and chains stiffer. Zero means 10.
	Iterations int
	// SleepAfter is the seconds that a group of bodies must lie still to fall asleep, and
	// cost no more until something touches it. Zero means never.
	SleepAfter float64
	// Messages is the moments of each contact to post on the game's bus.
	Messages collide.Phases
}

// World holds bodies and joints, and moves them. Make one with [NewWorld].
type World struct {
	core       sim.World[*Body]
	options    Options
	space      *cp.Space
	gravity    geom.Vec
	drag       float64 // the share of each speed that a step leaves; Chipmunk's own is not portable
	pairs      pairFinder
	shapesMade cp.HashValue
	sleeps     bool
	// Chipmunk hangs or panics if it is changed in a step, so changes wait while it is locked.
	locked        bool
	waitingBodies []*Body
	waitingJoints []*Joint
	toPrepare     []*Body  // those that need work before each step
	joints        []*Joint // those that are in the space
	exits         int      // of bodies from the space, since the last step
	emptied       bool     // the space is a new one, which bodies have yet to enter
	steps         uint64
	oneWays       bool
	handlesAll    bool // every collision goes through preSolve
	disturbed     bool // scenery has changed, perhaps under a sleeping body
}

type part = sim.Part[*Body]

// NewWorld returns a world that runs on the clock of a node, usually a scene, while that
// is active. The world's space is that node's own, so scrolling or scaling the owner
// disturbs nothing in it.
func NewWorld(owner node.Noder, options Options) *World {
	w := &World{sleeps: options.SleepAfter > 0}
	w.core.Name = "rigid"
	w.core.NotNegative("NewWorld", "Damping", options.Damping)
	w.core.NotNegative("NewWorld", "Iterations", float64(options.Iterations))
	w.core.NotNegative("NewWorld", "SleepAfter", options.SleepAfter)
	w.core.Finite("NewWorld", options.Gravity)
	w.core.Start(owner, engine{w}, options.Step, options.Messages)

	w.options, w.gravity = options, options.Gravity
	w.drag = portable.Exp(-options.Damping * w.core.Step)
	w.makeSpace()
	return w
}

// Owner returns the node in whose space the world lies.
func (w *World) Owner() *node.Node { return w.core.Owner }

// Gravity returns the pull on dynamic bodies, in points a second, each second.
func (w *World) Gravity() geom.Vec { return w.gravity }

// SetGravity sets the pull on dynamic bodies from the next step, and wakes them.
func (w *World) SetGravity(gravity geom.Vec) {
	w.core.Finite("SetGravity", gravity)
	w.gravity = gravity
}

// SetDebugDraw shows or hides joints and the outlines of shapes over the owner's other
// children: static in green, kinematic in blue, dynamic in red or, asleep, in grey, and
// sensors in yellow.
func (w *World) SetDebugDraw(on bool) { w.core.SetDebugDraw(on) }

const radiansPerDegree = math.Pi / 180

// Chipmunk's angles are radians anticlockwise.
func toRadians(degrees float64) float64 { return -degrees * radiansPerDegree }
func toDegrees(radians float64) float64 { return 0 - radians/radiansPerDegree }
