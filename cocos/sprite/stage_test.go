package sprite_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"log/slog"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/texture"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

// stage is a game with an empty black scene, at one pixel to the point.
type stage struct {
	*cocostest.Game
	scene    *node.Scene
	textures *texture.Cache
}

func newStage(t *testing.T, side float64, assets fs.FS) stage {
	s := stage{scene: node.NewScene()}
	s.Game = cocostest.New(t, cocos.App{
		DesignSize: geom.Size{W: side, H: side},
		Assets:     assets,
		Logger:     slog.New(slog.DiscardHandler),
		OnLaunch:   func(d *cocos.Director) error { d.RunWithScene(s.scene); return nil },
	})
	s.textures = s.Director().Textures()
	return s
}

// show makes a node the only one, at the top left of the screen.
func (s stage) show(n node.Noder) {
	s.scene.RemoveAllChildren()
	n.AsNode().SetAnchor(geom.V(0, 1))
	n.AsNode().SetPosition(geom.V(0, s.Director().VisibleSize().H))
	s.scene.AddChild(n)
}

// wrongPixels counts where the screen is not a picture at its top left, on black.
func (s stage) wrongPixels(picture image.Image) (wrong int) {
	got := s.Screenshot()
	want := image.NewRGBA(got.Rect)
	draw.Draw(want, want.Rect, image.Black, image.Point{}, draw.Src)
	draw.Draw(want, want.Rect, picture, image.Point{}, draw.Over)
	for i := 0; i < len(got.Pix); i += 4 {
		for c := i; c < i+3; c++ {
			if d := int(got.Pix[c]) - int(want.Pix[c]); d < -2 || d > 2 {
				wrong++
				break
			}
		}
	}
	return wrong
}

func (s stage) want(t *testing.T, what string, picture image.Image) {
	t.Helper()
	if wrong := s.wrongPixels(picture); wrong > 0 {
		t.Errorf("%s: %d pixels are wrong", what, wrong)
	}
}

// art makes a picture with a colour for each letter, in which a dot is clear.
func art(rows ...string) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, letter := range []byte(row) {
			if letter != '.' {
				picture.SetRGBA(x, y, color.RGBA{letter * 37, letter * 91, 200, 255})
			}
		}
	}
	return picture
}

func mirrored(picture *image.RGBA) *image.RGBA {
	out := image.NewRGBA(picture.Rect)
	for y := range out.Rect.Dy() {
		for x := range out.Rect.Dx() {
			out.Set(out.Rect.Dx()-1-x, y, picture.At(x, y))
		}
	}
	return out
}

func pngFile(picture image.Image) *fstest.MapFile {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		panic(err)
	}
	return &fstest.MapFile{Data: file.Bytes()}
}

func text(content string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(content)} }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
