package spatial

import (
	"iter"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/sketch"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
)

// inspect has the inspector draw each voice's earshot, and a line to the listener from those that are heard.
func (l *Listener) inspect() {
	lines := iter.Seq2[geom.Vec, geom.Vec](l.eachLine)
	node.AddDebugDrawer(l.scene, &sketch.Drawer{
		Lines: func() iter.Seq2[geom.Vec, geom.Vec] { return lines },
		Color: render.Color{R: 0.8, G: 0.5, B: 1, A: 1},
	})
}

func (l *Listener) eachLine(yield func(from, to geom.Vec) bool) {
	const sides = 36
	for _, v := range l.voices {
		if v.voiced && !yield(v.at, l.position) {
			return
		}
		spoke := geom.V(v.emitter.radius, 0)
		for range sides {
			next := spoke.Rotate(360 / sides)
			if !yield(v.at.Add(spoke), v.at.Add(next)) {
				return
			}
			spoke = next
		}
	}
}
