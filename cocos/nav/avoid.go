package nav

import (
	"github.com/gocos/gocos/cocos/geom"
)

const (
	// notice is how far off an agent minds another, in the sum of their radii.
	notice = 1.6
	// mostNeighbours bounds the work for an agent in a heap of them, as where all were added at one point.
	mostNeighbours = 24
	// partingSeconds is about how long two that overlap take to part.
	partingSeconds = 0.04
	// closingSteps is over how many steps an agent closes a gap, since its neighbour may be closing it too.
	closingSteps = 3
	// press is how far one that has the right of way pushes into another, in the sum of their radii.
	press = 0.2
	// keenness makes an agent slide briskly round others, which widens a queue into a stream.
	keenness = 3
)

// encounter is a neighbour as an agent sees it.
type encounter struct {
	away       geom.Vec // the unit vector from it
	gap, apart float64  // between their rims, and between their middles when they touch
	rank       rank
	approach   float64 // the speed at which the agent may go towards it
}

type rank uint8

const (
	stranger rank = iota // it has another goal, or none
	leader
	follower
)

// avoid returns an agent's velocity once it has given way to its neighbours, and a nudge that takes
// it out of those that it overlaps.
//
// Agents with one goal queue without pushing, so they come to rest. Only one that has no leader
// in its way pushes past its followers, and so no door can jam. Strangers both step aside.
func (c *Crowd) avoid(index int32, dt float64) (velocity, nudge geom.Vec) {
	self := &c.intents[index]
	velocity = self.velocity
	if self.radius == 0 {
		return velocity, nudge
	}
	detour := &c.agents[index].detour
	if detour.seconds > 0 {
		detour.seconds -= dt
		velocity = detour.way.Mul(velocity.Len())
	}
	met, first := c.encounters[:0], true
	for _, i := range c.bins.near(c.intents, index) {
		e := c.meet(index, i, dt)
		met = append(met, e)
		if e.rank == stranger {
			velocity = velocity.Add(stepAside(self, &c.intents[i], e.away, e.gap/e.apart))
		}
		if e.rank == leader && e.gap < press*e.apart {
			first = false
		}
		if e.gap < 0 {
			share := [...]float64{stranger: 0.5, leader: 0.8, follower: 0.2}[e.rank]
			nudge = nudge.Sub(e.away.Mul(e.gap * share * min(dt/partingSeconds, 1)))
		}
	}
	for i := range met {
		e := &met[i]
		if e.rank == stranger || (e.rank == follower && first) {
			e.approach += press * e.apart / (closingSteps * dt)
		}
		e.approach = max(e.approach, 0)
	}
	velocity = shorten(velocity, self.velocity.Len())
	velocity = shorten(holdBack(velocity.Mul(keenness), met), velocity.Len())
	if !first && detour.seconds <= 0 && velocity.Len() < self.velocity.Len()/10 {
		detour.consider(c.grid, self, met)
	}
	return velocity, shorten(nudge, self.radius)
}

func (c *Crowd) meet(index, otherIndex int32, dt float64) encounter {
	self, other := &c.intents[index], &c.intents[otherIndex]
	e := encounter{away: self.at.Sub(other.at), apart: self.radius + other.radius}
	distance := e.away.Len()
	if distance > 0 {
		e.away = e.away.Mul(1 / distance)
	} else {
		// Two at one point part opposite ways, at an angle of their own.
		e.away = geom.V(float64(index-otherIndex), 0).Unit().Rotate(137.5 * float64(index+otherIndex))
	}
	e.gap = distance - e.apart
	e.approach = e.gap/(closingSteps*dt) + max(-other.pace.Dot(e.away), 0)
	switch {
	case self.goal == nil || self.goal != other.goal:
		e.rank = stranger
	case other.left < self.left || (other.left == self.left && otherIndex < index):
		e.rank = leader
	default:
		e.rank = follower
	}
	return e
}

// holdBack returns the velocity nearest to one that is wanted that approaches no neighbour too
// fast. Each forbids one side of a line, and standing still is always allowed.
func holdBack(wanted geom.Vec, met []encounter) geom.Vec {
	velocity := wanted
	for i, e := range met {
		if -velocity.Dot(e.away) <= e.approach {
			continue
		}
		// The answer so far is on this neighbour's line, between those of the earlier ones.
		foot, along := e.away.Mul(-e.approach), geom.V(-e.away.Y, e.away.X)
		slide := wanted.Dot(along)
		for _, earlier := range met[:i] {
			room, rate := earlier.approach+foot.Dot(earlier.away), -along.Dot(earlier.away)
			if slide*rate > room && rate*rate > 1e-12 {
				slide = room / rate
			}
		}
		velocity = foot.Add(along.Mul(slide))
	}
	return velocity
}

// stepAside returns the change of velocity that takes an agent round another in its way. The gap
// between them is in the sum of their radii.
func stepAside(self, other *intent, away geom.Vec, gap float64) geom.Vec {
	closing := -self.velocity.Dot(away)
	relative := self.velocity.Sub(other.velocity)
	if closing <= 0 || relative.Dot(away) >= 0 {
		return geom.Vec{}
	}
	closing = min(closing, -relative.Dot(away))
	// Both choose the side on which they would already pass, or keep right if they meet head on.
	side := geom.V(-away.Y, away.X)
	if relative.Dot(side) < -0.1*closing {
		side = side.Neg()
	}
	urgency := min(1-gap/(notice-1), 1)
	return side.Add(away.Mul(min(0.75-2*min(gap, 0), 1.2))).Mul(closing * urgency)
}

// shorten returns v with no more than a length.
func shorten(v geom.Vec, length float64) geom.Vec {
	if v.Dot(v) > length*length {
		return v.Unit().Mul(length)
	}
	return v
}
