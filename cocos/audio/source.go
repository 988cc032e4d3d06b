package audio

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/internal/format/soundfile"
)

// Source is sound that the game makes or decodes itself.
type Source struct {
	_ grow.Room

	// Name stands for the path of a file, in [Info], in errors and in recordings.
	Name string
	// SampleRate is the frames a second, and Channels the samples in a frame: 1 or 2.
	SampleRate, Channels int
	// Frames is the length, up to 2³⁰, which is over six hours.
	Frames int
	// LoopStart and LoopEnd are the frames that music repeats between, as a file may mark them.
	// A zero LoopEnd means the end.
	LoopStart, LoopEnd int
	// Open returns a reader of the samples. Each voice of music has its own.
	Open func() Reader
}

// Reader gives the samples of a [Source].
type Reader interface {
	// ReadAt fills out with interleaved samples, from -1 to 1, beginning at a frame. That is where
	// the last call ended, except after a seek or at the turn of a loop. For music it runs on the
	// mixer's goroutine, so it must be quick and leave the game alone. An error ends the voice.
	ReadAt(out []float32, frame int) error
}

// Samples returns a source of interleaved samples, which the caller must not change afterwards.
func Samples(name string, sampleRate, channels int, samples []float32) Source {
	return Source{
		Name: name, SampleRate: sampleRate, Channels: channels, Frames: len(samples) / max(channels, 1),
		Open: func() Reader { return sampleReader{samples, channels} },
	}
}

type sampleReader struct {
	samples  []float32
	channels int
}

func (r sampleReader) ReadAt(out []float32, frame int) error {
	copy(out, r.samples[frame*r.channels:])
	return nil
}

// SourceOf returns the samples of music as its file now is, to make other music from.
func SourceOf(m *Music) Source {
	must.Have("audio: SourceOf", m != nil && m.clip != nil, "music")
	f := m.clip.file
	return Source{
		Name: m.clip.info.Path, SampleRate: f.SampleRate, Channels: f.Channels, Frames: f.Frames,
		LoopStart: f.LoopStart, LoopEnd: f.LoopEnd,
		Open: func() Reader { return fileReader{f.NewReader()} },
	}
}

type fileReader struct{ reader *soundfile.Reader }

func (r fileReader) ReadAt(out []float32, frame int) error {
	r.reader.Seek(frame)
	n, err := r.reader.Read(out)
	clear(out[n:])
	return err
}

// NewSound reads all of a source, of up to five minutes, into an effect. Any goroutine may call it.
func NewSound(s Source) (*Sound, error) { return fromSource(s, soundOf) }

// NewMusic returns music that reads a source as it plays. Any goroutine may call it.
func NewMusic(s Source) (*Music, error) { return fromSource(s, musicOf) }

func fromSource[T any](s Source, convert func(path string, f *soundfile.File) (*T, error)) (made *T, err error) {
	f, err := soundfile.FromSource(s.SampleRate, s.Channels, s.Frames, func() soundfile.ReadAt {
		if reader := s.Open(); reader != nil {
			return reader.ReadAt
		}
		return nil
	})
	if s.Open == nil {
		err = errors.New("it has no Open function; give it one")
	}
	loopEnd := cmp.Or(s.LoopEnd, s.Frames)
	if err == nil && (s.LoopStart < 0 || s.LoopStart >= loopEnd || loopEnd > s.Frames) {
		err = fmt.Errorf("its loop is from frame %d to %d; keep it within the %d frames", s.LoopStart, loopEnd, s.Frames)
	}
	if err == nil {
		f.LoopStart, f.LoopEnd = s.LoopStart, loopEnd
		made, err = convert(s.Name, f)
	}
	if err != nil {
		return nil, fmt.Errorf("audio: source %q: %w", s.Name, err)
	}
	return made, nil
}
