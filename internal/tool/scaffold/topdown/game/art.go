package game

import (
	"errors"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
)

// art is what the game uses of the folder assets/files.
type art struct {
	level                     *tilemap.Data
	sprites                   *texture.Sheet
	spin, gem, hit, hurt, win *audio.Sound
	music                     *audio.Music
}

func loadArt(d *cocos.Director) (a art, err error) {
	sound := func(name string) *audio.Sound { return load(d, audio.SoundKind, name+".wav", &err) }
	a.level = load(d, tilemap.Kind, "level.tmx", &err)
	a.sprites = load(d, texture.SheetKind, "sprites@3x.json", &err)
	a.spin, a.gem, a.hit, a.hurt, a.win = sound("spin"), sound("gem"), sound("hit"), sound("hurt"), sound("win")
	a.music = load(d, audio.MusicKind, "music.wav", &err)
	return a, err
}

// load returns an asset, or adds to the errors.
func load[T any](d *cocos.Director, kind *asset.Kind[T], name string, errs *error) T {
	value, err := asset.Load(d.Assets(), kind, name)
	*errs = errors.Join(*errs, err)
	return value
}
