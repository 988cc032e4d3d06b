package aseprite_test

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/format/aseprite"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestCorpusLooksAsItDoesInAseprite(t *testing.T) {
	names, err := filepath.Glob(filepath.Join(testenv.Corpus(t), "..", "art", "aseprite", "*", "*.aseprite"))
	if err != nil || len(names) == 0 {
		t.Skip("no Aseprite files beside the corpus")
	}
	compared, worst := 0, 0
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			data, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			file := parse(t, data)
			for frame := range file.Frames {
				got := draw(t, file, frame)
				want := expectedPicture(t, name, frame, len(file.Frames))
				if want == nil {
					continue
				}
				off := distance(got, want)
				if off > 2 || got.Rect != want.Bounds() {
					t.Errorf("frame %d is %v and up to %d from its picture of %v", frame, got.Rect, off, want.Bounds())
				}
				compared++
				worst = max(worst, off)
			}
			if _, err := aseprite.Pack(file, aseprite.Options{}); err != nil {
				t.Error(err)
			}
		})
	}
	t.Logf("%d frames of %d files are within %d of their pictures", compared, len(names), worst)
	if compared == 0 {
		t.Error("no frame had a picture")
	}
}

// expectedPicture knows the three ways in which the corpus names them. It returns nil for none.
func expectedPicture(t *testing.T, name string, frame, frames int) image.Image {
	t.Helper()
	stem := strings.TrimSuffix(name, ".aseprite")
	names := []string{fmt.Sprintf("%s@%d.png", stem, frame), fmt.Sprintf("%s%d.png", stem, frame+1)}
	if frames == 1 {
		names = append(names, stem+".png")
	}
	for _, name := range names {
		file, err := os.Open(name)
		if err != nil {
			continue
		}
		picture, err := png.Decode(file)
		file.Close()
		if err != nil {
			t.Fatal(err)
		}
		return picture
	}
	return nil
}

// distance returns the largest difference of a channel, leaving out the colour of clear pixels.
func distance(got *image.NRGBA, want image.Image) (largest int) {
	apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			a := got.NRGBAAt(x, y)
			b := color.NRGBAModel.Convert(want.At(x, y)).(color.NRGBA)
			largest = max(largest, apart(a.A, b.A))
			if a.A != 0 && b.A != 0 {
				largest = max(largest, apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B))
			}
		}
	}
	return largest
}

func parse(t *testing.T, data []byte) *aseprite.File {
	t.Helper()
	file, err := aseprite.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func draw(t *testing.T, file *aseprite.File, frame int, layers ...int) *image.NRGBA {
	t.Helper()
	picture, err := file.Draw(frame, aseprite.Options{Layers: layers})
	if err != nil {
		t.Fatal(err)
	}
	return picture
}
