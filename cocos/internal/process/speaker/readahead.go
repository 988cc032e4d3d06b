package speaker

import (
	"io"
	"sync"
	"sync/atomic"
	"time"
)

const (
	frameBytes = 8
	// readFrames is how finely the player's buffer is filled, and so how closely it is measured.
	readFrames = 64
	// burstPause is the least time between two reads that belong to different bursts.
	burstPause = 2 * time.Millisecond
	// mostAhead is Oto's own default.
	mostAhead = 500 * time.Millisecond
	// firstCalm is how much sound must pass with no gap before the buffer shrinks.
	firstCalm, longestCalm = 5 * time.Second, 10 * time.Minute
)

// bounds says how far ahead of the driver a player reads: at first, and at the least.
type bounds struct{ first, least time.Duration }

// boundsFor returns the bounds on a system, for our own Oto context or for Ebitengine's. Oto plays
// silence for whatever the driver takes at once beyond the player's buffer.
func boundsFor(goos string, own bool) bounds {
	switch {
	case goos == "android":
		// Oto takes three of Oboe's buffers at once, each of two bursts of up to 1024 frames.
		return bounds{160 * time.Millisecond, 60 * time.Millisecond}
	case !own:
		return bounds{60 * time.Millisecond, 60 * time.Millisecond}
	case goos == "darwin":
		// Oto takes 1536 frames at once, and has found less to be too few.
		return bounds{38 * time.Millisecond, 38 * time.Millisecond}
	}
	// The mixer is up to a block of 5.8 ms further on, which keeps within 30.
	const desktop = 24 * time.Millisecond
	return bounds{desktop, desktop}
}

// readAhead stands between a player and its source, and keeps the player's buffer as short as
// plays without gaps. Oto refills the buffer in a burst of reads each time that the driver has
// taken from it, so a burst as long as the buffer shows that it ran dry.
type readAhead struct {
	source io.Reader
	rate   int
	least  int // frames, as are all the counts here
	now    func() time.Time
	spawn  func(func())

	lastRead       time.Time
	unjudged       int // bursts to come that are long for another reason than a gap
	burst, longest int // the present burst, and the longest in this calm
	calm, calmGoal int

	size atomic.Int64

	mu     sync.Mutex       // held while the player is called
	resize func(frames int) // nil once closed
}

func newReadAhead(source io.Reader, rate int, b bounds) *readAhead {
	r := &readAhead{source: source, rate: rate, now: time.Now, spawn: func(f func()) { go f() }}
	r.size.Store(int64(r.frames(b.first)))
	r.least, r.calmGoal = r.frames(b.least), r.frames(firstCalm)
	r.unjudged = 2 // the first filling, and a driver that starts late by filling its own buffer
	return r
}

func (r *readAhead) frames(d time.Duration) int { return int(d.Seconds() * float64(r.rate)) }

// control gives it the means to resize the player's buffer, or with nil takes that away.
func (r *readAhead) control(resize func(frames int)) {
	r.mu.Lock()
	r.resize = resize
	r.mu.Unlock()
	r.apply()
}

func (r *readAhead) apply() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.resize != nil {
		r.resize(int(r.size.Load()))
	}
}

func (r *readAhead) Read(p []byte) (int, error) {
	if r.burst > 0 && r.now().Sub(r.lastRead) >= burstPause {
		r.endBurst()
	}
	n, err := r.source.Read(p[:min(len(p), readFrames*frameBytes)])
	r.burst += n / frameBytes
	r.lastRead = r.now()
	return n, err
}

func (r *readAhead) endBurst() {
	size, burst := int(r.size.Load()), r.burst
	r.burst = 0
	switch {
	case r.unjudged > 0:
		r.unjudged--
	case burst >= size:
		r.calmGoal = min(2*r.calmGoal, r.frames(longestCalm))
		r.setSize(min(2*size, r.frames(mostAhead)))
		r.unjudged = 2 // this burst or the next fills the new room too
	default:
		r.calm, r.longest = r.calm+burst, max(r.longest, burst)
		if r.calm >= r.calmGoal {
			r.setSize(max(min(size, r.longest*3/2), r.least))
		}
	}
}

func (r *readAhead) setSize(frames int) {
	r.calm, r.longest = 0, 0
	if r.size.Swap(int64(frames)) != int64(frames) {
		r.spawn(r.apply) // Ebitengine's player would deadlock if it were called from within a read
	}
}
