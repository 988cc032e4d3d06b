package particle_test

import (
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/particle"
)

// BenchmarkFrame is the engine's own share of a frame, with no GPU.
func BenchmarkFrame(b *testing.B) {
	const n = 100_000
	g, _ := play(b, particle.Config{
		Max: n, Rate: n * 0.525, Prewarm: 4, Life: particle.Range{Mean: 2, Variance: 0.5},
		Area: geom.V(50, 50), Angle: particle.Range{Variance: 180}, Speed: fixed(10), Gravity: geom.V(0, -5),
		StartSize: fixed(8), EndRotation: particle.Range{Variance: 360},
	})
	g.Tick()
	for b.Loop() {
		g.Tick()
		g.Director().Draw(nil)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/n, "ns/particle")
}
