package audio

import (
	"encoding/binary"
	"math"
)

const (
	blockFrames   = 256  // gains glide over one block, about 6 ms
	maxReadFrames = 1024 // short reads keep the driver from running far ahead
	frameBytes    = 8
)

// block is interleaved stereo.
type block [2 * blockFrames]float32

// mixer is what the device reads, on its own goroutine. It never fails or ends.
type mixer struct {
	engine  *Engine
	rate    int
	jobs    []job
	buses   []*bus
	block   block
	scratch block
	unread  []float32
	ceiling float32 // the gain that keeps the sum from clipping
}

func newMixer(e *Engine, rate int) *mixer { return &mixer{engine: e, rate: rate, ceiling: 1} }

// Read yields little-endian float32 stereo.
func (m *mixer) Read(p []byte) (int, error) {
	n := min(len(p)/frameBytes, maxReadFrames) * frameBytes
	for at := 0; at < n; at += 4 {
		if len(m.unread) == 0 {
			m.mixBlock()
			m.unread = m.block[:]
		}
		binary.LittleEndian.PutUint32(p[at:], math.Float32bits(m.unread[0]))
		m.unread = m.unread[1:]
	}
	return n, nil
}

func (m *mixer) mixBlock() {
	m.plan()
	clear(m.block[:])
	for i := range m.jobs {
		j := &m.jobs[i]
		samples := m.scratch[:blockFrames*j.clip.info.Channels]
		silent := int(min(j.wait*float64(m.rate)+0.5, blockFrames)) * j.clip.info.Channels
		clear(samples[:silent])
		if j.stream == nil {
			j.readEffect(samples, m.rate)
		} else if err := j.stream.read(samples[silent:], j, m.rate); err != nil {
			j.voice.whileLive(func(v *voice) {
				v.err = err
				m.engine.setEnded(v, true)
			})
		}
		j.bus.block.add(samples, j.from, j.to)
	}
	clear(m.jobs)
	for i := range m.buses {
		m.buses[len(m.buses)-1-i].pour(&m.block, m.rate) // children before their parents
	}
	m.limit()
}

// plan moves the voices on by one block, and notes what each adds to it.
func (m *mixer) plan() {
	e := m.engine
	e.mu.Lock()
	defer e.mu.Unlock()
	e.sinceRead = 0
	m.jobs = append(m.jobs[:0], e.tails...)
	clear(e.tails)
	e.tails = e.tails[:0]
	m.buses = e.buses
	for _, b := range m.buses {
		// In the background even a reverb is silent, once the voices have been eased out.
		b.plan(e.volumes.master, e.suspended && len(m.jobs) == 0)
	}
	if e.suspended {
		return
	}
	for v := range e.eachVoice {
		if !v.running() {
			continue
		}
		if v.isMusic && v.stream == nil {
			v.stream = new(stream)
		}
		// A start keeps its attack, but an entry in the middle glides in.
		if !v.heard {
			v.gains = [2]float32{}
			if v.position == 0 {
				v.gains = v.level()
			}
		}
		j := v.job()
		e.setEnded(v, v.advance(blockFrames/float64(m.rate)))
		v.heard, v.gains = true, v.level()
		j.voice, j.to = Voice{e, v, v.use}, v.gains
		m.jobs = append(m.jobs, j)
	}
}

// level returns a voice's left and right gain. Fades follow a quarter sine, so that a
// cross-fade keeps its power.
func (v *voice) level() [2]float32 {
	gain := v.volume.value * math.Sin(v.fade.value*math.Pi/2)
	near, far := float32(gain), float32(gain*math.Sin((1-math.Abs(v.pan))*math.Pi/2))
	if v.pan > 0 {
		return [2]float32{far, near}
	}
	return [2]float32{near, far}
}

// add mixes in a block's worth of mono or stereo samples, gliding between two pairs of gains.
func (b *block) add(samples []float32, from, to [2]float32) {
	left, right := from[0], from[1]
	leftStep, rightStep := (to[0]-left)/blockFrames, (to[1]-right)/blockFrames
	channels := len(samples) / blockFrames
	for i := range blockFrames {
		b[2*i] += samples[i*channels] * left
		b[2*i+1] += samples[i*channels+channels-1] * right
		left, right = left+leftStep, right+rightStep
	}
}

// limit turns the mix down at once where it would clip, and slowly up again. A mix
// that stays within range passes unchanged.
func (m *mixer) limit() {
	const recovery = 0.01 / blockFrames // a frame; half the range in 0.3 s
	for i := 0; i < len(m.block); i += 2 {
		left, right := m.block[i], m.block[i+1]
		if m.ceiling == 1 && left*left <= 1 && right*right <= 1 {
			continue
		}
		m.ceiling = min(m.ceiling+recovery, 1/max(left, -left, right, -right, 1))
		m.block[i], m.block[i+1] = left*m.ceiling, right*m.ceiling
	}
}
