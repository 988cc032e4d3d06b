package soundfile

import (
	"math"
	"math/bits"
)

// maxCodebookValues bounds the tables of a Vorbis file, far above what encoders write.
const maxCodebookValues = 1 << 22

// safeCodebooks reports whether the codebooks that begin a Vorbis set-up header are
// safe to give to the library. It allocates by their sizes unchecked, and loops for ever
// on one that is empty, which no recover can catch.
func safeCodebooks(setup []byte) bool {
	r, budget := &bitReader{data: setup}, maxCodebookValues
	for range r.read(8) + 1 {
		r.at += 24 // the signature
		dimensions, entries := r.read(16), r.read(24)
		if dimensions == 0 || entries > budget/dimensions || !r.skipCodeLengths(entries) {
			return false
		}
		budget -= entries * dimensions
		if lookup := r.read(4); lookup != 0 {
			r.at += 64 // the least value and the step
			width, values := r.read(4)+1, entries*dimensions
			if lookup == 1 {
				values = int(math.Pow(float64(entries), 1/float64(dimensions)))
			}
			r.at += 1 + width*values
		}
	}
	return !r.overrun()
}

// skipCodeLengths reports whether a codebook has any code, and ends where it should.
func (r *bitReader) skipCodeLengths(entries int) bool {
	if ordered := r.read(1) == 1; ordered {
		left := entries
		for length := r.read(5) + 1; left > 0 && length <= 32; length++ {
			left -= r.read(bits.Len(uint(left)))
		}
		return entries > 0 && left == 0
	}
	sparse, used := r.read(1) == 1, false
	for i := 0; i < entries && !r.overrun(); i++ {
		if !sparse || r.read(1) == 1 {
			r.at, used = r.at+5, true
		}
	}
	return used
}

// bitReader reads from the lowest bit of each byte, and gives zeros past the end.
type bitReader struct {
	data []byte
	at   int
}

func (r *bitReader) read(count int) (v int) {
	for i := range count {
		if r.at/8 < len(r.data) {
			v |= int(r.data[r.at/8]>>(r.at%8)&1) << i
		}
		r.at++
	}
	return v
}

func (r *bitReader) overrun() bool { return r.at > 8*len(r.data) }
