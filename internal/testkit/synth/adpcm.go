package synth

import (
	"encoding/binary"
	"math"

	"github.com/gocos/gocos/internal/format/soundfile/ima"
)

// adpcm encodes mono samples from -1 to 1 as an IMA ADPCM file, a quarter the size of [WAV].
func adpcm(samples []float64) []byte {
	const blockBytes, perBlock = 512, 1 + 2*(512-4)
	le := binary.LittleEndian
	// The samples are taken as a loop, so the padding of the last block is no jolt.
	at := func(i int) int { return int(math.Round(samples[i%len(samples)] * math.MaxInt16)) }
	var body []byte
	var state ima.State
	for first := 0; first < len(samples); first += perBlock {
		state.Sample = at(first)
		body = append(le.AppendUint16(body, uint16(state.Sample)), byte(state.Index), 0)
		for i := first + 1; i < first+perBlock; i += 2 {
			var codes [2]int
			for j := range codes {
				codes[j], _ = bestCode(state, []int{at(i + j), at(i + j + 1)})
				state = state.Next(codes[j])
			}
			body = append(body, byte(codes[0]|codes[1]<<4))
		}
	}
	file := le.AppendUint32([]byte("RIFF"), uint32(52+len(body)))
	file = append(file, "WAVEfmt \x14\x00\x00\x00\x11\x00\x01\x00"...)
	file = le.AppendUint32(file, uint32(trackRate))
	file = le.AppendUint32(file, uint32(trackRate*blockBytes/perBlock))
	for _, field := range []uint16{blockBytes, 4, 2, perBlock} {
		file = le.AppendUint16(file, field)
	}
	file = le.AppendUint32(append(file, "fact\x04\x00\x00\x00"...), uint32(len(samples)))
	file = le.AppendUint32(append(file, "data"...), uint32(len(body)))
	return append(file, body...)
}

// bestCode gives the first code of those that come nearest to the samples, and their
// squared error. Looking past one sample lets the step grow in time for a sudden note.
func bestCode(state ima.State, samples []int) (best int, least float64) {
	least = math.Inf(1)
	for code := range 16 {
		next := state.Next(code)
		miss := float64(next.Sample - samples[0])
		cost := miss * miss
		if len(samples) > 1 && cost < least {
			_, later := bestCode(next, samples[1:])
			cost += later
		}
		if cost < least {
			best, least = code, cost
		}
	}
	return best, least
}
