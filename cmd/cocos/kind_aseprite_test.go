package main

import (
	"image"
	"image/color"
	"os"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/testkit/asetest"
	"github.com/gocos/gocos/internal/testkit/tiledtest"
)

var faint = color.NRGBA{200, 100, 50, 3}

func amongAsepriteFiles(t *testing.T) {
	t.Setenv("DISPLAY", "")
	t.Chdir(t.TempDir())
	hero := asetest.Still(4, 2, asetest.Layer{}.Chunk(), asetest.Tags(asetest.Tag{Name: "run", To: 1}), asetest.Cel{}.Fill(1, 1, color.NRGBA{R: 255, A: 255}))
	hero.Frames = append(hero.Frames, asetest.Frame{Chunks: []asetest.Chunk{asetest.Cel{At: image.Pt(3, 1)}.Fill(1, 1, faint)}})
	files := tiledtest.Files(
		"hero.aseprite", string(hero.Bytes()), "cut.ase", string(hero.Bytes()[:len(hero.Bytes())-1]),
		"ui.atlas", "hero.aseprite\nbutton\nbounds:1,0,2,2\n", "cut.atlas", "hero.aseprite\nbut",
		"m.tmx", `<map width="1" height="1" tilewidth="2" tileheight="2"><tileset firstgid="1" tilewidth="2" tileheight="2">
			<image source="hero.aseprite"/></tileset><layer><data encoding="csv">1</data></layer></map>`)
	if err := os.CopyFS(".", files); err != nil {
		t.Fatal(err)
	}
}

func TestInfoAndCheckKnowAsepriteFilesAndAtlases(t *testing.T) {
	amongAsepriteFiles(t)
	for args, want := range map[string]string{
		"info --json hero.aseprite": `{"frames":2,"height":2,"kind":"aseprite","layers":1,"slices":0,"tags":1,"width":4}`,
		"info --json ui.atlas":      `{"frames":1,"kind":"sheet"}`,
		"info cut.ase":              `cut.ase": frame 1: it is cut short`,
		"check .":                   "3 loaded, 2 failed, 0 skipped",
		"view --png o.png --frame 2 hero.aseprite": "no frame 2; choose one from 0 to 1",
		"view --png o.png --frame 1 m.tmx":         "--frame is for",
		"view --png o.png --level A hero.aseprite": "are for LDtk projects",
	} {
		if _, out, errs := cocos(strings.Fields(args)...); !strings.Contains(out+errs, want) {
			t.Errorf("%s printed %s%s, want %s", args, out, errs, want)
		}
	}
}

func TestViewWritesAnAsepriteFrameOrAMapOfOne(t *testing.T) {
	amongAsepriteFiles(t)
	for args, want := range map[string]struct {
		size, at image.Point
		color    color.NRGBA
	}{
		"--frame 1 hero.aseprite": {image.Pt(4, 2), image.Pt(3, 1), faint},
		"m.tmx":                   {image.Pt(2, 2), image.Point{}, color.NRGBA{R: 255, A: 255}},
	} {
		if status, _, errs := cocos(strings.Fields("view --png out.png " + args)...); status != 0 {
			t.Fatal(errs)
		}
		picture := tiledtest.ReadPNG(t, os.DirFS("."), "out.png")
		if got := color.NRGBAModel.Convert(picture.At(want.at.X, want.at.Y)); got != want.color || picture.Bounds().Size() != want.size {
			t.Errorf("%s: the picture is %v, with %v at %v", args, picture.Bounds(), got, want.at)
		}
	}
}
