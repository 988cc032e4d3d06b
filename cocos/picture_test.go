package cocos_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

func startScene(t *testing.T, app cocos.App) (*cocostest.Game, *node.Scene) {
	t.Helper()
	scene := node.NewScene()
	app.OnLaunch = func(d *cocos.Director) error {
		d.RunWithScene(scene)
		return nil
	}
	g := cocostest.New(t, app)
	g.Tick()
	return g, scene
}

// stripes returns a PNG file of squares side by side.
func stripes(t *testing.T, side int, colors ...color.RGBA) *fstest.MapFile {
	t.Helper()
	picture := image.NewRGBA(image.Rect(0, 0, side*len(colors), side))
	for i, c := range colors {
		draw.Draw(picture, image.Rect(i*side, 0, (i+1)*side, side), image.NewUniform(c), image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return &fstest.MapFile{Data: file.Bytes()}
}

func heroSheet(picture string, x, side int) *fstest.MapFile {
	return &fstest.MapFile{Data: fmt.Appendf(nil,
		`<TextureAtlas imagePath=%q><SubTexture name="hero" x="%d" y="0" width="%d" height="%[3]d"/></TextureAtlas>`, picture, x, side)}
}

func TestPicturesSharpenAsTheWindowGrows(t *testing.T) {
	files := fstest.MapFS{
		"plain.png": stripes(t, 10, black, red), "plain@2x.png": stripes(t, 20, black, green), "plain@4x.png": stripes(t, 40, black, blue),
		"pack.png": stripes(t, 10, red, black), "pack@2x.png": stripes(t, 20, black, green), "pack@4x.png": stripes(t, 41, blue, black),
		"pack.xml": heroSheet("pack.png", 0, 10), "pack@2x.xml": heroSheet("pack@2x.png", 20, 20), "pack@4x.xml": heroSheet("pack@4x.png", 0, 41),
	}
	g, scene := startScene(t, cocos.App{DesignSize: geom.Size{W: 40, H: 20}, Assets: files})
	d := g.Director()
	group := d.Assets().NewGroup()
	plain, pack := asset.Preload(group, texture.Kind, "plain.png"), asset.Preload(group, texture.SheetKind, "pack.xml")
	group.Start(t.Context(), nil)
	g.WaitForLoads()
	node.AddAt(scene, sprite.NewFromFrame(plain.Value().SubFrame(image.Rect(10, 0, 20, 10))), geom.V(10, 10))
	hero := node.AddAt(scene, sprite.NewFromFrame(pack.Value().Frames("hero")[0]), geom.V(30, 10))

	for _, step := range []struct {
		scale int
		want  color.RGBA
	}{{1, red}, {2, green}, {4, blue}, {1, blue}} {
		g.Resize(40*step.scale, 20*step.scale)
		g.Advance(0.1)
		d.Textures().RemoveUnused()
		wantColors(t, g.Screenshot(), map[image.Point]color.RGBA{
			image.Pt(10, 10).Mul(step.scale): step.want, image.Pt(30, 10).Mul(step.scale): step.want,
		})
	}
	if size := hero.ContentSize(); size != (geom.Size{W: 10, H: 10}) {
		t.Errorf("a finer variant made the hero %v", size)
	}
	if report := d.Textures().Report(); len(report) != 2 || !report[0].Held || !report[1].Held {
		t.Errorf("want only the finest two, held by the group:\n%v", report)
	}
	group.Release()
}

func TestADroppedGroupHoldsNothing(t *testing.T) {
	g, _ := startScene(t, cocos.App{Assets: fstest.MapFS{"a.png": stripes(t, 4, red), "b.png": stripes(t, 8, red)}})
	d := g.Director()
	preload := func(name string) *asset.Group {
		group := d.Assets().NewGroup()
		asset.Preload(group, texture.Kind, name)
		group.Start(t.Context(), nil)
		g.WaitForLoads()
		return group
	}
	kept := preload("a.png")
	preload("b.png")
	d.WarnLowMemory()
	if report := d.Textures().Report(); len(report) != 1 || report[0].Path != "a.png" {
		t.Errorf("want only a.png:\n%v", report)
	}
	kept.Release()
}

func cornerOf(screen *image.RGBA, c color.RGBA) image.Point {
	for y := range screen.Rect.Dy() {
		for x := range screen.Rect.Dx() {
			if screen.RGBAAt(x, y) == c {
				return image.Pt(x, y)
			}
		}
	}
	return image.Pt(-1, -1)
}

func TestPixelArtMovesAsOne(t *testing.T) {
	step := geom.V(0.37, 0.21)
	for _, mover := range []string{"camera", "parent", "parallax"} {
		t.Run(mover, func(t *testing.T) {
			g, scene := startScene(t, cocos.App{DesignSize: geom.Size{W: 81, H: 60}, Policy: cocos.PixelArt})
			world := node.AddAt(scene, node.New(), geom.Vec{})
			addRect(world, geom.R(20, 20, 4, 4), green)
			addRect(world, geom.R(60.3, 40.6, 4, 4), red)
			hero := addRect(node.AddAt(scene, node.New(), geom.V(0.3, 0.4)), geom.R(40, 30, 3, 4), blue)
			hero.SetAnchor(geom.V(0.5, 0.5))
			if mover != "parent" {
				scene.Camera().Follow(hero, node.Follow{})
			}
			if mover == "parallax" {
				node.SetParallax(world, geom.V(0.7, 0.7))
			}
			gaps, heroes := map[image.Point]bool{}, map[image.Point]bool{}
			for range 20 {
				if mover == "parent" {
					world.SetPosition(world.Position().Add(step))
				} else {
					hero.SetPosition(hero.Position().Add(step))
				}
				g.Tick()
				screen := g.Screenshot()
				gaps[cornerOf(screen, red).Sub(cornerOf(screen, green))] = true
				heroes[cornerOf(screen, blue)] = true
			}
			if len(gaps) != 1 || len(heroes) != 1 {
				t.Errorf("the gap in the scenery was %v and the hero at %v; want one of each", gaps, heroes)
			}
		})
	}
}

func TestOutlinedTextFadesAsOnePicture(t *testing.T) {
	g, scene := startScene(t, cocos.App{DesignSize: geom.Size{W: 160, H: 60}, ClearColor: black})
	text := label.New("WAVE", label.Style{
		Size: 40, Color: red, Outline: label.Outline{Width: 4, Color: green}, Shadow: label.Shadow{Offset: geom.V(2, -2), Color: blue},
	})
	node.AddAt(scene, text, geom.V(80, 30))
	whole := g.Screenshot()
	text.SetOpacity(0.5)
	for i, got := range g.Screenshot().Pix {
		if off := int(got) - int(whole.Pix[i])/2; i%4 != 3 && (off < -2 || off > 2) {
			t.Fatalf("byte %d fades from %d to %d, not to half", i, whole.Pix[i], got)
		}
	}
}

func TestAPaintingKeepsEveryStampWhereverItIs(t *testing.T) {
	for _, place := range []string{"hidden", "out of the scene"} {
		t.Run(place, func(t *testing.T) {
			g, scene := startScene(t, cocos.App{DesignSize: geom.Size{W: 20, H: 20}})
			g.Screenshot()
			fog, brush := effect.NewPainting(geom.Size{W: 20, H: 20}, 1), addRect(node.New(), geom.R(0, 0, 2, 2), red)
			if place == "hidden" {
				scene.AddChild(fog)
				fog.SetVisible(false)
			}
			fog.Stamp(brush, effect.Stamp{Position: geom.V(2, 9)})
			for range 70_000 {
				fog.Stamp(brush, effect.Stamp{Position: geom.V(12, 9)})
			}
			fog.Stamp(brush, effect.Stamp{Position: geom.V(16, 9)})
			node.AddAt(scene, sprite.New(fog.Texture()), geom.V(10, 10))
			wantColors(t, g.Screenshot(), map[image.Point]color.RGBA{{2, 10}: red, {12, 10}: red, {16, 10}: red})
		})
	}
}

func TestARenderTextureOfAnySizeIsDrawn(t *testing.T) {
	g, scene := startScene(t, cocos.App{DesignSize: geom.Size{W: 20, H: 20}})
	wide := effect.NewRenderTexture(geom.Size{W: 40_000, H: 20}, 2)
	addRect(wide, geom.R(0, 0, 40, 20), red)
	scene.AddChild(wide)
	wantColors(t, g.Screenshot(), map[image.Point]color.RGBA{{10, 10}: red})
}

func TestAnOverlayAloneHidesOtherOverlaysUntilItGoes(t *testing.T) {
	g := cocostest.New(t, cocos.App{DesignSize: geom.Size{W: 30, H: 10}, OnLaunch: func(d *cocos.Director) error {
		d.RunWithScene(node.NewScene())
		return nil
	}})
	d := g.Director()
	square := func(scene *node.Scene, x float64) *node.Scene {
		node.AddAt(scene, shape.NewRect(geom.Size{W: 10, H: 10}, color.White), geom.V(x, 0)).SetAnchor(geom.Vec{})
		return scene
	}
	shown := func() (lit [3]bool) {
		g.Tick()
		screen := g.Screenshot()
		for i := range lit {
			lit[i] = screen.RGBAAt(screen.Rect.Dx()*(2*i+1)/6, screen.Rect.Dy()/2).R == 0xff
		}
		return lit
	}
	square(d.RunningScene(), 0)
	d.PushOverlay(square(node.NewScene(), 10))
	g.Tick()
	d.PushOverlayAlone(square(node.NewScene(), 20))
	alone := shown()
	d.PopScene()
	if after := shown(); alone != [3]bool{true, false, true} || after != [3]bool{true, true, false} {
		t.Errorf("the squares shown are %v, and then %v", alone, after)
	}
}
