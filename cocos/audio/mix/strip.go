package mix

// faint is an amplitude that nobody hears. What falls below it is made zero, as sums of still
// smaller numbers are many times slower.
const faint = 1e-10

// strip is the mixer's side of a Bus.
type strip struct {
	bus      *Bus
	filter   lowPass
	reverb   reverb
	gain     float32
	sounding bool    // whether the last block ended on anything but silence
	ducked   float64 // the share of the volume that ducking leaves
	hold     float64 // seconds for which the bus still counts as sounding
}

func (s *strip) Process(samples []float32, sampleRate int) {
	s.bus.mu.Lock()
	set := s.bus.settings
	s.bus.mu.Unlock()
	if set.muted {
		set.volume = 0
	}
	rate := float64(sampleRate)
	seconds := float64(len(samples)/2) / rate

	s.listen(samples, set.volume, seconds)
	s.dip(set.ducks, seconds)
	s.filter.process(samples, set.cutoff, rate, s.sounding)
	s.reverb.process(samples, set.reverb, set.decay, rate)
	s.scale(samples, float32(set.volume*s.ducked))
}

// scale glides to a gain. After silence it leaps, so that a muted bus lets no start through.
func (s *strip) scale(samples []float32, to float32) {
	gain := to
	if s.sounding {
		gain = s.gain
	}
	s.gain, s.sounding = to, samples[len(samples)-2] != 0 || samples[len(samples)-1] != 0
	step := (to - gain) / float32(len(samples)/2)
	for i := 0; i < len(samples); i += 2 {
		samples[i] *= gain
		samples[i+1] *= gain
		gain += step
	}
}

func flush(v float32) float32 {
	if v > -faint && v < faint {
		return 0
	}
	return v
}
