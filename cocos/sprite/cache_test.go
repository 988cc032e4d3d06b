package sprite_test

import (
	"image"
	"runtime"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

func TestSpritesFollowReloadedFiles(t *testing.T) {
	files := fstest.MapFS{
		"s.png": pngFile(art("ab")),
		"s.xml": text(`<TextureAtlas><SubTexture name="f" width="1" height="1"/></TextureAtlas>`),
	}
	s := newStage(t, 8, files)
	s.Director().Assets().ExpectReloads()
	frame := must(must(texture.LoadSheet(s.Director().Assets(), "s.xml")).Frame("f"))
	whole, part, sized, panel := sprite.New(frame.Texture()), sprite.NewFromFrame(frame), sprite.NewFromFrame(frame), sprite.NewNinePatch(frame)
	sized.SetContentSize(geom.Size{W: 7, H: 7})
	s.show(panel)
	s.want(t, "the nine-patch at first", art("a"))
	save := func(name string, file *fstest.MapFile) {
		files[name] = file
		s.Director().Assets().Reload(name)
		s.WaitForLoads()
	}

	s.show(whole)
	save("s.png", pngFile(art("cd")))
	s.want(t, "new pixels", art("cd"))
	save("s.png", text("\x89PNG"))
	s.want(t, "a half-written file", art("cd"))
	save("s.png", pngFile(art("efg", "hii")))
	s.want(t, "a new size", art("efg", "hii"))

	save("s.xml", text(`<TextureAtlas><SubTexture name="f" x="1" y="1" width="2" height="1"/></TextureAtlas>`))
	s.show(part)
	s.want(t, "a moved frame, on a sprite that was out of the scene", art("ii"))
	s.show(panel)
	s.want(t, "the nine-patch", art("i"))
	if sized.ContentSize().W != 7 {
		t.Errorf("a size that the game chose became %v", sized.ContentSize())
	}
}

func TestWhatIsShownStaysCachedAndWhatIsRemovedStillDraws(t *testing.T) {
	files := walkSheet()
	files["panel.png"], files["idle.png"] = pngFile(art("a")), pngFile(art("b"))
	s := newStage(t, 8, files)
	must(s.textures.Load("idle.png"))
	polygon := sprite.NewFromFrame(must(texture.LoadSheet(s.Director().Assets(), "walk.json")).Frames("")[2])
	panel := sprite.NewNinePatch(must(s.textures.Load("panel.png")).Frame())
	panel.SetVisible(false)
	polygon.AddChild(panel)
	s.show(polygon)
	if unused, rest := s.textures.RemoveUnused(), s.textures.RemoveAll(); unused != 1 || rest != 2 {
		t.Errorf("removed %d unused and then %d, want 1 and 2", unused, rest)
	}
	runtime.GC()
	s.want(t, "after removal", walkArt()[2])
}

func TestAnETC1TextureTakesItsAlphaCompanion(t *testing.T) {
	const header = "PKM 10\x00\x00\x00\x04\x00\x04\x00\x04\x00\x04"
	white, black := text(header+"\xff\xff\xff\x00\x00\x00\x00\x00"), text(header+"\x00\x00\x00\x00\xff\xff\x00\x00")
	s := newStage(t, 4, fstest.MapFS{"solid.pkm": white, "clear.pkm": white, "clear.pkm@alpha": black})
	for name, want := range map[string]image.Image{"solid.pkm": image.White, "clear.pkm": image.Transparent} {
		s.show(sprite.New(must(s.textures.Load(name))))
		s.want(t, name, want)
	}
}
