// Tune plays music that is synthesised as it goes, and a beep from samples for each key.
package main

import (
	"log"
	"math"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
)

var app = cocos.App{Title: "Tune", DesignSize: geom.Size{W: 400, H: 200}, OnLaunch: launch}

func main() {
	if err := cocos.Run(app); err != nil {
		log.Fatal(err)
	}
}

const (
	sampleRate = 44100
	noteFrames = sampleRate / 4
)

// melody is notes, in semitones above the A of 440 Hz.
type melody []float64

var tune = melody{0, 4, 7, 12, 9, 7, 4, 2}

// ReadAt makes a melody an [audio.Reader].
func (m melody) ReadAt(out []float32, frame int) error {
	for i := range out {
		note, into := (frame+i)/noteFrames, float64((frame+i)%noteFrames)
		hertz := 440 * math.Exp2(m[note]/12)
		loudness := 0.3 * min(into/200, 1) * (1 - into/noteFrames) // so that no note clicks
		out[i] = float32(loudness * math.Sin(2*math.Pi*hertz*into/sampleRate))
	}
	return nil
}

func beepSamples() []float32 {
	samples := make([]float32, sampleRate/10)
	for i := range samples {
		samples[i] = float32(0.3 * math.Sin(float64(i)/4) * math.Sin(math.Pi*float64(i)/float64(len(samples))))
	}
	return samples
}

func launch(d *cocos.Director) error {
	music, err := audio.NewMusic(audio.Source{
		Name: "tune", SampleRate: sampleRate, Channels: 1, Frames: len(tune) * noteFrames,
		Open: func() audio.Reader { return tune },
	})
	if err != nil {
		return err
	}
	beep, err := audio.NewSound(audio.Samples("beep", sampleRate, 1, beepSamples()))
	if err != nil {
		return err
	}
	d.Audio().PlayMusic(music)

	scene := node.NewScene()
	node.AddAt(scene, label.New("Press a key to beep", label.Style{Size: 28}), d.VisibleRect().Center())
	scene.OnKey(func(e *node.KeyEvent) {
		if e.Pressed {
			d.Audio().Play(beep)
		}
	})
	d.RunWithScene(scene)
	return nil
}
