package ui

import "cmp"

// tracks is the columns of a box, or its rows.
type tracks []track

type track struct {
	least        float64
	grows        bool
	from, length float64
}

// hold makes the track with an index, which is at most the next, hold a length.
func (ts *tracks) hold(index int, length float64, grows bool) {
	if index == len(*ts) {
		*ts = append(*ts, track{})
	}
	t := &(*ts)[index]
	t.least, t.grows = max(t.least, length), t.grows || grows
}

func (ts tracks) total(gap float64) float64 {
	total := gap * float64(max(len(ts)-1, 0))
	for _, t := range ts {
		total += t.least
	}
	return total
}

// spread places the tracks, sharing out room to spare. Only a lone track gives room up.
func (ts tracks) spread(from, gap, spare float64) {
	if len(ts) > 1 {
		spare = max(spare, 0)
	}
	growing := 0
	for _, t := range ts {
		if t.grows {
			growing++
		}
	}
	for i := range ts {
		t := &ts[i]
		t.from, t.length = from, t.least
		if t.grows || growing == 0 {
			t.length = max(t.least+spare/float64(cmp.Or(growing, len(ts))), 0)
		}
		from += t.length + gap
	}
}
