package physics

import (
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

// AddStatic gives a node a body that stays where the node is, as scenery does. The shapes
// are in the node's own space, and may be thousands. It panics if one has an Err.
func (w *World) AddStatic(n node.Noder, shapes ...collide.Shape) *Body {
	return w.add("AddStatic", n, collide.Static, shapes)
}

// AddKinematic is [World.AddStatic] for a body that moves by its velocity or by actions,
// as a platform does. It pushes dynamic bodies, and nothing stops it.
func (w *World) AddKinematic(n node.Noder, shapes ...collide.Shape) *Body {
	return w.add("AddKinematic", n, collide.Kinematic, shapes)
}

// AddDynamic is [World.AddStatic] for a body that falls and collides. Its mass is 1.
func (w *World) AddDynamic(n node.Noder, shapes ...collide.Shape) *Body {
	return w.add("AddDynamic", n, collide.Dynamic, shapes)
}

// Node returns the body's node, as the value that was added to the tree.
func (b *Body) Node() node.Noder { return b.core.Node.Self() }

// Remove takes the body off its node for good, and ends its contacts. Removing twice does
// nothing. A body whose node is dropped needs no removing.
func (b *Body) Remove() { b.core.Remove() }

// Kind returns what moves the body.
func (b *Body) Kind() collide.Kind { return b.core.Kind }

// SetKind changes what moves the body.
func (b *Body) SetKind(kind collide.Kind) { b.core.SetKind(kind) }

// Shapes returns a copy of the body's shapes.
func (b *Body) Shapes() []collide.Shape { return b.core.Shapes() }

// SetShapes gives the body other shapes, and ends the contacts of the old ones.
func (b *Body) SetShapes(shapes ...collide.Shape) { b.core.SetShapes(shapes) }

// Position returns where the node's anchor is in the world.
func (b *Body) Position() geom.Vec { return b.core.Place().At }

// Teleport puts the node's anchor at a point of the world, meeting nothing on the way and
// skipping interpolation. Setting the node's position teleports the body too, except from
// a function that one of its own actions calls.
func (b *Body) Teleport(to geom.Vec) { b.core.Teleport(to) }
