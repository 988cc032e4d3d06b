package game

import (
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

// followHero has the camera follow an unseen node, the gaze. That keeps ahead of the hero, and
// at the height where it last stood, so that the view does not bob with every jump.
func (l *level) followHero() {
	const lookAhead, lookDown, jumpHeight = 70.0, 100, 120 // points
	h := l.hero
	ahead, floor := lookAhead, h.Position().Y
	gaze := node.AddAt(l.things, node.New(), h.Position().Add(geom.V(ahead, 0)))
	gaze.ScheduleUpdate(1, func(dt float64) {
		at := h.Position()
		ahead = min(max(ahead+0.6*h.body.Velocity().X*dt, -lookAhead), lookAhead)
		if h.body.IsOnFloor() {
			floor = at.Y
		}
		height := max(floor, at.Y-jumpHeight)
		if fallen := floor - at.Y; fallen > 0 { // show where it will land
			height = at.Y - min(0.7*fallen, lookDown)
		}
		gaze.SetPosition(geom.V(at.X+ahead, height))
	})
	l.OnAreaChange(func() { // the hero stands a third of the way up, above the touch controls
		l.Camera().Follow(gaze, node.Follow{Smoothing: 0.14, Offset: geom.V(0, l.VisibleRect().H/6)})
	})
}
