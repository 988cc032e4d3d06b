package layered

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
)

// Song is music in layers, which are numbered from 0 in the order given, and are all at volume 1 at
// first. It belongs to the game goroutine. A layer that it lacks panics, as does a NaN or infinite
// number, or a negative time.
type Song struct {
	parts   []*audio.Music
	built   []audio.Music // the parts as they were when music was made of them
	music   *audio.Music
	volumes []float64
	err     error

	mu     sync.Mutex // guards what the mixer shares
	layers []layer
	leader *reader // the newest, which alone moves the layers on
}

// Change says when and how fast a layer's volume changes. Its times are the music's own, so they
// pass only while the song plays.
type Change struct {
	_ grow.Room

	// Fade is the seconds over which the volume moves.
	Fade float64
	// Bar makes the change wait for the next bar line, to the sample. It is the seconds in a bar,
	// and bars count from the start of the files. Zero changes at once.
	Bar float64
}

// New returns a song of some layers, which must be of one length and sample rate. It loops where
// the first one's file marks. A nil layer, as a failed load gives, is an error.
func New(layers ...*audio.Music) (*Song, error) {
	s := &Song{parts: slices.Clone(layers), music: new(audio.Music), layers: make([]layer, len(layers))}
	for i := range layers {
		s.volumes, s.layers[i] = append(s.volumes, 1), layer{volume: 1, target: 1}
	}
	if err := s.build(); err != nil {
		return nil, err
	}
	return s, nil
}

// Load is [New] for files, which it loads at once or finds in the cache. The song follows a hot reload.
func Load(loader *asset.Loader, names ...string) (*Song, error) {
	layers := make([]*audio.Music, len(names))
	for i, name := range names {
		var err error
		if layers[i], err = asset.Load(loader, audio.MusicKind, name); err != nil {
			return nil, err
		}
	}
	s, err := New(layers...)
	if err == nil {
		asset.OnReload(loader, s, (*Song).reload)
	}
	return s, err
}

func (s *Song) reload() {
	s.err = nil
	for i, part := range s.parts {
		if !reflect.DeepEqual(*part, s.built[i]) {
			s.err = s.build()
			return
		}
	}
}

// Err returns why the song still plays its old files after a hot reload, or nil.
func (s *Song) Err() error { return s.err }

func (s *Song) build() error {
	if len(s.parts) == 0 || slices.Contains(s.parts, nil) {
		return errors.New("layered: there are no layers, or one is nil; pass music that has loaded")
	}
	whole := audio.SourceOf(s.parts[0])
	var sources []audio.Source
	var built []audio.Music
	for _, part := range s.parts {
		source := audio.SourceOf(part)
		if source.Frames != whole.Frames || source.SampleRate != whole.SampleRate {
			return fmt.Errorf("layered: %q has %d frames at %d Hz, but %q has %d at %d Hz; export every layer at one length and rate",
				source.Name, source.Frames, source.SampleRate, whole.Name, whole.Frames, whole.SampleRate)
		}
		whole.Channels = max(whole.Channels, source.Channels)
		sources, built = append(sources, source), append(built, *part)
	}
	whole.Open = func() audio.Reader { return s.newReader(sources, whole.Channels) }
	music, err := audio.NewMusic(whole)
	if err != nil {
		return fmt.Errorf("layered: %w", err)
	}
	*s.music, s.built = *music, built
	return nil
}

// Music returns the song as music to play, under the path of its first layer.
func (s *Song) Music() *audio.Music { return s.music }

// Volume returns the volume that a layer was last given, which it may still be on its way to.
func (s *Song) Volume(layer int) float64 {
	s.mustHave("layered: Volume", layer)
	return s.volumes[layer]
}

// SetVolume scales a layer's amplitude at once, from 0 to 16. A silent layer keeps its place.
func (s *Song) SetVolume(layer int, volume float64) { s.FadeTo(layer, volume, Change{}) }

// FadeTo is [Song.SetVolume] over time or on a bar line. It replaces any change of that layer that
// is still waiting.
func (s *Song) FadeTo(layer int, volume float64, how Change) {
	const call = "layered: FadeTo"
	s.mustHave(call, layer)
	must.Finite(call, volume)
	must.Seconds(call, how.Fade)
	must.Seconds(call, how.Bar)
	s.volumes[layer] = min(max(volume, 0), 16)

	s.mu.Lock()
	defer s.mu.Unlock()
	l := &s.layers[layer]
	l.waiting = change{s.volumes[layer], how.Fade, how.Bar}
	if how.Bar == 0 {
		l.begin()
	}
}

func (s *Song) mustHave(call string, layer int) {
	if layer < 0 || layer >= len(s.volumes) {
		panic(fmt.Sprintf("%s: there is no layer %d; pass one from 0 to %d", call, layer, len(s.volumes)-1))
	}
}
