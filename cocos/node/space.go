package node

import "github.com/gocos/gocos/cocos/geom"

// ToWorld returns the transform from the node's space to the world, which is the space
// that the root of its tree lies in. Cameras play no part in it.
func (n *Node) ToWorld() geom.Affine {
	m := n.ToParent()
	for ancestor := n.parent; ancestor != nil; ancestor = ancestor.parent {
		m = m.Then(ancestor.ToParent())
	}
	return m
}

// ConvertToWorldSpace returns where a point of the node is in the world.
func (n *Node) ConvertToWorldSpace(p geom.Vec) geom.Vec { return n.ToWorld().Apply(p) }

// ConvertToNodeSpace returns where a point of the world is in the node's space, whose
// origin is its bottom left corner. If the node is scaled to nothing, it returns zero.
func (n *Node) ConvertToNodeSpace(p geom.Vec) geom.Vec {
	fromWorld, _ := n.ToWorld().Inverse()
	return fromWorld.Apply(p)
}

// WorldPosition returns the node's position in the world.
func (n *Node) WorldPosition() geom.Vec {
	if n.parent == nil {
		return n.position
	}
	return n.parent.ConvertToWorldSpace(n.position)
}

// BoundingBox returns the upright rectangle round the node's content size, in the
// parent's space. Children play no part in it.
func (n *Node) BoundingBox() geom.Rect { return n.ToParent().Bounds(n.size.Rect()) }

// WorldBoundingBox is [Node.BoundingBox] in the world.
func (n *Node) WorldBoundingBox() geom.Rect { return n.ToWorld().Bounds(n.size.Rect()) }
