package action

// Yoyo plays a and then rewinds it, in twice the time, leaving all as it was. It works
// on actions that have no [Reverse]. Callbacks fire only on the way there. Yoyo panics
// if a has no fixed length.
func Yoyo(a Action) Action {
	mustEnd("Yoyo", a)
	return (&yoyo{a.stepOrRest(), a.seconds, a.states}).reverse()
}

type yoyo struct {
	step
	turn   float64 // the child's length
	states int
}

// childTime is unplayed at the far end too, where the child has been undone.
func (y *yoyo) childTime(t float64) float64 {
	t = snap(t, y.turn)
	switch {
	case y.over(t):
		return unplayed
	case t > y.turn:
		return 2*y.turn - t
	}
	return t
}

func (y *yoyo) over(t float64) bool { return t >= 2*y.turn || (y.turn == 0 && t != unplayed) }

func (y *yoyo) returning(t float64) bool { return y.over(t) || snap(t, y.turn) > y.turn }

func (y *yoyo) seek(p *playback, at int, from, to float64) {
	if y.over(from) {
		if y.over(to) {
			return
		}
		y.begin(p, at)
	}
	childFrom := y.childTime(from)
	if y.returning(from) != y.returning(to) {
		y.step.seek(p, at, childFrom, y.turn)
		if !p.stillRunning(y.turn) {
			return
		}
		childFrom = y.turn
	}
	switch {
	case y.over(to):
		y.step.undo(p, at, childFrom)
	case y.returning(to):
		p.seekMuted(y.step, at, childFrom, y.childTime(to))
	default:
		y.step.seek(p, at, childFrom, y.childTime(to))
	}
}

func (y *yoyo) undo(p *playback, at int, from float64) {
	if !y.over(from) {
		y.step.undo(p, at, y.childTime(from))
	}
}

func (y *yoyo) reverse() Action { return Action{step: y, seconds: 2 * y.turn, states: y.states} }
