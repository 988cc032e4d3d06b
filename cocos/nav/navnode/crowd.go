package navnode

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/internal/within"
	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/cocos/node"
)

// Crowd is a [nav.Crowd] that runs by itself. An agent is in it while its node is active.
type Crowd struct {
	owner *node.Node
	crowd *nav.Crowd
}

// Body is a body of package physics or rigid.
type Body interface {
	Node() node.Noder
	SetVelocity(geom.Vec)
}

// NewCrowd returns a crowd that runs on the clock of the node in whose space the grid lies, at
// priority -1, which is before physics. For a grid of a tile layer, that node is the map.
func NewCrowd(owner node.Noder, grid *nav.Grid) *Crowd {
	must.Have("navnode: NewCrowd", owner != nil && grid != nil, "node or grid")
	c := &Crowd{owner.AsNode(), nav.NewCrowd(grid)}
	c.owner.ScheduleSystem(-1, c.crowd.Step)
	Inspect(owner, c.crowd)
	return c
}

// Add makes an agent of a node, anywhere in the scene. The agent is where the node's anchor is.
func (c *Crowd) Add(n node.Noder, options nav.AgentOptions) *nav.Agent {
	p := c.place("navnode: Crowd.Add", n)
	return p.track(c.crowd.Add(p, options))
}

// AddBody makes an agent of a body, which it steers by its velocity. The body's world must be
// neither turned nor scaled against the grid.
func (c *Crowd) AddBody(body Body, options nav.AgentOptions) *nav.Agent {
	must.Have("navnode: Crowd.AddBody", body != nil, "body")
	p := c.place("navnode: Crowd.AddBody", body.Node())
	return p.track(c.crowd.AddBody(steered{p, body}, options))
}

// Target returns a node as something to chase or flee, whatever its parents are. While the node
// is out of the crowd's scene, its position is NaN, and those that chase or flee it stand still.
func (c *Crowd) Target(n node.Noder) nav.Target { return target(c.place("navnode: Crowd.Target", n)) }

// target is a node that has a place only while it is in the owner's scene.
type target placed

func (t target) Position() geom.Vec {
	if t.node.Scene() != t.owner.Scene() {
		return geom.V(math.NaN(), math.NaN())
	}
	return placed(t).Position()
}

// placed is a node as it lies in the grid's space.
type placed struct{ node, owner *node.Node }

func (c *Crowd) place(call string, n node.Noder) placed {
	must.Have(call, n != nil && n.AsNode() != nil, "node")
	return placed{n.AsNode(), c.owner}
}

func (p placed) Position() geom.Vec { return within.Position(p.node, p.owner) }

func (p placed) SetPosition(to geom.Vec) { within.SetPosition(p.node, p.owner, to) }

func (p placed) track(agent *nav.Agent) *nav.Agent {
	agent.SetEnabled(p.node.Active())
	// One that the game has switched off stays off, as when a pause menu closes.
	wakes := !p.node.Active()
	p.node.OnActiveChange(func(active bool) {
		if !active {
			wakes = agent.Enabled()
		}
		if wakes {
			agent.SetEnabled(active)
		}
	})
	return agent
}

type steered struct {
	nav.Target
	Body
}
