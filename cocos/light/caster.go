package light

import (
	"fmt"

	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
)

// Caster is the shapes with which a node casts shadows. They are in the node's space, and go wherever
// it does. A shadow starts behind its shape, so that the node itself is lit. A shape does not stop a light
// that is inside it, and a sensor stops none.
type Caster struct {
	all     *casters // nil once it is removed
	node    *node.Node
	static  bool
	parts   []part
	hooks   [4]event.Handle
	filed   bool        // its parts are in the grid
	toScene geom.Affine // by which they were placed
	// Its places in the lists of casters, counted from 1, or 0.
	listed [listCount]int
}

// AddCaster makes a node cast shadows while it is running and shown. It panics on a shape that has an error.
func (w *World) AddCaster(n node.Noder, shapes ...collide.Shape) *Caster {
	return w.casters.add("light: AddCaster", n, false, shapes)
}

// AddStatic is [World.AddCaster] for scenery, and lets tilemap.AddSolid take a world. Its shapes cast
// shadows even if the node is hidden, and those that share a side act as one wall. They may still move.
func (w *World) AddStatic(n node.Noder, shapes ...collide.Shape) *Caster {
	return w.casters.add("light: AddStatic", n, true, shapes)
}

func (all *casters) add(call string, n node.Noder, static bool, shapes []collide.Shape) *Caster {
	must.Have(call, n != nil && n.AsNode() != nil, "node")
	c := &Caster{all: all, node: n.AsNode(), static: static}
	c.setShapes(call, shapes)
	c.hooks = [...]event.Handle{
		c.node.OnEnter(c.markDirty),
		c.node.OnTransformChange(c.markDirty),
		c.node.OnActiveChange(func(bool) { c.markDirty() }),
		c.node.OnExit(c.withdraw),
	}
	return c
}

// SetShapes replaces the shapes.
func (c *Caster) SetShapes(shapes ...collide.Shape) { c.setShapes("light: SetShapes", shapes) }

func (c *Caster) setShapes(call string, shapes []collide.Shape) {
	var parts []part
	for i, s := range shapes {
		if err := s.Err(); err != nil {
			panic(fmt.Sprintf("%s: shape %d: %v", call, i, err))
		}
		if s.Sensor {
			continue
		}
		whole := new(shape)
		for p := range s.Parts() {
			parts = append(parts, part{caster: c, shape: whole, local: outlineOf(p)})
		}
	}
	if c.all != nil {
		c.withdraw()
		c.parts = parts
		c.markDirty()
	}
}

// outlineOf gives a circle enough corners that it strays by a tenth of a point or so.
func outlineOf(p collide.Part) []geom.Vec {
	if len(p.Points) > 1 {
		return p.Points
	}
	corners := make([]geom.Vec, 8*int(min(2+p.Radius/16, 8)))
	for i := range corners {
		sin, cos := geom.SinCos(float64(i) * 360 / float64(len(corners)))
		corners[i] = p.Points[0].Add(geom.V(cos, sin).Mul(p.Radius))
	}
	return corners
}

// Remove ends the node's shadows for good. Removing again does nothing.
func (c *Caster) Remove() {
	if c.all == nil {
		return
	}
	c.withdraw()
	for _, hook := range c.hooks {
		hook.Cancel()
	}
	c.all, c.parts = nil, nil
}

func (c *Caster) markDirty() {
	if c.node.Running() {
		c.all.enlist(dirty, c)
	}
}

// withdraw leaves the world with no pointer to the caster, so that its node can be collected.
func (c *Caster) withdraw() {
	c.all.unfile(c)
	c.all.delist(dirty, c)
	c.all.delist(undrawn, c)
}

// casts reports whether the caster stops light now.
func (c *Caster) casts() bool {
	if c.node.Scene() != c.all.world.Scene() {
		return false
	}
	if c.static {
		return !isParked(c.node)
	}
	return isShown(c.node)
}
