package recording

import (
	"math"

	"github.com/gocos/gocos/cocos/node"
)

// Sum returns the number of a [Check]: a hash of the names, places, rotations and
// visibility of the scenes' nodes. Numbers are rounded, as platforms differ in the last
// bit, and text is left out, as it often shows the frame rate. Version 1 took in internal nodes.
func Sum(version int, scenes []*node.Scene) (sum uint32) {
	for _, scene := range scenes {
		sum = mix(sum, hashNode(scene.AsNode()))
		for n := range scene.Descendants() {
			if version == 1 || !n.AsNode().Internal() {
				sum += hashNode(n.AsNode()) // in any order
			}
		}
	}
	return sum
}

func hashNode(n *node.Node) uint32 {
	hash := uint32(2166136261)
	for _, r := range n.Name() {
		hash = mix(hash, uint32(r))
	}
	for _, v := range [...]float64{n.Position().X, n.Position().Y, n.Rotation()} {
		// The odd offset keeps the steps away from round numbers, where things tend to be.
		hash = mix(hash, math.Float32bits(float32(math.Floor(v*16+0.4321))))
	}
	if n.Visible() && !n.Parked() {
		hash = mix(hash, 1)
	}
	return hash
}

func mix(hash, value uint32) uint32 {
	hash = (hash ^ value) * 0x9e3779b1
	return hash ^ hash>>15
}
