package gallery

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/audio/layered"
	"github.com/gocos/gocos/cocos/audio/mix"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/ui"
)

const (
	deskMiddle = 560 // of the column of controls
	barSeconds = 2   // at 120 beats a minute
)

// jukebox plays music and effects, which it preloads in the background, beside a camp whose
// sounds have places.
type jukebox struct {
	*node.Scene
	audio  *audio.Engine
	sounds *asset.Group
	loaded bool
	status *label.Label
	song   *layered.Song
	bar    float64 // of the music that was chosen last
}

func newAudio(g *gallery) (node.Scener, error) {
	j := &jukebox{Scene: newPage("Audio"), audio: g.Audio(), sounds: g.Assets().NewGroup()}
	j.status = addCaption(j, "Loading...", geom.V(deskMiddle, 408))
	j.status.SetName("status")
	j.status.SetColor(gold)

	var err error
	j.song, err = layered.Load(g.Assets(), "sounds/drums.wav", "sounds/bass.wav", "sounds/lead.wav")
	if err != nil {
		return nil, err
	}
	j.addBuses()
	if err := addCamp(g, j.Scene); err != nil {
		return nil, err
	}
	bright := j.addMusic()
	j.addEffects()
	j.addVolume()

	j.sounds.Start(j.Context(), func(err error) {
		if err != nil {
			j.status.SetText(err.Error())
			return
		}
		j.loaded = true
		bright()
	})
	j.OnCleanup(j.sounds.Release)
	return j, nil
}

func (j *jukebox) addSection(caption string, y float64, items ...node.Noder) {
	addCaption(j, caption, geom.V(deskMiddle, y+35))
	addRow(j, geom.V(deskMiddle, y), items...)
}

// addMusic returns what plays the first piece.
func (j *jukebox) addMusic() func() {
	piece := func(name string, bar float64) func() {
		file := asset.Preload(j.sounds, audio.MusicKind, "sounds/"+name)
		return func() {
			if j.loaded {
				j.change(name, file.Value(), bar)
			}
		}
	}
	bright := piece("music.wav", barSeconds)
	j.addSection("Music, which changes on the next bar", 346,
		namedButton("Bright", bright),
		namedButton("Calm", piece("calm.wav", 3)),
		namedButton("Layers", func() { j.change("the layers", j.song.Music(), barSeconds) }),
		namedButton("Fade out", j.fadeOut),
	)

	var boxes []node.Noder
	for layer, name := range []string{"Drums", "Bass", "Lead"} {
		box := namedCheckbox(name, func(on bool) {
			j.song.FadeTo(layer, onOrOff(on, 1, 0), layered.Change{Bar: barSeconds})
		})
		box.SetChecked(true)
		boxes = append(boxes, box)
	}
	j.addSection("The layers, which come and go on the next bar", 268, boxes...)
	return bright
}

// change plays music that stops when the scene is left.
func (j *jukebox) change(name string, music *audio.Music, bar float64) {
	j.audio.PlayMusicWith(music, audio.MusicOptions{Bar: j.bar, Context: j.Context()})
	j.bar = bar
	j.report("Playing " + name)
}

func (j *jukebox) fadeOut() {
	j.audio.PlayMusicWith(nil, audio.MusicOptions{Fade: 1})
	j.report("No music")
}

func (j *jukebox) addEffects() {
	effect := func(text, name string, spread audio.Spread, options audio.PlayOptions) node.Noder {
		file, random := asset.Preload(j.sounds, audio.SoundKind, "sounds/"+name), rand.NewPCG(1, 2)
		options.Context = j.Context()
		return namedButton(text, func() {
			if j.loaded {
				j.report("Playing " + name)
				voice := j.audio.PlayWith(audio.NewVariations(random, spread, file.Value()).Next(options))
				voice.OnFinish(func() { j.report(text + " has finished") })
			}
		})
	}
	j.addSection("Effects: the coin varies, and music ducks under speech", 194,
		effect("Coin", "coin.wav", audio.Spread{Pitch: 0.15, Volume: 0.3}, audio.PlayOptions{Bus: "world"}),
		effect("Left", "jump.wav", audio.Spread{}, audio.PlayOptions{Bus: "world", Pan: -1}),
		effect("Right", "jump.wav", audio.Spread{}, audio.PlayOptions{Bus: "world", Pan: 1}),
		effect("Speech", "speech.wav", audio.Spread{}, audio.PlayOptions{Bus: "speech"}),
	)
}

func (j *jukebox) addBuses() {
	music := mix.Of(j.audio, audio.MusicBus)
	world := mix.Add(j.audio, "world", audio.EffectsBus)
	music.DuckUnder(mix.Add(j.audio, "speech", audio.EffectsBus), 0.25)

	muffle := func(on bool) { music.SetLowPass(onOrOff(on, 500, mix.Unfiltered)) }
	echo := func(on bool) { world.SetReverb(onOrOff(on, 0.7, 0), 2.5) }
	j.addSection("Buses", 116,
		namedCheckbox("Muffle music", muffle),
		namedCheckbox("Cave", echo),
		namedCheckbox("Mute world", world.SetMuted),
	)
	// Buses outlive scenes.
	j.OnCleanup(func() {
		muffle(false)
		echo(false)
		world.SetMuted(false)
	})
}

func (j *jukebox) report(news string) {
	if err := j.audio.Err(); err != nil {
		cause, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), "audio: "), ":")
		news += fmt.Sprintf(" (%s)", cause)
	}
	j.status.SetText(news)
}

func (j *jukebox) addVolume() {
	const width = 120
	meter := shape.NewRect(geom.Size{W: width, H: 8}, slate)
	level := shape.NewRect(geom.Size{W: width * j.audio.MasterVolume(), H: 8}, gold)
	meter.SetAnchor(geom.V(0.5, 0.5))
	meter.AddChild(level)
	change := func(by float64) func() {
		return func() {
			j.audio.SetMasterVolume(min(max(j.audio.MasterVolume()+by, 0), 1))
			level.SetContentSize(geom.Size{W: width * j.audio.MasterVolume(), H: 8})
		}
	}
	j.addSection("Master volume", 42, namedButton("Quieter", change(-0.25)), meter, namedButton("Louder", change(0.25)))
}

func namedCheckbox(text string, onChange func(checked bool)) *ui.Checkbox {
	box := ui.NewCheckbox(text, onChange)
	box.SetName(text)
	return box
}

func onOrOff(on bool, ifOn, ifOff float64) float64 {
	if on {
		return ifOn
	}
	return ifOff
}
