package soundfile

import "github.com/gocos/gocos/internal/format/soundfile/ima"

func int16At(data []byte, offset int) int { return int(int16(le.Uint16(data[offset:]))) }

func clamp16(v int) int { return min(max(v, -1<<15), 1<<15-1) }

var (
	msAdaptation = [16]int{230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230}
	msPredictors = [7][2]int{{256, 0}, {512, -256}, {0, 0}, {192, 64}, {240, 0}, {460, -208}, {392, -232}}
)

// msADPCM is Microsoft's coding. A block starts with each channel's predictor, step and
// first two samples, and goes on with nibbles that take turns between the channels.
func msADPCM(format []byte, blockBytes, channels int) wavCoding {
	var predictors [256][2]int
	copy(predictors[:], msPredictors[:])
	for i := 0; i < len(predictors) && 26+4*i <= len(format); i++ {
		predictors[i] = [2]int{int16At(format, 22+4*i), int16At(format, 24+4*i)}
	}
	headerLen := 7 * channels
	frames := func(bytes int) int {
		if bytes < headerLen {
			return 0
		}
		return 2 + (bytes-headerLen)*2/channels
	}
	return wavCoding{blockBytes, frames, func(out []float32, block []byte) {
		for c := range channels {
			weights, step := predictors[block[c]], int16At(block, channels+2*c)
			last, earlier := int16At(block, 3*channels+2*c), int16At(block, 5*channels+2*c)
			out[c], out[channels+c] = from16(earlier), from16(last)
			for i := c; 2*channels+i < len(out); i += channels {
				code := int8(block[headerLen+i/2]<<(i%2*4)) >> 4
				last, earlier = clamp16((last*weights[0]+earlier*weights[1])>>8+int(code)*step), last
				step = min(max(step*msAdaptation[code&15]>>8, 16), 1<<20)
				out[2*channels+i] = from16(last)
			}
		}
	}}
}

// imaADPCM is the IMA's coding. Channels take turns by four bytes: first a sample and a
// step index, then eight nibbles at a time.
func imaADPCM(blockBytes, channels int) wavCoding {
	turn := 4 * channels
	frames := func(bytes int) int { return max(bytes/turn*8-7, 0) }
	return wavCoding{blockBytes, frames, func(out []float32, block []byte) {
		for c := range channels {
			state := ima.State{Sample: int16At(block, 4*c), Index: int(block[4*c+2])}
			out[c] = from16(state.Sample)
			for i := range len(out)/channels - 1 {
				state = state.Next(int(block[(1+i/8)*turn+4*c+i%8/2] >> (i % 2 * 4)))
				out[(i+1)*channels+c] = from16(state.Sample)
			}
		}
	}}
}
