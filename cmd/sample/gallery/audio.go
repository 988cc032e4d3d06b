package gallery

import (
	"fmt"
	"strings"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
)

// jukebox plays music and effects, which it preloads in the background.
type jukebox struct {
	*node.Scene
	audio  *audio.Engine
	sounds *asset.Group
	status *label.Label
}

func newAudio(g *gallery) (node.Scener, error) {
	j := &jukebox{Scene: newPage("Audio"), audio: g.Audio(), sounds: g.Assets().NewGroup()}
	j.status = addCaption(j, "Loading...", geom.V(400, 385))
	j.status.SetName("status")

	bright, calm := j.music("music"), j.music("calm")
	addCaption(j, "Music, with a cross-fade", geom.V(400, 325))
	addRow(j, geom.V(400, 285),
		namedButton("Bright", func() { bright(1) }),
		namedButton("Calm", func() { calm(1) }),
		namedButton("Fade out", j.fadeOut),
	)
	addCaption(j, "Effects", geom.V(400, 225))
	addRow(j, geom.V(400, 185),
		j.effect("Coin", "coin", audio.PlayOptions{}),
		j.effect("High coin", "coin", audio.PlayOptions{Pitch: 1.5}),
		j.effect("Left", "jump", audio.PlayOptions{Pan: -1}),
		j.effect("Right", "jump", audio.PlayOptions{Pan: 1}),
		j.effect("Explosion", "explosion", audio.PlayOptions{}),
	)
	j.addVolume()

	j.sounds.Start(j.Context(), func(err error) {
		if err != nil {
			j.status.SetText(err.Error())
			return
		}
		bright(0)
	})
	j.OnCleanup(j.sounds.Release)
	return j, nil
}

// music returns a function that fades to a piece, and so stops when the scene is left.
func (j *jukebox) music(name string) func(fade float64) {
	piece := asset.Preload(j.sounds, audio.MusicKind, "sounds/"+name+".wav")
	return func(fade float64) {
		if piece.Done() && piece.Err() == nil {
			j.audio.PlayMusicWith(piece.Value(), audio.MusicOptions{Fade: fade, Context: j.Context()})
			j.report("Playing " + name + ".wav")
		}
	}
}

func (j *jukebox) fadeOut() {
	j.audio.Music().FadeOut(1)
	j.report("No music")
}

func (j *jukebox) effect(text, name string, options audio.PlayOptions) node.Noder {
	sound := asset.Preload(j.sounds, audio.SoundKind, "sounds/"+name+".wav")
	return namedButton(text, func() {
		if sound.Done() && sound.Err() == nil {
			j.report("Playing " + name + ".wav")
			j.audio.PlayWith(sound.Value(), options).OnFinish(func() { j.report(text + " has finished") })
		}
	})
}

func (j *jukebox) report(news string) {
	if err := j.audio.Err(); err != nil {
		news += fmt.Sprintf(" (%s)", strings.TrimPrefix(err.Error(), "audio: "))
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
	addCaption(j, "Master volume", geom.V(400, 125))
	addRow(j, geom.V(400, 85), namedButton("Quieter", change(-0.25)), meter, namedButton("Louder", change(0.25)))
}
