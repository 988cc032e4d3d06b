package audio

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/pace"
	"github.com/gocos/gocos/cocos/internal/process/speaker"
	"github.com/gocos/gocos/internal/format/soundfile"
)

// sampleRate is the rate of decoded effects, and of a device that we open.
const sampleRate = speaker.UsualRate

// maxSoundSeconds bounds a decoded effect at about 100 MiB.
const maxSoundSeconds = 300

// Sound is an effect, held decoded at 172 KiB a second for each channel.
type Sound struct {
	_ grow.Room

	source
}

// Music is a piece held as its file stores it, and decoded as it plays.
type Music struct {
	_ grow.Room

	source
}

// Info describes a file as it is stored.
type Info struct {
	Path       string // from the root of the assets
	Format     string // "WAV", "Ogg Vorbis", "MP3", or "PCM" for a Source
	SampleRate int    // frames a second
	Channels   int    // 1 or 2
	Seconds    float64
}

// Info describes the sound's file.
func (s *Sound) Info() Info { return s.clip.info }

// Info describes the music's file.
func (m *Music) Info() Info { return m.clip.info }

// SoundKind loads an effect of up to five minutes, for [asset.Preload] and its like.
// The format is told by content.
var SoundKind = &asset.Kind[*Sound]{
	Name:   "sound",
	Decode: decodeSound,
	Bytes:  func(s *Sound) int64 { return 4 * int64(len(s.clip.samples)) },
	Update: func(current, fresh *Sound) { *current = *fresh },
}

// MusicKind loads music, for [asset.Preload] and its like. The format is told by content.
var MusicKind = &asset.Kind[*Music]{
	Name:   "music",
	Decode: decodeMusic,
	Update: func(current, fresh *Music) { *current = *fresh },
}

// LoadSound returns an effect at once, from the cache or by decoding it now, which can
// cost frames.
func (e *Engine) LoadSound(name string) (*Sound, error) { return asset.Load(e.loader, SoundKind, name) }

// LoadSoundAsync loads an effect in the background, by the rules of [asset.LoadAsync].
func (e *Engine) LoadSoundAsync(ctx context.Context, name string, done func(*Sound, error)) {
	asset.LoadAsync(ctx, e.loader, SoundKind, name, done)
}

// LoadMusic returns music at once, from the cache or by reading and checking its file now.
func (e *Engine) LoadMusic(name string) (*Music, error) { return asset.Load(e.loader, MusicKind, name) }

// LoadMusicAsync loads music in the background, by the rules of [asset.LoadAsync].
func (e *Engine) LoadMusicAsync(ctx context.Context, name string, done func(*Music, error)) {
	asset.LoadAsync(ctx, e.loader, MusicKind, name, done)
}

// source is what a voice plays. A reload gives it another clip.
type source struct{ clip *clip }

// clip never changes, so the mixer reads it with no lock.
type clip struct {
	info    Info
	rate    int
	frames  int
	samples []float32       // of an effect
	file    *soundfile.File // of music
}

func (c *clip) seconds() float64 { return float64(c.frames) / float64(c.rate) }

func (c *clip) frameAt(seconds float64) int {
	return int(math.Round(min(seconds, c.seconds()) * float64(c.rate)))
}

// span is a range of frames, the end not included.
type span struct{ start, end int }

// loop returns the frames to repeat, given the times asked for, where zeros ask for the
// loop that the file marks.
func (c *clip) loop(start, end float64) span {
	const shortest = 0.05 // seconds; music seeks at each turn
	s := span{c.frameAt(start), cmp.Or(c.frameAt(end), c.frames)}
	if c.file != nil && start == 0 && end == 0 {
		s = span{c.file.LoopStart, c.file.LoopEnd}
	}
	if s.end-s.start < c.frameAt(shortest) {
		return span{0, c.frames}
	}
	return s
}

func decodeMusic(file *asset.File) (*Music, error) {
	f, err := soundfile.Open(file.Data())
	if err != nil {
		return nil, err
	}
	return musicOf(file.Path(), f)
}

func musicOf(path string, f *soundfile.File) (*Music, error) {
	// A file that cannot start is better refused now than when it is played.
	if _, err := f.NewReader().Read(make([]float32, 1024)); err != nil {
		return nil, err
	}
	return &Music{source: source{&clip{info: describe(path, f), rate: f.SampleRate, frames: f.Frames, file: f}}}, nil
}

func decodeSound(file *asset.File) (*Sound, error) {
	f, err := soundfile.Open(file.Data())
	if err != nil {
		return nil, err
	}
	return soundOf(file.Path(), f)
}

func soundOf(path string, f *soundfile.File) (*Sound, error) {
	if f.Seconds() > maxSoundSeconds {
		return nil, fmt.Errorf("at %.0f seconds it is past the limit of %d for an effect; load it as music", f.Seconds(), maxSoundSeconds)
	}
	samples, err := f.Decode(sampleRate, pace.Yield)
	if err != nil {
		return nil, err
	}
	return &Sound{source: source{&clip{info: describe(path, f), rate: sampleRate, frames: len(samples) / f.Channels, samples: samples}}}, nil
}

func describe(path string, f *soundfile.File) Info {
	return Info{path, f.Format, f.SampleRate, f.Channels, f.Seconds()}
}
