package inspect

import (
	"slices"
	"time"

	"github.com/gocos/gocos/cocos/render"
)

const (
	framesKept  = 100
	mostSpans   = 12 // Later names count as the span round them.
	mostBatches = 1000
)

// The engine's own spans come first, so that each keeps its colour.
var engineSpans = []string{"input", "actions", "updates", "physics", "loads", "drawing"}

// frames times the game's recent frames by span, and notes the batches of the latest.
type frames struct {
	now    func() time.Time
	canvas *render.Canvas // nil until it is first drawn on

	names   []string
	open    []int // spans under way, the innermost last
	since   time.Time
	current frame
	ticked  bool    // since the latest frame
	kept    []frame // the oldest first

	batches, drawn []batch
	list           pane
}

// frame is the time in each span, less that in the spans inside it.
type frame [mostSpans]time.Duration

func (f *frame) total() (sum time.Duration) {
	for _, d := range f {
		sum += d
	}
	return sum
}

type batch struct {
	cause render.Cause
	image *render.Image
}

// showFrames starts or stops the timing, which thus costs nothing unless it is looked at.
func (in *Inspector) showFrames(show bool) {
	if old := in.frames; old != nil {
		in.frames = nil
		in.director.Scheduler().SetProfiler(nil)
		if old.canvas != nil {
			old.canvas.OnBatch(nil)
		}
	}
	if show {
		in.frames = &frames{now: in.now, names: slices.Clone(engineSpans)}
		in.director.Scheduler().SetProfiler(in.frames)
	}
}

// charge gives the time since the last call to the innermost span.
func (f *frames) charge() {
	now := f.now()
	if len(f.open) > 0 {
		f.current[f.open[len(f.open)-1]] += now.Sub(f.since)
	}
	f.since = now
}

func (f *frames) BeginSpan(name string) {
	f.charge()
	f.ticked = f.ticked || name != "drawing"
	index := slices.Index(f.names, name)
	switch {
	case index >= 0:
	case len(f.names) < mostSpans:
		index, f.names = len(f.names), append(f.names, name)
	case len(f.open) > 0:
		index = f.open[len(f.open)-1]
	default:
		index = slices.Index(f.names, "updates")
	}
	f.open = append(f.open, index)
}

func (f *frames) EndSpan() {
	f.charge()
	f.open = f.open[:max(len(f.open)-1, 0)]
}

// endFrame follows the game's drawing. While the game is held the graph stands still, but for a step.
func (f *frames) endFrame(c *render.Canvas, held bool) {
	if f.ticked || !held {
		f.kept = append(slices.Delete(f.kept, 0, max(len(f.kept)+1-framesKept, 0)), f.current)
	}
	f.current, f.open, f.ticked = frame{}, f.open[:0], false
	f.drawn, f.batches = f.batches, f.drawn[:0]
	if f.canvas == nil {
		f.canvas = c
		c.OnBatch(f.noteBatch)
	}
}

// noteBatch leaves out the inspector's own, which are in no span.
func (f *frames) noteBatch(cause render.Cause, img *render.Image) {
	if len(f.open) > 0 && len(f.batches) < mostBatches {
		f.batches = append(f.batches, batch{cause, img})
	}
}
