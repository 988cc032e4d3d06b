package recording

import (
	"math"

	"github.com/gocos/gocos/cocos/node"
)

// Sum returns the number of a [Check]: a hash of the names and visibility of the scenes' nodes, and of
// every bit of their places, rotations and scales. Text is left out, as it often shows the frame
// rate. Version 1 rounded the numbers, had no scales, and took in internal nodes.
func Sum(version int, scenes []*node.Scene) (sum uint32) {
	for _, scene := range scenes {
		sum = mix(sum, hashNode(version, scene.AsNode()))
		for n := range scene.Descendants() {
			if version == 1 || !n.AsNode().Internal() {
				sum += hashNode(version, n.AsNode()) // in any order
			}
		}
	}
	return sum
}

func hashNode(version int, n *node.Node) uint32 {
	hash := uint32(2166136261)
	for _, r := range n.Name() {
		hash = mix(hash, uint32(r))
	}
	numbers := [...]float64{n.Position().X, n.Position().Y, n.Rotation(), n.ScaleXY().X, n.ScaleXY().Y}
	if version == 1 {
		for _, v := range numbers[:3] {
			// The odd offset keeps the steps away from round numbers, where things tend to be.
			hash = mix(hash, math.Float32bits(float32(math.Floor(v*16+0.4321))))
		}
	} else {
		for _, v := range numbers {
			bits := math.Float64bits(v)
			if math.IsNaN(v) {
				bits = math.MaxUint64 // processors make NaNs of different bits
			}
			hash = mix(mix(hash, uint32(bits)), uint32(bits>>32))
		}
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
