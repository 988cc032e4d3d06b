package action

// keptEras is the least number of changes of start value that rewinding can undo.
const keptEras = 128

// history is the start values of the laps that an action has made. Laps in a row that
// start alike share an entry, so the usual loop takes no more memory as it goes.
type history[S comparable] struct {
	era[S]
	older []era[S]
	first [1]era[S] // room for the first lap, which often differs from the rest
}

type era[S comparable] struct {
	start S
	laps  int
	since float64 // a time of the run by which its first lap had begun
}

func (h *history[S]) push(p *playback, start S) {
	if h.laps > 0 && start == h.start {
		h.laps++
		return
	}
	if h.laps > 0 {
		if h.older == nil {
			h.older = h.first[:0]
		}
		if len(h.older) == 2*keptEras {
			h.older = h.older[:copy(h.older, h.older[keptEras:])]
			p.bar(h.older[0].since)
		}
		h.older = append(h.older, h.era)
	}
	h.era = era[S]{start, 1, p.at}
}

func (h *history[S]) pop() {
	h.laps = max(h.laps-1, 0)
	if h.laps == 0 && len(h.older) > 0 {
		last := len(h.older) - 1
		h.era, h.older = h.older[last], h.older[:last]
	}
}
