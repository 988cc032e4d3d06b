// Package ima is the step of IMA ADPCM, which its decoder and its encoder share.
package ima

// State is a channel's last 16-bit sample, and the index of its step.
type State struct{ Sample, Index int }

// Next returns the state after the code in the low four bits. An index past the last
// step stands for the last.
func (s State) Next(code int) State {
	index := min(s.Index, len(steps)-1)
	step := int(steps[index])
	change := step>>3 + code&1*(step>>2) + code>>1&1*(step>>1) + code>>2&1*step
	if code&8 != 0 {
		change = -change
	}
	return State{min(max(s.Sample+change, -1<<15), 1<<15-1), min(max(index+indexChange[code&7], 0), len(steps)-1)}
}

var (
	indexChange = [8]int{-1, -1, -1, -1, 2, 4, 6, 8}
	steps       = [89]int16{
		7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88,
		97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658,
		724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660,
		4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818,
		18500, 20350, 22385, 24623, 27086, 29794, 32767,
	}
)
