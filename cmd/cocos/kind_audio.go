package main

import (
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/internal/format/soundfile"
)

var audioKind = kind{
	name: "audio",
	holds: func(data []byte) bool {
		_, err := soundfile.Open(data)
		return err == nil
	},
	// The engine plays none of the last four, and its error says what to convert them to.
	extensions: []string{".wav", ".ogg", ".mp3", ".flac", ".opus", ".m4a", ".caf"},
	load: func(q query) (facts, error) {
		music, err := asset.Load(q.loader, verifiedMusic, q.name)
		if err != nil {
			return nil, err
		}
		info := music.Info()
		return facts{"sampleRate": info.SampleRate, "channels": info.Channels, "seconds": info.Seconds}, nil
	},
}

// verifiedMusic loads as music, which may be of any length, and decodes it to the end to
// find the damage that a game would meet only as it played.
var verifiedMusic = &asset.Kind[*audio.Music]{Name: "audio", Decode: func(file *asset.File) (*audio.Music, error) {
	sound, err := soundfile.Open(file.Data())
	if err == nil {
		err = sound.Verify()
	}
	if err != nil {
		return nil, err
	}
	return audio.MusicKind.Decode(file)
}}
