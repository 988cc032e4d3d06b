package nav

import (
	"math/bits"
	"slices"
)

// bins finds the neighbours of agents, by sorting them into hashed squares.
type bins struct {
	perPoint float64 // squares
	// The agents of bin i are sorted[starts[i]:starts[i+1]].
	starts, sorted []int32
	found          [mostNeighbours]int32
}

// The squares of a row have neighbouring bins.
func (b *bins) bin(x, y int) int {
	return int((uint32(x) + uint32(y)*0x9e3779b1>>8) & uint32(len(b.starts)-2))
}

func (b *bins) square(in *intent) (x, y int) {
	return round(in.at.X * b.perPoint), round(in.at.Y * b.perPoint)
}

// fill is a counting sort of the agents that have a radius.
func (b *bins) fill(intents []intent) {
	widest := 0.0
	for i := range intents {
		widest = max(widest, intents[i].radius)
	}
	if widest == 0 {
		return
	}
	b.perPoint = 1 / (2 * notice * widest)
	count := 1<<bits.Len(uint(2*len(intents))) + 1
	b.starts = slices.Grow(b.starts[:0], count)[:count]
	b.sorted = slices.Grow(b.sorted[:0], len(intents))[:len(intents)]
	clear(b.starts)
	for i := range intents {
		if intents[i].radius > 0 {
			b.starts[b.bin(b.square(&intents[i]))]++
		}
	}
	for i := 1; i < count; i++ {
		b.starts[i] += b.starts[i-1]
	}
	for i := range intents {
		if intents[i].radius > 0 {
			bin := b.bin(b.square(&intents[i]))
			b.starts[bin]--
			b.sorted[b.starts[bin]] = int32(i)
		}
	}
}

// near returns the agents that one notices, until the next call.
func (b *bins) near(intents []intent, index int32) []int32 {
	self, found := &intents[index], b.found[:0]
	x, y := b.square(self)
	var seen [9]int
	// Its own square comes first, in case there are too many to take all.
	for n, by := range [...][2]int{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {-1, 1}, {1, -1}} {
		bin := b.bin(x+by[0], y+by[1])
		if seen[n] = bin; slices.Contains(seen[:n], bin) {
			continue
		}
		for _, i := range b.sorted[b.starts[bin]:b.starts[bin+1]] {
			other := &intents[i]
			away, reach := self.at.Sub(other.at), notice*(self.radius+other.radius)
			if i == index || away.Dot(away) >= reach*reach {
				continue
			}
			if found = append(found, i); len(found) == mostNeighbours {
				return found
			}
		}
	}
	return found
}
