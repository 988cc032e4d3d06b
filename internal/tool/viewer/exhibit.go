package viewer

import (
	"fmt"
	"image/color"
	"math"
	"path"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/particle"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/skeleton"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

var (
	quiet = color.NRGBA{0x9a, 0xa3, 0xba, 0xff}
	card  = color.NRGBA{0x3a, 0x40, 0x54, 0xff}
)

func load(d *cocos.Director, o Options) (exhibit, error) {
	switch o.Kind {
	case "image":
		return showImage(d, o.Name)
	case "sheet", "aseprite":
		return showSheet(d, texture.SheetKind, o.Name)
	case "atlas":
		return showSheet(d, skeleton.AtlasKind, o.Name)
	case "skeleton":
		return showSkeleton(d, o.Name, o.Skeleton)
	case "animation":
		return showAnimations(d, o.Name)
	case "font":
		return showFont(d, o.Name)
	case "theme":
		return showTheme(d, o.Name)
	case "audio":
		return showAudio(d, o.Name)
	case "particles":
		return showParticles(d, o.Name)
	case "ldtk":
		return showProject(d, o)
	case "world":
		return showWorld(d, o)
	case "map":
		return showMap(d, o.Name, o.NoObjects)
	}
	return exhibit{}, fmt.Errorf("a file of the kind %s cannot be shown; use cocos info", o.Kind)
}

func showImage(d *cocos.Director, name string) (exhibit, error) {
	t, err := d.Textures().Load(name)
	if err != nil {
		return exhibit{}, err
	}
	picture, size := sprite.New(t), t.Size()
	picture.SetAnchor(geom.Vec{})
	picture.SetFilter(render.FilterNearest)
	mat := shape.NewRect(size, card)
	mat.SetAnchor(geom.Vec{})
	mat.AddChild(picture)
	return exhibit{Noder: mat, bounds: size.Rect(), describe: func(at geom.Vec) string {
		return fmt.Sprintf("%v×%v    pixel %.0f, %.0f", size.W, size.H, math.Floor(at.X), math.Floor(size.H-at.Y))
	}}, nil
}

const specimen = `The quick brown fox jumps over the lazy dog.
ABCDEFGHIJKLMNOPQRSTUVWXYZ
abcdefghijklmnopqrstuvwxyz
0123456789 !?&@#$%*()[]+-=/.,:;'"`

func showFont(d *cocos.Director, name string) (exhibit, error) {
	font, err := label.LoadFont(d.Assets(), name)
	if err != nil {
		return exhibit{}, err
	}
	text := label.New(specimen, label.Style{Font: font})
	return exhibit{Noder: text, bounds: text.BoundingBox(), background: card}, nil
}

func showAudio(d *cocos.Director, name string) (exhibit, error) {
	music, err := d.Audio().LoadMusic(name)
	if err != nil {
		return exhibit{}, err
	}
	info := music.Info()
	text := label.New(fmt.Sprintf("%s\n%.2f s    %d Hz    channels: %d", path.Base(name), info.Seconds, info.SampleRate, info.Channels), label.Style{Align: label.Center})
	play := func() { d.Audio().PlayMusicWith(music, audio.MusicOptions{Once: true}) }
	play()
	return exhibit{Noder: text, bounds: text.BoundingBox().Inset(-200), replay: play, describe: func(geom.Vec) string {
		if d.Audio().Err() != nil {
			return "no sound device"
		}
		return ""
	}}, nil
}

func showParticles(d *cocos.Director, name string) (exhibit, error) {
	effect, err := particle.Load(d.Assets(), name)
	if err != nil {
		return exhibit{}, err
	}
	emitter := particle.New(effect)
	emitter.OnFinish(func() { emitter.ScheduleOnce(0.5, emitter.Start) })
	return exhibit{
		Noder: emitter, bounds: geom.R(-280, -280, 560, 560), background: color.Black, replay: emitter.Start,
		describe: func(geom.Vec) string { return fmt.Sprintf("%d of %d particles", emitter.Count(), effect.Max) },
	}, nil
}
