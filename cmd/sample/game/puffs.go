package game

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/particle"
)

// puff is a burst of particles.
type puff struct {
	frame string
	count int
	particle.Config
}

func about(mean, variance float64) particle.Range {
	return particle.Range{Mean: mean, Variance: variance}
}

// Angles are clockwise from the right, so -90 is up.
var (
	dust = puff{"dust", 7, particle.Config{
		Life: about(0.35, 0.1), Area: geom.V(8, 0), Angle: about(-90, 85), Speed: about(70, 30), Drag: 4,
		StartSize: about(13, 3), EndSize: about(3, 0),
	}}
	sparkle = puff{"spark", 8, particle.Config{
		Life: about(0.4, 0.1), Angle: about(0, 180), Speed: about(150, 50), Drag: 5,
		StartSize: about(14, 3), EndRotation: about(0, 180),
	}}
	splash = puff{"dust", 22, particle.Config{
		Life: about(0.6, 0.15), Area: geom.V(10, 0), Angle: about(-90, 28), Speed: about(280, 110), Gravity: geom.V(0, -1000),
		StartSize: about(12, 4), EndSize: about(4, 0),
		StartColor: particle.ColorRange{Mean: foam}, EndColor: particle.ColorRange{Mean: foam},
	}}
	leaves = puff{"leaf", 20, particle.Config{
		Life: about(1.1, 0.3), Angle: about(-90, 70), Speed: about(260, 120), Gravity: geom.V(0, -320), Drag: 3,
		StartSize: about(16, 3), EndSize: about(5, 0), StartRotation: about(0, 180), EndRotation: about(0, 500),
	}}
	firework = puff{"spark", 48, particle.Config{
		Life: about(1.1, 0.3), Angle: about(0, 180), Speed: about(210, 70), Gravity: geom.V(0, -90), Drag: 2.5,
		StartSize: about(18, 4), EndRotation: about(0, 360),
		EndColor: particle.ColorRange{Mean: coral},
	}}
)

// emitter returns a node that shows a puff and then removes itself.
func (a *art) emitter(p puff) *particle.Emitter {
	p.Frame, p.Max, p.RemoveOnFinish = a.frame(p.frame), p.count, true
	p.Bursts = []particle.Burst{{Count: p.count}}
	return particle.New(p.Config)
}

func (l *level) puff(p puff, at geom.Vec) {
	node.AddAt(l.island, l.game.art.emitter(p), at).SetLocalZ(50)
}
