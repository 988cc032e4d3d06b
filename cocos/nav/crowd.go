package nav

import (
	"fmt"
	"math/rand/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Crowd steers agents over a grid, and keeps them out of its walls and of each other's way.
// Make one with [NewCrowd], and call [Crowd.Step] each tick.
type Crowd struct {
	grid       *Grid
	agents     []*Agent
	intents    []intent // one for each agent, during a step
	bins       bins
	encounters [mostNeighbours]encounter
	pursuits   map[pursuitKey]*pursuit
	spare      []*Field // of pursuits that have ended
	random     *rand.Rand
}

// intent is where an agent is as a step begins, and what it wants.
type intent struct {
	at, velocity geom.Vec
	pace         geom.Vec // its velocity in the step before
	radius       float64
	// Of two agents that share a goal, the one with less of the way left goes first.
	goal any
	left float64
}

// NewCrowd returns a crowd with no agents.
func NewCrowd(grid *Grid) *Crowd {
	must.Have("nav: NewCrowd", grid != nil, "grid")
	return &Crowd{grid: grid, pursuits: map[pursuitKey]*pursuit{}, random: rand.New(rand.NewPCG(1, 1))}
}

// Add makes an agent of something that is moved by setting its position.
func (c *Crowd) Add(mover Mover, options AgentOptions) *Agent {
	must.Have("nav: Crowd.Add", mover != nil, "mover")
	return c.add("nav: Crowd.Add", &Agent{crowd: c, mover: mover, options: options})
}

// AddBody makes an agent of something that is moved by setting its velocity. It is steered
// round the grid's walls, but only its own world stops it at them.
func (c *Crowd) AddBody(body Body, options AgentOptions) *Agent {
	must.Have("nav: Crowd.AddBody", body != nil, "body")
	return c.add("nav: Crowd.AddBody", &Agent{crowd: c, body: body, options: options})
}

func (c *Crowd) add(call string, a *Agent) *Agent {
	notNegative(call, "Speed", a.options.Speed)
	notNegative(call, "Radius", a.options.Radius)
	notNegative(call, "ArriveWithin", a.options.ArriveWithin)
	if widest := MaxWidth * c.grid.cellWidth / 2; a.options.Radius > widest {
		panic(fmt.Sprintf("%s: Radius is %v points; pass up to %.6g, or use larger cells", call, a.options.Radius, widest))
	}
	a.SetEnabled(true)
	return a
}

// Step steers and moves every agent for some seconds. A time of zero or less does nothing.
func (c *Crowd) Step(seconds float64) {
	must.Finite("nav: Crowd.Step", seconds)
	if seconds <= 0 {
		return
	}
	c.dropDisabled()
	// All decide before any moves, so that none has an advantage from its place in the list.
	c.intents = c.intents[:0]
	for _, a := range c.agents {
		c.intents = append(c.intents, a.decide(seconds))
	}
	c.bins.fill(c.intents)
	for i := range c.intents {
		if a := c.agents[i]; a.enabled {
			velocity, nudge := c.avoid(int32(i), seconds)
			a.move(c.intents[i].at, velocity, nudge, seconds)
		}
	}
	clear(c.intents)
}

func (c *Crowd) dropDisabled() {
	kept := c.agents[:0]
	for _, a := range c.agents {
		if a.listed = a.enabled; a.listed {
			kept = append(kept, a)
		}
	}
	clear(c.agents[len(kept):])
	c.agents = kept
}
