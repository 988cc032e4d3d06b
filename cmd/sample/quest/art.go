package quest

import (
	"errors"
	"strings"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/audio/layered"
	"github.com/gocos/gocos/cocos/light"
	"github.com/gocos/gocos/cocos/locale"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/random"
	"github.com/gocos/gocos/cocos/skeleton"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap/ldtk"
	"github.com/gocos/gocos/cocos/ui"
)

// The layers of the music above the harp, which always plays.
const fluteLayer, drumsLayer = 1, 2

// art is all that the game loads.
type art struct {
	world               *ldtk.Project
	hero, things, icons *texture.Sheet
	tiles               *texture.Texture
	king                *skeleton.Data
	theme               ui.Theme
	words               *locale.Translator
	song                *layered.Song
	sounds              map[string]*audio.Sound
}

func loadArt(d *cocos.Director) (*art, error) {
	a, files := &art{sounds: map[string]*audio.Sound{}}, d.Assets()
	var errs [10]error
	a.world, errs[0] = ldtk.Load(files, "quest/world.ldtk")
	a.hero, errs[1] = loadGlowing(files, "quest/hero.aseprite")
	a.things, errs[2] = loadGlowing(files, "quest/things.aseprite")
	a.icons, errs[3] = texture.LoadSheet(files, "quest/skin.json")
	a.king, errs[4] = skeleton.Load(files, "quest/king_ske.json")
	a.theme, errs[5] = ui.LoadTheme(files, "quest/theme.json")
	a.words, errs[6] = locale.Load(files, "en", "quest", "ru", "ja")
	a.song, errs[7] = layered.Load(files, "quest/harp.wav", "quest/flute.wav", "quest/drums.wav")
	for name := range strings.FieldsSeq("chime fire flare hit hurt meow pop roar slam step swing") {
		sound, err := d.Audio().LoadSound("quest/" + name + ".wav")
		a.sounds[name], errs[8] = sound, errors.Join(errs[8], err)
	}
	a.tiles, errs[9] = d.Textures().Load("quest/tiles.png")
	windows, err := d.Textures().Load("quest/windows.png")
	if err := errors.Join(append(errs[:], err)...); err != nil {
		return nil, err
	}
	return a, light.SetGlowMap(a.tiles, windows)
}

// loadGlowing loads an Aseprite file whose layer glow shines in the dark.
func loadGlowing(files *asset.Loader, name string) (*texture.Sheet, error) {
	sheet, err := texture.LoadSheet(files, name)
	if err != nil {
		return nil, err
	}
	glow, err := sheet.WithLayers("glow")
	if err != nil {
		return nil, err
	}
	return sheet, light.SetGlowMap(sheet, glow)
}

// figure returns a sprite that plays a tag of things.aseprite.
func (a *art) figure(tag string) *sprite.Animated {
	s := named(tag, sprite.NewAnimated(a.things))
	s.Play(tag)
	return s
}

func (a *art) frame(name string) *texture.Frame { return a.icons.Frames(name)[0] }

func (a *art) icon(name string) *sprite.Sprite { return sprite.NewFromFrame(a.frame(name)) }

func (g *game) play(sound string) {
	g.Audio().PlayWith(g.sounds[sound], audio.PlayOptions{Pitch: 0.94 + 0.12*random.Of(g).Float64(), Limit: 3})
}

func named[N node.Noder](name string, n N) N {
	n.AsNode().SetName(name)
	return n
}
