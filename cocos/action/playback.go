package action

import (
	"github.com/gocos/gocos/cocos/internal/gametime"
)

// player is an action under way: a playback or a coroutine.
type player interface {
	// advance moves by dt, which may be negative. Once the action is done, spare is
	// the time that has passed since.
	advance(dt float64) (spare float64, done bool)
	// time returns the seconds advanced so far.
	time() float64
	// halt makes an advance that is under way return early.
	halt()
	// release ends it for good. It is never called during an advance.
	release()
}

// start returns a player of a that has read its start values.
func start(a Action, on target) player {
	if a.script != nil {
		return a.script.start(on)
	}
	p := new(playback)
	p.start(a, on)
	return p
}

// playback plays an action of known length.
type playback struct {
	at      float64 // where root is
	elapsed gametime.Sum
	states  []any

	rewound  bool // root has been undone, and must begin again
	muted    bool // callbacks do not fire
	halted   bool
	draining bool // halted by RemoveSelf, which lets the instant actions after it run
	cut      bool // something was left out for being halted

	fastPath fastPath
	root     step
	seconds  float64
	floor    float64 // rewinding stops here; unplayed if nothing bars the way

	newCache func() runCache // set by any step that can be cached
}

func (p *playback) start(a Action, on target) {
	*p = playback{root: a.stepOrRest(), states: make([]any, 0, a.states), seconds: a.seconds, at: unplayed, floor: unplayed}
	p.fastPath.until = unplayed
	p.root.prepare(p, on)
	p.root.begin(p, 0)
}

func (p *playback) advance(dt float64) (spare float64, done bool) {
	p.elapsed.Add(dt)
	if from, to := p.at, p.elapsed.Total; dt > gametime.Tolerance && to < p.fastPath.until {
		p.at = to
		p.fastPath.seek(p, from, to)
		return 0, false
	}
	p.fastPath.until = unplayed
	if dt < 0 {
		p.rewind()
	} else if dt > 0 || !p.rewound {
		if p.rewound {
			p.rewound = false
			p.root.begin(p, 0)
		}
		p.moveTo(p.elapsed.Total)
		if p.at < p.seconds && !p.halted {
			p.fastPath.replan(p)
		}
	}
	return max(p.elapsed.Total-p.seconds, 0), p.at == p.seconds && !p.cut
}

func (p *playback) rewind() {
	p.muted = true
	if t := p.elapsed.Total; t > max(p.floor, gametime.Tolerance) {
		p.moveTo(t)
	} else if p.floor != unplayed {
		p.elapsed = gametime.Sum{Total: p.floor}
		p.moveTo(p.floor)
	} else {
		if !p.rewound {
			p.root.undo(p, 0, p.at)
		}
		p.elapsed, p.at, p.rewound = gametime.Sum{}, unplayed, true
	}
	p.muted = false
}

func (p *playback) moveTo(t float64) {
	from := p.at
	if t >= p.seconds-gametime.Tolerance {
		t = p.seconds
		if from == t {
			return
		}
	}
	p.at = t
	p.root.seek(p, 0, from, t)
}

func (p *playback) time() float64 { return p.elapsed.Total }
func (p *playback) halt()         { p.halted = true }

func (p *playback) release() {
	if p.at != p.seconds || p.cut {
		interrupt(p.states)
	}
	p.root, p.states, p.fastPath = nil, nil, fastPath{}
}

// interrupt tells the steps that are part-way that they will not go on.
func interrupt(states []any) {
	for _, state := range states {
		if state, ok := state.(interface{ interrupt() }); ok {
			state.interrupt()
		}
	}
}

// stillRunning reports whether a step of the given length may follow one that could have
// stopped the run.
func (p *playback) stillRunning(seconds float64) bool {
	if p.halted && (!p.draining || seconds > 0) {
		p.cut = true
	}
	return !p.cut
}

// bar keeps rewinding from going back past a moment.
func (p *playback) bar(moment float64) { p.floor = max(p.floor, moment, 0) }

// seekMuted seeks a step over ground that has been covered before.
func (p *playback) seekMuted(s step, at int, from, to float64) {
	muted := p.muted
	p.muted = true
	s.seek(p, at, from, to)
	p.muted = muted
}
