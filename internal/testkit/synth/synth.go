// Package synth makes the project's sample sounds, and tones for tests, as WAV files.
// The same call always gives the same bytes.
package synth

import (
	"encoding/binary"
	"math"
)

// WAV encodes interleaved samples from -1 to 1 as a 16-bit file.
func WAV(sampleRate, channels int, samples []float64) []byte {
	le := binary.LittleEndian
	file := le.AppendUint32([]byte("RIFF"), uint32(36+2*len(samples)))
	file = append(file, "WAVEfmt \x10\x00\x00\x00\x01\x00"...)
	file = le.AppendUint16(file, uint16(channels))
	file = le.AppendUint32(file, uint32(sampleRate))
	file = le.AppendUint32(file, uint32(2*channels*sampleRate))
	file = le.AppendUint16(file, uint16(2*channels))
	file = le.AppendUint32(append(file, "\x10\x00data"...), uint32(2*len(samples)))
	for _, v := range samples {
		file = le.AppendUint16(file, uint16(int16(min(max(math.Round(v*(1<<15)), -1<<15), 1<<15-1))))
	}
	return file
}

// Wave returns a mono file whose amplitude at each second is given by f.
func Wave(sampleRate int, seconds float64, f func(t float64) float64) []byte {
	samples := make([]float64, int(math.Round(seconds*float64(sampleRate))))
	for i := range samples {
		samples[i] = f(float64(i) / float64(sampleRate))
	}
	return WAV(sampleRate, 1, samples)
}

// Tone returns a mono sine wave.
func Tone(sampleRate int, seconds, hertz, amplitude float64) []byte {
	return Wave(sampleRate, seconds, func(t float64) float64 { return amplitude * sine(hertz*t) })
}

func sine(turns float64) float64 { return math.Sin(2 * math.Pi * turns) }
