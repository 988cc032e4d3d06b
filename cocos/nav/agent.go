package nav

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Target is anything that has a place in the grid's space: a node, a body or an agent.
type Target interface{ Position() geom.Vec }

// Mover is what an agent moves by setting its position, such as a node.
type Mover interface {
	Target
	SetPosition(geom.Vec)
}

// Body is what an agent moves by setting its velocity, such as a body of either physics world.
type Body interface {
	Target
	SetVelocity(geom.Vec)
}

// AgentOptions say how an agent moves. Lengths are in points.
type AgentOptions struct {
	_ grow.Room

	// Speed is its top speed, in points a second.
	Speed float64
	// Radius is the room that it keeps from walls and other agents. With none, it passes through agents.
	Radius float64
	// ArriveWithin is how near to its goal it stops. For a target that is itself an agent or a
	// solid body, make it more than their two radii.
	ArriveWithin float64
}

// Agent is a member of a [Crowd]. It does what it was last told, and at first stands still,
// though it makes way for others.
type Agent struct {
	crowd   *Crowd
	mover   Mover // or else
	body    Body
	options AgentOptions
	enabled bool
	removed bool
	listed  bool // it is in the crowd's list, which may outlast enabled by a step

	task     task
	pursuit  *pursuit // while it chases and is enabled
	target   Target
	lastGoal geom.Vec // where the target was in the step before
	field    *Field
	safety   float64 // the distance to flee to
	route    route
	heading  geom.Vec // while it wanders
	detour   detour
	arrived  bool
	velocity geom.Vec
}

type task uint8

const (
	standing task = iota
	chasing
	followingPath
	followingField
	fleeing
	wandering
)

// spot is a target that stays where it is.
type spot geom.Vec

func (s spot) Position() geom.Vec { return geom.Vec(s) }

// Position returns where the agent is.
func (a *Agent) Position() geom.Vec {
	if a.mover != nil {
		return a.mover.Position()
	}
	return a.body.Position()
}

// Velocity returns how the last step steered it, in points a second.
func (a *Agent) Velocity() geom.Vec { return a.velocity }

// SetSpeed sets the top speed, in points a second.
func (a *Agent) SetSpeed(speed float64) {
	notNegative("nav: Agent.SetSpeed", "the speed", speed)
	a.options.Speed = speed
}

// Arrived reports whether the last step found it at its goal, or safe from what it flees.
func (a *Agent) Arrived() bool { return a.arrived }

// Remove takes the agent out of its crowd for good.
func (a *Agent) Remove() {
	a.SetEnabled(false)
	a.removed = true
}

// Enabled reports whether the agent is in its crowd.
func (a *Agent) Enabled() bool { return a.enabled }

// SetEnabled takes the agent out of its crowd, as while it is stunned, or puts it back to carry on.
// The crowd does not hold on to one that is out.
func (a *Agent) SetEnabled(enabled bool) {
	if enabled == a.enabled || a.removed {
		return
	}
	a.enabled, a.velocity = enabled, geom.Vec{}
	if enabled && !a.listed {
		a.listed = true
		a.crowd.agents = append(a.crowd.agents, a)
	}
	if !enabled && a.body != nil {
		a.body.SetVelocity(geom.Vec{})
	}
	a.begin(a.task, a.target)
}

// Chase heads for a target, round walls and wherever it moves, and slows to a stop there. If the
// target cannot be reached, it goes as near as it can. Many that chase one target share a flow field.
func (a *Agent) Chase(target Target) {
	must.Have("nav: Agent.Chase", target != nil, "target")
	if !reflect.TypeOf(target).Comparable() {
		panic(fmt.Sprintf("nav: Agent.Chase: a %T cannot be compared with other targets; pass a pointer", target))
	}
	if a.task != chasing || a.target != target {
		a.begin(chasing, target)
	}
}

// GoTo is [Agent.Chase] for a point.
func (a *Agent) GoTo(p geom.Vec) {
	must.Finite("nav: Agent.GoTo", p.X, p.Y)
	if known, ok := a.target.(spot); !ok || a.task != chasing || known != spot(p) {
		a.begin(chasing, spot(p))
	}
}

// FollowPath walks a path to its end. If it finds the way shut, it goes on as [Agent.GoTo] would.
// An empty path stops it.
func (a *Agent) FollowPath(path Path) {
	a.Stop()
	a.route.points = slices.AppendSeq(a.route.points, path.Points())
	if len(a.route.points) > 0 {
		a.task = followingPath
	}
}

// FollowField walks down a field, wherever its goal is put.
func (a *Agent) FollowField(field *Field) {
	must.Have("nav: Agent.FollowField", field != nil, "field")
	a.begin(followingField, nil)
	a.field = field
}

// Flee runs from a threat, along walls, whenever that is within a distance in points.
func (a *Agent) Flee(threat Target, distance float64) {
	must.Have("nav: Agent.Flee", threat != nil, "threat")
	notNegative("nav: Agent.Flee", "the distance", distance)
	a.begin(fleeing, threat)
	a.safety = distance
}

// Wander strolls about and turns away from walls, the same way in every run.
func (a *Agent) Wander() {
	if a.task != wandering {
		a.begin(wandering, nil)
		a.heading = geom.V(1, 0).Rotate(360 * a.crowd.random.Float64())
	}
}

// Stop brings it to a stand.
func (a *Agent) Stop() { a.begin(standing, nil) }

func (a *Agent) begin(task task, target Target) {
	if a.pursuit != nil {
		a.crowd.leave(a.pursuit)
		a.pursuit = nil
	}
	if task != followingField {
		a.field = nil
	}
	if task != followingPath {
		a.route = route{points: a.route.points[:0]}
	}
	a.task, a.target, a.arrived, a.detour = task, target, false, detour{}
	if task == chasing && a.enabled {
		a.pursuit = a.crowd.join(target, a.pathOptions())
	}
}

func (a *Agent) pathOptions() PathOptions {
	return PathOptions{Width: 2 * a.options.Radius, Smooth: true, Nearest: true}
}

func notNegative(call, what string, got float64) {
	if !(got >= 0) || got-got != 0 {
		panic(fmt.Sprintf("%s: %s is %v; pass a finite number, zero or more", call, what, got))
	}
}
