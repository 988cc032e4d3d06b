package cocos

import (
	"math"
	"strconv"
	"time"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/tinyfont"
	"github.com/gocos/gocos/cocos/render"
)

// Stats is how a game is performing. Its rates and times come from the wall clock, so
// game logic that is to repeat exactly must not look at them.
type Stats struct {
	_ grow.Room

	// FramesPerSecond and TicksPerSecond are measured over about half a second.
	FramesPerSecond, TicksPerSecond float64
	// UpdateTime and DrawTime are what the latest tick and frame took of the game goroutine.
	UpdateTime, DrawTime time.Duration
	// Nodes is the number that are running, scenes included.
	Nodes int
	// Batches and Vertices are what the latest frame drew, less the overlay of these figures.
	Batches, Vertices int
	// TextureBytes is the memory of the textures in the cache.
	TextureBytes int64
}

// Stats returns the current figures.
func (d *Director) Stats() Stats {
	stats := d.meter.stats
	stats.TextureBytes = d.Textures().Bytes()
	for s := range d.stack.eachRunning {
		stats.Nodes += s.stage.NodeCount()
	}
	return stats
}

// ShowsStats reports whether the figures are drawn over the game.
func (d *Director) ShowsStats() bool { return d.meter.shown }

// SetShowStats sets whether the figures are drawn over the game's bottom left corner.
func (d *Director) SetShowStats(show bool) { d.meter.shown = show }

type meter struct {
	stats         Stats
	frames, ticks rate
	shown         bool
	font          tinyfont.Font
	text          []byte
}

func (m *meter) noteTick(began time.Time) {
	m.stats.UpdateTime = time.Since(began)
	m.ticks.count(began, &m.stats.TicksPerSecond)
}

func (m *meter) noteFrame(began time.Time, counts render.Counts) {
	m.stats.DrawTime = time.Since(began)
	m.stats.Batches, m.stats.Vertices = counts.Batches, counts.Vertices
	m.frames.count(began, &m.stats.FramesPerSecond)
}

type rate struct {
	since  time.Time
	events int
}

func (r *rate) count(now time.Time, perSecond *float64) {
	if r.since.IsZero() {
		r.since = now
		return
	}
	r.events++
	if span := now.Sub(r.since); span >= time.Second/2 {
		*perSecond = float64(r.events) / span.Seconds()
		*r = rate{since: now}
	}
}

func (m *meter) drawOverlay(c *render.Canvas, s Stats, deviceScale float64) {
	text := m.text[:0]
	line := func(name string, value float64, decimals int, unit string) {
		text = append(text, name...)
		text = strconv.AppendFloat(text, value, 'f', decimals, 64)
		text = append(append(text, unit...), '\n')
	}
	line("FPS     ", s.FramesPerSecond, 1, "")
	line("TPS     ", s.TicksPerSecond, 1, "")
	line("UPDATE  ", s.UpdateTime.Seconds()*1000, 2, " MS")
	line("DRAW    ", s.DrawTime.Seconds()*1000, 2, " MS")
	line("NODES   ", float64(s.Nodes), 0, "")
	line("BATCHES ", float64(s.Batches), 0, "")
	line("TEXTURE ", float64(s.TextureBytes)/(1<<20), 1, " MB")
	m.text = text

	pixel, corner := math.Ceil(2*deviceScale), c.Target().Clip
	m.font.DrawPanel(c, text, geom.Affine{A: pixel, D: -pixel, TX: float64(corner.Min.X), TY: float64(corner.Max.Y)})
}
