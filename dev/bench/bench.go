// Package bench times games against each other inside one real RunGame. They take turns
// in short bursts, so that whatever else the machine does weighs on all alike.
package bench

import (
	"cmp"
	"image"
	"runtime"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// The screen that every contender draws on, and the seconds of one tick.
const (
	Width  = 800
	Height = 600
	DT     = 1.0 / 60
)

// The first frames of a turn refill the caches, and are not timed.
const settlingFrames = 2

// Game is what is timed. Each frame is one Update and one Draw.
type Game interface {
	Update() error
	Draw(screen *ebiten.Image)
}

// Contender is one way of doing a piece of work. If its Game has a Prepare method, that is
// called, untimed, before each frame, and a Close method at the end.
type Contender struct {
	Name string
	New  func() (Game, error)
}

// Comparison is contenders that take turns.
type Comparison struct {
	Contenders []Contender
	// Turns is how many each gets, 10 if zero, and Frames how many are timed in each, 8 if zero.
	Turns, Frames int
	// Report is given the results, in the order of the contenders.
	Report func([]Result)
}

// Result is what one contender measured.
type Result struct {
	Name string
	// CPU is the time in Update and Draw on the game goroutine, and Whole the time from
	// one frame to the next.
	CPU, Whole Samples
	// Allocs is the fewest allocations of any frame, since other goroutines add to most.
	Allocs uint64
	// Picture is the last frame.
	Picture *image.RGBA
	// Game has been closed.
	Game Game
}

// Samples is one time for each frame.
type Samples []time.Duration

// Quantile returns the time that a fraction q of the frames stayed under, in milliseconds.
func (s Samples) Quantile(q float64) float64 {
	sorted := slices.Sorted(slices.Values(s))
	return sorted[min(int(q*float64(len(sorted))), len(sorted)-1)].Seconds() * 1000
}

// Median returns the middle time, in milliseconds.
func (s Samples) Median() float64 { return s.Quantile(0.5) }

// Run runs the comparisons one after another. It works once in a process.
func Run(comparisons ...Comparison) error {
	ebiten.SetWindowSize(Width, Height)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGame(&referee{waiting: comparisons})
}

type referee struct {
	waiting []Comparison
	results []Result // nil between comparisons
	frame   int

	began   time.Time
	update  time.Duration
	memory  runtime.MemStats
	mallocs uint64
}

func (r *referee) Layout(int, int) (int, int) { return Width, Height }

// turn tells whose frame this is, whether it counts, and whether it is their last.
func (r *referee) turn() (result *Result, timed, last bool) {
	c := r.waiting[0]
	length := settlingFrames + cmp.Or(c.Frames, 8)
	turn, frame := r.frame/length, r.frame%length
	last = turn/len(r.results) == cmp.Or(c.Turns, 10)-1 && frame == length-1
	return &r.results[turn%len(r.results)], frame >= settlingFrames, last
}

func (r *referee) Update() error {
	if len(r.waiting) == 0 {
		return ebiten.Termination
	}
	if r.results == nil {
		for _, contender := range r.waiting[0].Contenders {
			game, err := contender.New()
			if err != nil {
				return err
			}
			r.results = append(r.results, Result{Name: contender.Name, Game: game, Allocs: ^uint64(0)})
		}
		runtime.GC()
	}
	result, timed, _ := r.turn()
	if preparer, ok := result.Game.(interface{ Prepare() }); ok {
		preparer.Prepare()
	}
	runtime.ReadMemStats(&r.memory)
	r.mallocs = r.memory.Mallocs

	previous := r.began
	r.began = time.Now()
	err := result.Game.Update()
	r.update = time.Since(r.began)
	if timed {
		result.Whole = append(result.Whole, r.began.Sub(previous))
	}
	return err
}

func (r *referee) Draw(screen *ebiten.Image) {
	if r.results == nil {
		return
	}
	result, timed, last := r.turn()
	began := time.Now()
	result.Game.Draw(screen)
	cpu := r.update + time.Since(began)
	runtime.ReadMemStats(&r.memory)
	if timed {
		result.Allocs = min(result.Allocs, r.memory.Mallocs-r.mallocs)
		result.CPU = append(result.CPU, cpu)
	}
	r.frame++
	if !last {
		return
	}

	result.Picture = image.NewRGBA(screen.Bounds())
	screen.ReadPixels(result.Picture.Pix)
	if closer, ok := result.Game.(interface{ Close() }); ok {
		closer.Close()
	}
	if result == &r.results[len(r.results)-1] {
		r.waiting[0].Report(r.results)
		r.waiting, r.results, r.frame = r.waiting[1:], nil, 0
	}
}
