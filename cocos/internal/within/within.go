// Package within converts between the spaces of nodes, for features that work in that of an owner.
package within

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

// Space returns the transform from a node's space to its owner's. It goes no further up the tree
// than it must, so that scrolling the owner does not even change how the result is rounded.
// A nil node stands for the world.
func Space(n, owner *node.Node) geom.Affine {
	m := geom.Identity()
	for ; n != nil && n != owner; n = n.Parent() {
		m = m.Then(n.ToParent())
	}
	if n == nil {
		fromWorld, _ := owner.ToWorld().Inverse()
		m = m.Then(fromWorld)
	}
	return m
}

// Position returns where a node's anchor is in its owner's space.
func Position(n, owner *node.Node) geom.Vec {
	if n.Parent() == owner {
		return n.Position()
	}
	return Space(n.Parent(), owner).Apply(n.Position())
}

// SetPosition puts a node's anchor at a point of its owner's space. It does nothing under a
// parent that is scaled to nothing.
func SetPosition(n, owner *node.Node, p geom.Vec) {
	if n.Parent() == owner {
		n.SetPosition(p)
	} else if toParent, ok := Space(n.Parent(), owner).Inverse(); ok {
		n.SetPosition(toParent.Apply(p))
	}
}
