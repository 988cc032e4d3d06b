package audio_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"log"
	"testing/fstest"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/node"
)

func Example() {
	d, err := cocos.NewHeadlessDirector(cocos.App{
		Assets: fstest.MapFS{
			"coin.wav":  silentWAV(1),
			"theme.wav": silentWAV(4),
		},
		OnLaunch: func(d *cocos.Director) error {
			d.RunWithScene(node.NewScene())
			coin, err1 := d.Audio().LoadSound("coin.wav")
			theme, err2 := d.Audio().LoadMusic("theme.wav")
			d.Audio().PlayMusicWith(theme, audio.MusicOptions{Fade: 1, LoopStart: 1})
			voice := d.Audio().PlayWith(coin, audio.PlayOptions{Volume: new(0.8), Pan: -0.5, Pitch: 1.2})
			voice.OnFinish(func() { fmt.Println("the coin has rung") })
			return errors.Join(err1, err2)
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	defer d.Close()

	if err := errors.Join(d.Step(0), d.Step(4.5)); err != nil {
		fmt.Println(err)
	}
	fmt.Println("the music is at", d.Audio().Music().Elapsed())
	for _, p := range d.Audio().Played() {
		fmt.Println(p.Path, p.Volume)
	}
	// Output:
	// the coin has rung
	// the music is at 1.5
	// theme.wav 1
	// coin.wav 0.8
}

// silentWAV stands for a game's own files: 16 bits, mono, at 8000 Hz.
func silentWAV(seconds uint32) *fstest.MapFile {
	size, le := 16000*seconds, binary.LittleEndian
	file := le.AppendUint32([]byte("RIFF"), 36+size)
	file = append(file, "WAVEfmt "...)
	for _, field := range []uint32{16, 1<<16 | 1, 8000, 16000, 16<<16 | 2} {
		file = le.AppendUint32(file, field)
	}
	file = le.AppendUint32(append(file, "data"...), size)
	return &fstest.MapFile{Data: append(file, make([]byte, size)...)}
}
