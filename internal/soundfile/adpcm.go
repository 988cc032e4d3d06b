package soundfile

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

var (
	imaIndexChange = [8]int{-1, -1, -1, -1, 2, 4, 6, 8}
	imaSteps       = [89]int16{
		7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88,
		97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658,
		724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660,
		4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818,
		18500, 20350, 22385, 24623, 27086, 29794, 32767,
	}
)

// imaADPCM is the IMA's coding. Channels take turns by four bytes: first a sample and a
// step index, then eight nibbles at a time.
func imaADPCM(blockBytes, channels int) wavCoding {
	turn := 4 * channels
	frames := func(bytes int) int { return max(bytes/turn*8-7, 0) }
	return wavCoding{blockBytes, frames, func(out []float32, block []byte) {
		for c := range channels {
			sample, index := int16At(block, 4*c), int(block[4*c+2])
			out[c] = from16(sample)
			for i := range len(out)/channels - 1 {
				code := int(block[(1+i/8)*turn+4*c+i%8/2] >> (i % 2 * 4))
				index = min(max(index, 0), len(imaSteps)-1)
				step := int(imaSteps[index])
				change := step>>3 + code&1*(step>>2) + code>>1&1*(step>>1) + code>>2&1*step
				if code&8 != 0 {
					change = -change
				}
				sample, index = clamp16(sample+change), index+imaIndexChange[code&7]
				out[(i+1)*channels+c] = from16(sample)
			}
		}
	}}
}
