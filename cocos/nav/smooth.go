package nav

// smooth pulls the trail taut: from each corner, it goes straight to a far cell of the trail
// that it can reach for no more than the trail costs.
func (s *Search) smooth() {
	// The corners are written over cells that have been passed.
	kept, last := s.trail[:1], len(s.trail)-1
	s.cost = 0
	for from := 0; from < last; {
		to, cost := from+1, s.spent[from+1]-s.spent[from]
		// The stride doubles until a line fails and then halves, so a long line takes few tries.
		for stride, growing := 1, true; stride > 0 && to < last; {
			next := min(to+stride, last)
			lineCost, open := s.straight(s.middle(s.trail[from]), s.middle(s.trail[next]))
			if open && lineCost <= (s.spent[next]-s.spent[from])*(1+1e-9) {
				to, cost = next, lineCost
			} else {
				growing = false
			}
			if growing {
				stride *= 2
			} else {
				stride /= 2
			}
		}
		kept = append(kept, s.trail[to])
		s.cost += cost
		from = to
	}
	s.trail = kept
}
