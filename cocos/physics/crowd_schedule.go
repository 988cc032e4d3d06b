package physics

import "slices"

// schedule is a crowd's constraints in rounds, within each of which no two share a member. As they
// are found, each would wait for the result of the one before; here the processor overlaps them.
// Every member still meets its own in the same order, so the results are the same to the bit.
type schedule struct {
	constraints []constraint
	places      []int32 // of each as it was found
	free        []int32 // for each motion, the first round after its last constraint
	starts      []int32 // of the rounds
}

// arrange takes the index of the motion that stands for walls, which nothing changes.
func (s *schedule) arrange(found []constraint, wall int32) {
	s.constraints, s.places = resized(s.constraints, len(found)), resized(s.places, len(found))
	s.free, s.starts = resized(s.free, int(wall)+1), resized(s.starts, len(found))
	clear(s.free)
	clear(s.starts)
	for i := range found {
		k := &found[i]
		round := max(s.free[k.a], s.free[k.b])
		s.free[k.a], s.free[k.b] = round+1, round+1
		s.free[wall] = 0
		s.places[i] = round
		s.starts[round]++
	}
	var total int32
	for round, count := range s.starts {
		s.starts[round] = total
		total += count
	}
	for i, round := range s.places {
		s.places[i] = s.starts[round]
		s.constraints[s.places[i]] = found[i]
		s.starts[round]++
	}
}

// resized returns a list of a length, whose contents are left over from earlier.
func resized[T any](list []T, length int) []T { return slices.Grow(list[:0], length)[:length] }
