package game

import (
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
)

// art is the game's pictures, maps and sounds, by their names without folder or extension.
type art struct {
	group    *asset.Group
	sheet    *asset.Ref[*texture.Sheet]
	pictures map[string]*asset.Ref[*texture.Texture]
	maps     map[string]*asset.Ref[*tilemap.Data]
	sounds   map[string]*asset.Ref[*audio.Sound]
	music    map[string]*asset.Ref[*audio.Music]
}

// newArt lists what to load. The loading screen starts the group.
func newArt(loader *asset.Loader) *art {
	group := loader.NewGroup()
	return &art{
		group: group,
		// Pictures at twice their size stay sharp in a window that is enlarged later.
		sheet: asset.Preload(group, texture.SheetKind, "game/sprites@2x.json"),
		pictures: preload(group, texture.Kind, "@2x.png", "logo", "clouds", "stars",
			"sky1", "orb1", "far1", "glitter1", "near1",
			"sky2", "orb2", "far2", "glitter2", "near2",
			"sky3", "orb3", "far3", "glitter3", "near3"),
		maps: preload(group, tilemap.Kind, ".tmx", "level1", "level2", "level3"),
		sounds: preload(group, audio.SoundKind, ".wav", "jump", "land", "pearl", "stomp", "hurt",
			"spring", "checkpoint", "goal", "splash", "knock", "click", "rewind"),
		music: preload(group, audio.MusicKind, ".wav", "title", "level1", "level2", "level3"),
	}
}

func preload[T any](group *asset.Group, kind *asset.Kind[T], extension string, names ...string) map[string]*asset.Ref[T] {
	refs := make(map[string]*asset.Ref[T])
	for _, name := range names {
		refs[name] = asset.Preload(group, kind, "game/"+name+extension)
	}
	return refs
}

func (a *art) frame(name string) *texture.Frame        { return must(a.sheet.Value().Frame(name)) }
func (a *art) animation(name string) texture.Animation { return must(a.sheet.Value().Animation(name)) }
func (a *art) sprite(name string) *sprite.Sprite       { return sprite.NewFromFrame(a.frame(name)) }
func (a *art) picture(name string) *sprite.Sprite      { return sprite.New(a.pictures[name].Value()) }

// must is for what is built into the program, where an error is a slip of the keyboard.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (g *game) sound(name string) { g.soundWith(name, audio.PlayOptions{}) }

func (g *game) soundWith(name string, options audio.PlayOptions) audio.Voice {
	options.Limit = 3
	return g.Audio().PlayWith(g.art.sounds[name].Value(), options)
}

// playMusic fades to a tune, unless that is playing already.
func (g *game) playMusic(name string) {
	if name != g.tune {
		g.tune = name
		g.Audio().PlayMusicWith(g.art.music[name].Value(), audio.MusicOptions{Fade: 0.8})
	}
}
