package mix

import "math"

const lineCount = 8

// The delays, in seconds. They share no simple ratio, so that their echoes do not pile up.
var (
	lineSeconds     = [lineCount]float64{0.0311, 0.0367, 0.0419, 0.0473, 0.0539, 0.0613, 0.0677, 0.0757}
	diffuserSeconds = [...]float64{0.0017, 0.0043, 0.0079}
)

// reverb is a feedback delay network: all-pass filters smear the sound, and it then goes round
// eight delay lines, which a Householder matrix mixes at each turn.
type reverb struct {
	diffusers [len(diffuserSeconds)]delay
	lines     [lineCount]delay
	dull      [lineCount]float32 // the state of the low-pass filter in each line
	feedback  [lineCount]float32
	decay     float64 // what feedback was worked out for
	input     float32 // the gain that makes the level the same for any decay
	amount    float32
}

// delay is a ring whose oldest sample is the next to be replaced.
type delay struct {
	ring []float32
	at   int
}

func (d *delay) oldest() float32 { return d.ring[d.at] }

func (d *delay) push(v float32) {
	d.ring[d.at] = flush(v)
	d.at++
	if d.at == len(d.ring) {
		d.at = 0
	}
}

func (d *delay) reset(frames float64) {
	if d.ring == nil {
		d.ring = make([]float32, max(int(frames), 1))
	}
	clear(d.ring)
}

func (r *reverb) process(samples []float32, amount, decay, rate float64) {
	const diffusion, dullHertz = 0.6, 6000
	if decay == 0 {
		amount, decay = 0, r.decay
	}
	if r.amount == 0 {
		if amount == 0 {
			return
		}
		r.reset(rate)
	}
	r.tune(decay)
	brightness := float32(1 - math.Exp(-2*math.Pi*dullHertz/rate))
	share, step := r.amount, (float32(amount)-r.amount)/float32(len(samples)/2)
	r.amount = float32(amount)

	for i := 0; i < len(samples); i += 2 {
		in := (samples[i] + samples[i+1]) * r.input
		for k := range r.diffusers {
			d := &r.diffusers[k]
			late := d.oldest()
			in += diffusion * late
			d.push(in)
			in = late - diffusion*in
		}
		var out [lineCount]float32
		var sum float32
		for k := range r.lines {
			r.dull[k] = flush(r.dull[k] + brightness*(r.lines[k].oldest()-r.dull[k]))
			out[k] = r.dull[k]
			sum += out[k]
		}
		in -= sum * (2.0 / lineCount)
		for k := range r.lines {
			r.lines[k].push((out[k] + in) * r.feedback[k])
		}
		samples[i] += (out[0] - out[2] + out[5] - out[7]) * share
		samples[i+1] += (out[1] - out[3] + out[4] - out[6]) * share
		share += step
	}
}

// reset empties the room, so that turning it on brings back no old sound.
func (r *reverb) reset(rate float64) {
	for k, seconds := range diffuserSeconds {
		r.diffusers[k].reset(seconds * rate)
	}
	for k, seconds := range lineSeconds {
		r.lines[k].reset(seconds * rate)
	}
	clear(r.dull[:])
}

func (r *reverb) tune(decay float64) {
	if decay == r.decay {
		return
	}
	r.decay = decay
	var kept float64 // the mean share of the energy that a turn leaves
	for k, seconds := range lineSeconds {
		gain := math.Pow(0.001, seconds/decay)
		r.feedback[k] = float32(gain)
		kept += gain * gain / lineCount
	}
	// Two channels go in, and four lines come out on each side.
	r.input = float32(math.Sqrt((1-kept)/max(kept, 0.1)) / 4)
}
