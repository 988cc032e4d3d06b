// Package gametime holds the arithmetic and limits that timers and actions share.
package gametime

const (
	// Tolerance is how near a moment counts as reached, so that thirty ticks of
	// 1/60 s make half a second.
	Tolerance = 1e-9
	// Shortest is the least duration or interval that does not count as zero.
	Shortest = 1e-6
	// MostRepeats is how often one timer or loop may come round in a tick. The rest
	// is skipped, so that no dt can hang the game.
	MostRepeats = 10_000_000
)

// Length returns seconds, or zero if that is less than [Shortest].
func Length(seconds float64) float64 {
	if seconds < Shortest {
		return 0
	}
	return seconds
}

// Sum adds with Kahan's compensation, so that days of ticks gather no error.
type Sum struct {
	Total float64
	lost  float64
}

// Add adds v to the total.
func (s *Sum) Add(v float64) {
	v -= s.lost
	total := s.Total + v
	s.Total, s.lost = total, (total-s.Total)-v
}
