package action

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

// MoveBy moves in a straight line by an offset.
func MoveBy(seconds float64, by geom.Vec) Action {
	return (&path{
		name: "MoveBy", seconds: seconds, by: by,
		reversed: func() Action { return MoveBy(seconds, by.Neg()) },
	}).action(by)
}

// MoveTo moves in a straight line to a position. Whatever else moves the node
// meanwhile is added on, and so makes it miss.
func MoveTo(seconds float64, to geom.Vec) Action { return lineTo("MoveTo", seconds, to).action(to) }

func lineTo(name string, seconds float64, to geom.Vec) *path {
	return &path{name: name, seconds: seconds, goal: &to}
}

// Place sets the position at once. It is its own reverse.
func Place(at geom.Vec) Action {
	jump := lineTo("Place", 0, at)
	jump.reversed = func() Action { return Place(at) }
	a := jump.action(at)
	a.step = teleport{jump}
	return instantly(a)
}

// teleport is a path that must not be drawn as a motion.
type teleport struct{ *path }

func (t teleport) seek(p *playback, at int, from, to float64) {
	t.path.seek(p, at, from, to)
	skipInterpolation(p.states[at].(*pathState).target)
}

// JumpBy moves by an offset in a number of hops of the given height.
func JumpBy(seconds float64, by geom.Vec, height float64, jumps int) Action {
	must.Count("action: JumpBy", jumps)
	return (&path{
		name: "JumpBy", seconds: seconds,
		offset:   func(_ geom.Vec, t float64) geom.Vec { return hop(by, height, jumps, t) },
		reversed: func() Action { return JumpBy(seconds, by.Neg(), height, jumps) },
	}).action(by, geom.V(0, height))
}

// JumpTo moves to a position in a number of hops of the given height.
func JumpTo(seconds float64, to geom.Vec, height float64, jumps int) Action {
	must.Count("action: JumpTo", jumps)
	return (&path{
		name: "JumpTo", seconds: seconds, goal: &to,
		offset: func(start geom.Vec, t float64) geom.Vec { return hop(to.Sub(start), height, jumps, t) },
	}).action(to, geom.V(0, height))
}

func hop(by geom.Vec, height float64, jumps int, t float64) geom.Vec {
	_, part := math.Modf(t * float64(jumps))
	return geom.V(by.X*t, by.Y*t+4*height*part*(1-part))
}

// Shake jolts the position by up to amplitude points each way, fading to nothing, and
// ends where it began. The jolts are the same every time. It is its own reverse.
func Shake(seconds, amplitude float64) Action {
	const joltsPerSecond = 30
	return (&path{
		name: "Shake", seconds: seconds,
		offset: func(_ geom.Vec, t float64) geom.Vec {
			t = min(max(t, 0), 1)
			whole, part := math.Modf(t * seconds * joltsPerSecond)
			return shakeDirection(uint64(whole)).Lerp(shakeDirection(uint64(whole)+1), part).Mul(amplitude * (1 - t))
		},
		reversed: func() Action { return Shake(seconds, amplitude) },
	}).action(geom.V(0, amplitude))
}

// shakeDirection returns the nth of a series of unit vectors, after a first of zero. Turning by
// the golden angle keeps each far from the one before, and never repeats.
func shakeDirection(n uint64) geom.Vec {
	if n == 0 {
		return geom.Vec{}
	}
	const goldenAngle = 137.50776405003785
	return geom.V(1, 0).Rotate(float64(n) * goldenAngle)
}
