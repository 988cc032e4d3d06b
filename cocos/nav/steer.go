package nav

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

const (
	// brakingSeconds is how long before it would arrive an agent begins to slow.
	brakingSeconds = 0.2
	// slowestShare of its speed is left as it arrives, or it would never get there.
	slowestShare = 0.2
	// wanderDegrees is about how far a wanderer turns in a second.
	wanderDegrees = 90
)

// decide returns what the agent would do if it were alone.
func (a *Agent) decide(dt float64) intent {
	in := intent{at: a.Position(), pace: a.velocity, radius: a.options.Radius}
	if !in.at.IsFinite() {
		return intent{at: in.at}
	}
	a.arrived = false
	if a.task == standing {
		return in
	}
	w := a.crowd.grid.walkerFor(a.pathOptions())
	switch a.task {
	case chasing:
		a.chase(&in, &w, dt)
	case followingPath:
		a.followPath(&in, &w, dt)
	case followingField:
		in.goal = a.field
		a.followField(&in, a.field, dt)
	case fleeing:
		away := in.at.Sub(a.target.Position())
		if a.arrived = !(away.Len() < a.safety); !a.arrived {
			in.velocity = a.openWay(&w, in.at, away).Mul(a.options.Speed)
		}
	case wandering:
		a.heading = a.heading.Rotate(wanderDegrees * math.Sqrt(dt) * a.crowd.random.NormFloat64())
		a.heading = a.openWay(&w, in.at, a.heading)
		in.velocity = a.heading.Mul(a.options.Speed)
	default:
	}
	return in
}

// arrive heads for a goal, and slows to a stop there.
func (a *Agent) arrive(in *intent, goal geom.Vec, dt float64) {
	way, top := goal.Sub(in.at), a.options.Speed
	in.left = way.Len()
	left := in.left - a.options.ArriveWithin
	if a.arrived = left <= a.crowd.grid.cellWidth/100; !a.arrived {
		in.velocity = way.Unit().Mul(min(top, max(left/brakingSeconds, top*slowestShare), left/dt))
	}
}

// pass heads for a point on the way, with some length left in all.
func (a *Agent) pass(in *intent, point geom.Vec, left, dt float64) {
	way := point.Sub(in.at)
	in.velocity, in.left = way.Unit().Mul(min(a.options.Speed, way.Len()/dt)), left
}

func (a *Agent) chase(in *intent, w *walker, dt float64) {
	g, goal := w.grid, a.target.Position()
	if !goal.IsFinite() {
		return
	}
	travel := min(goal.Dist(a.lastGoal), a.options.Speed*dt)
	in.goal, a.lastGoal = a.pursuit, goal
	// The last stretch is to the target itself, and not to the middle of its cell.
	if near := a.options.ArriveWithin + 1.5*float64(w.width)*g.cellWidth; in.at.Dist(goal) <= near {
		if _, open := g.floors[0].lineCost(g.toPlane.Apply(in.at), g.toPlane.Apply(goal)); open && a.fitsThrough(w, in.at, goal) {
			// It cannot get nearer to a wall than its radius.
			goal = g.slide(goal, geom.Vec{}, a.options.Radius)
			a.arrive(in, goal, dt)
			if travel > 0 && !a.arrived {
				// If it slowed, it would trail just out of reach for ever.
				a.pass(in, goal, in.left, dt)
				a.arrived = in.left <= travel*(1+1e-9)
			}
			a.route.version = 0
			return
		}
	}
	if field := a.pursuit.field; field != nil {
		field.SetGoal(g.CellAt(goal))
		a.followField(in, field, dt)
	} else {
		r := &a.route
		if r.version != g.version || r.goal != g.CellAt(goal) || !r.advance(w, in.at) {
			r.plan(w, in.at, goal, a.pathOptions())
			r.advance(w, in.at)
		}
		a.followRoute(in, w, dt)
	}
}

// fitsThrough reports whether the agent can go straight to within its reach of a goal, or is too near for that to matter.
func (a *Agent) fitsThrough(w *walker, at, goal geom.Vec) bool {
	way := goal.Sub(at)
	left := way.Len() - a.options.ArriveWithin - a.options.Radius
	if left <= 0 || w.grid.CellAt(at) == w.grid.CellAt(goal) {
		return true
	}
	_, open := w.lineCost(w.place(at), w.place(at.Add(way.Unit().Mul(left))))
	return open
}

func (a *Agent) followPath(in *intent, w *walker, dt float64) {
	r := &a.route
	if !r.advance(w, in.at) {
		a.GoTo(r.points[len(r.points)-1])
		a.chase(in, w, dt)
		return
	}
	a.followRoute(in, w, dt)
}

func (a *Agent) followRoute(in *intent, w *walker, dt float64) {
	switch r := &a.route; {
	case len(r.points) == 0:
		a.getClear(in, w.floor, dt)
	case r.next == len(r.points)-1 && a.task == followingPath:
		a.arrive(in, r.points[r.next], dt)
	default:
		a.pass(in, r.points[r.next], r.left(in.at), dt)
	}
}

func (a *Agent) followField(in *intent, f *Field, dt float64) {
	at, ok := f.enter(in.at)
	if !ok {
		a.getClear(in, f.floor, dt)
		return
	}
	point := f.lookAhead(in.at, at)
	if next := f.visits[at].parent; f.visits[next].parent == next && a.task == followingField {
		a.arrive(in, f.point(next), dt)
		return
	}
	// It is as much nearer than the middle of its cell as it is further along.
	middle, v := f.middle(at), f.visits[at]
	along := f.place(in.at).Sub(middle).Dot(f.middle(v.parent).Sub(middle).Unit())
	a.pass(in, point, (v.cost-along*f.grid.cost(at))*f.grid.cellWidth, dt)
}

// getClear heads for open ground, if the agent is off the grid or deep in its walls.
func (a *Agent) getClear(in *intent, f *floor, dt float64) {
	const rings = 32
	place := f.place(in.at)
	if _, ok := f.footing(place); ok {
		return
	}
	if index := f.nearest(place, anyRegion, rings); f.open[index] {
		a.pass(in, f.point(index), math.Inf(1), dt)
	}
}

// openWay returns the direction nearest to one that is wanted in which no wall is just ahead.
func (a *Agent) openWay(w *walker, at, wanted geom.Vec) geom.Vec {
	if wanted = wanted.Unit(); wanted == (geom.Vec{}) {
		wanted = geom.V(1, 0)
	}
	// It turns first to the side that it is already going, or it would dither at a wall.
	side := math.Copysign(30, a.velocity.Cross(wanted))
	g, ahead := w.grid, a.options.Radius+w.grid.cellWidth*0.75
	for try := range 12 {
		way := wanted.Rotate(side * float64((try+1)/2))
		if try%2 == 0 {
			way = wanted.Rotate(-side * float64(try/2))
		}
		if _, open := g.floors[0].lineCost(g.toPlane.Apply(at), g.toPlane.Apply(at.Add(way.Mul(ahead)))); open {
			return way
		}
	}
	return wanted
}
