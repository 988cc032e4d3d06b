package soundfile

import (
	"math"

	"github.com/gocos/gocos/internal/format/soundfile/resample"
)

// edgeFrames is how much of each end is compared, and carried over a loop's seam.
const edgeFrames = 64

// Decode returns the whole sound at a sample rate, interleaved, calling pace every few
// hundred frames. The caller must have checked that its length is worth the memory.
//
// Resampling needs frames beyond the ends. A sound whose end runs on into its start is
// taken to repeat, so that it still loops without a click. Any other is held level.
func (f *File) Decode(sampleRate int, pace func()) ([]float32, error) {
	reader := f.NewReader()
	head, tail, err := reader.edges()
	if err != nil || f.Frames == 0 {
		return nil, err
	}
	repeats := runsOn(tail, head, f.Channels)
	resampler := resample.New(f.Channels, float64(f.SampleRate)/float64(sampleRate), func(samples []float32) {
		pace()
		for len(samples) > 0 && err == nil {
			var n int
			n, err = reader.Read(samples)
			if n == 0 && !repeats {
				break
			} else if n == 0 {
				reader.Seek(0)
			}
			samples = samples[n:]
		}
		for i := range samples {
			samples[i] = tail[len(tail)-f.Channels+i%f.Channels]
		}
	})
	if repeats {
		resampler.Follow(tail)
	}
	out := make([]float32, int(math.Round(f.Seconds()*float64(sampleRate)))*f.Channels)
	resampler.Read(out, 1)
	if err != nil {
		return nil, err
	}
	return out, nil
}

// edges returns the first and last frames, and leaves the reader at the start.
func (r *Reader) edges() (head, tail []float32, err error) {
	frames := min(edgeFrames, r.file.Frames)
	head, tail = make([]float32, frames*r.file.Channels), make([]float32, frames*r.file.Channels)
	if _, err = r.Read(head); err == nil {
		r.Seek(r.file.Frames - frames)
		_, err = r.Read(tail)
	}
	r.Seek(0)
	return head, tail, err
}

// runsOn reports whether two stretches move alike, with no leap from one to the other.
func runsOn(tail, head []float32, channels int) bool {
	largestStep := func(from, to []float32) (step float32) {
		for i, v := range to {
			step = max(step, v-from[i], from[i]-v)
		}
		return step
	}
	before, after := largestStep(tail, tail[channels:]), largestStep(head, head[channels:])
	seam := largestStep(tail[len(tail)-channels:], head[:channels])
	return max(before, seam, after) <= 3*min(before, after)
}
