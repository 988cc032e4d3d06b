package audio

import (
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/internal/format/soundfile"
	"github.com/gocos/gocos/internal/format/soundfile/resample"
)

// stream decodes one voice's music. The loop is closed before resampling, so that its
// seam is filtered like any other place.
type stream struct {
	_ grow.Room // spares every game the code that would compare two

	reader    *soundfile.Reader
	resampler *resample.Resampler
	channels  int
	loop      span
	frame     int // the reader's next
	jumps     int
	err       error
}

// read fills out with a job's block, in the file's own channels.
func (s *stream) read(out []float32, j *job, rate int) error {
	if s.reader == nil {
		file := j.clip.file
		s.reader, s.channels, s.loop, s.jumps = file.NewReader(), file.Channels, j.loop, -1
		s.resampler = resample.New(file.Channels, float64(file.SampleRate)/float64(rate), s.fill)
	}
	if s.jumps != j.jumps {
		s.jumps = j.jumps
		s.seek(j.clip.frameAt(j.position))
		s.resampler.Restart()
	}
	s.resampler.Read(out, j.pitch)
	return s.err
}

func (s *stream) seek(frame int) {
	s.frame = frame
	s.reader.Seek(frame)
}

func (s *stream) fill(out []float32) {
	for len(out) > 0 && s.err == nil {
		part := out
		if s.loop.end > 0 {
			if s.frame >= s.loop.end {
				s.seek(s.loop.start)
			}
			part = out[:min(len(out)/s.channels, s.loop.end-s.frame)*s.channels]
		}
		var n int
		n, s.err = s.reader.Read(part)
		if n == 0 {
			break
		}
		s.frame += n / s.channels
		out = out[n:]
	}
	clear(out)
}
