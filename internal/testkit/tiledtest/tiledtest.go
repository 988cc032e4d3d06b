// Package tiledtest makes maps for tests, and compares pictures of them.
package tiledtest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// Files returns a file system of names, each followed by its content.
func Files(pairs ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for i := 0; i < len(pairs); i += 2 {
		files[pairs[i]] = &fstest.MapFile{Data: []byte(pairs[i+1])}
	}
	return files
}

// Load loads one asset with a loader of its own.
func Load[T any](files fs.FS, kind *asset.Kind[T], name string) (T, error) {
	loader := asset.NewLoader(asset.Options{FS: files})
	defer loader.Close()
	return asset.Load(loader, kind, name)
}

// PNG returns a picture file.
func PNG(width, height int, at func(x, y int) color.NRGBA) string {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		picture.SetNRGBA(i%width, i/width, at(i%width, i/width))
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		panic(err)
	}
	return file.String()
}

// Plain returns a white picture file.
func Plain(width, height int) string {
	return PNG(width, height, func(int, int) color.NRGBA { return color.NRGBA{0xff, 0xff, 0xff, 0xff} })
}

// ReadPNG reads a picture file.
func ReadPNG(tb testing.TB, files fs.FS, name string) image.Image {
	tb.Helper()
	file, err := files.Open(name)
	if err != nil {
		tb.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		tb.Fatal(err)
	}
	return picture
}

// Likeness returns the percentage of pixels that are within 8 of 255 on every channel, not
// premultiplied. It fails the test if the sizes differ.
func Likeness(tb testing.TB, got, want image.Image) float64 {
	tb.Helper()
	size := want.Bounds().Size()
	if got.Bounds().Size() != size {
		tb.Fatalf("the picture is %v, want %v", got.Bounds().Size(), size)
	}
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 8 }
	alike := 0
	for i := range size.X * size.Y {
		a := color.NRGBAModel.Convert(got.At(i%size.X, i/size.X)).(color.NRGBA)
		b := color.NRGBAModel.Convert(want.At(i%size.X, i/size.X)).(color.NRGBA)
		if a.A|b.A == 0 || near(a.R, b.R) && near(a.G, b.G) && near(a.B, b.B) && near(a.A, b.A) {
			alike++
		}
	}
	return 100 * float64(alike) / float64(size.X*size.Y)
}

// Expected is a picture of a corpus map that Tiled drew.
type Expected struct {
	Files        fs.FS
	Map, Picture string
	WithObjects  bool
	// LacksTemplates says that the picture has objects from XML templates, which
	// tmxrasterizer 1.8.2 fails to load: it draws empty boxes for them.
	LacksTemplates bool
}

// Corpus returns the expected pictures, and skips the test where there is no corpus.
func Corpus(tb testing.TB) (all []Expected) {
	tb.Helper()
	files := os.DirFS(testenv.Corpus(tb))
	exists := func(name string) bool {
		_, err := fs.Stat(files, name)
		return err == nil
	}
	err := fs.WalkDir(files, "maps", func(name string, _ fs.DirEntry, err error) error {
		stem, isPicture := strings.CutSuffix(name, ".expected.png")
		stem, bare := strings.CutSuffix(stem, ".no-objects")
		for _, extension := range []string{".tmx", ".tmj", ".json"} {
			if isPicture && exists(stem+extension) {
				text, err := fs.ReadFile(files, stem+extension)
				if err != nil {
					return err
				}
				all = append(all, Expected{files, stem + extension, name, !bare, !bare && bytes.Contains(text, []byte(`.tx"`))})
			}
		}
		return err
	})
	if err != nil || len(all) == 0 {
		tb.Fatalf("found %d expected pictures: %v", len(all), err)
	}
	return all
}
