package imagefile_test

import (
	"bytes"
	"encoding/json"
	"image"
	"image/draw"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/format/imagefile"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func corpusFile(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(testenv.Corpus(t), name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func meanDifference(a, b []byte) float64 {
	sum := 0.0
	for i := range a {
		sum += math.Abs(float64(a[i]) - float64(b[i]))
	}
	return sum / float64(len(a))
}

func TestCorpus(t *testing.T) {
	var entries []struct {
		Path, Kind string
		Expect     struct{ Width, Height int }
	}
	if err := json.Unmarshal(corpusFile(t, "expected.json"), &entries); err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if entry.Kind != "image" {
			continue
		}
		t.Run(entry.Path, func(t *testing.T) {
			data := corpusFile(t, entry.Path)
			img := decode(t, data)
			if want := image.Rect(0, 0, entry.Expect.Width, entry.Expect.Height); img.Rect != want {
				t.Fatalf("bounds = %v, want %v", img.Rect, want)
			}
			info, _ := imagefile.Inspect(data)
			if info.Format == "PVR" || info.Format == "PKM" {
				return
			}
			source := strings.ToLower(info.Format) + ":" + filepath.Join(testenv.Corpus(t), entry.Path)
			if info.Format == "GIF" {
				source += "[0]"
			}
			convert := exec.Command(testenv.Program(t, "magick", "convert"), source, "-auto-orient", "-alpha", "set", "-colorspace", "sRGB", "png32:-")
			var complaint strings.Builder
			convert.Stderr = &complaint
			converted, err := convert.Output()
			if err != nil {
				t.Fatalf("%v: %v: %s", convert, err, &complaint)
			}
			// Lossy decoders differ in how they spread colour between pixels.
			tolerance := map[string]float64{"JPEG": 1, "WebP": 2.5}[info.Format] + 0.1
			if d := meanDifference(img.Pix, decode(t, converted).Pix); d > tolerance {
				t.Errorf("differs from ImageMagick by %.2f levels on average", d)
			}
		})
	}
}

func TestPVRTCLooksLikeTheSamePictureUncompressed(t *testing.T) {
	compressed, plain := decode(t, corpusFile(t, "images/pvr3-pvrtc4.pvr")), decode(t, corpusFile(t, "images/pvr3-rgb565.pvr"))
	const opaqueRows = 16 * 128 * 4
	if d := meanDifference(compressed.Pix[:opaqueRows], plain.Pix[:opaqueRows]); d > 8 {
		t.Errorf("they differ by %.2f levels on average", d)
	}
}

// BenchmarkPNG compares a decode with the usual way to premultiplied pixels.
func BenchmarkPNG(b *testing.B) {
	src := image.NewNRGBA(image.Rect(0, 0, 1024, 1024))
	for i := range src.Pix {
		src.Pix[i] = byte(i/4096 + i%4096/16*(i%4))
	}
	data := encode(b, "PNG", src)
	b.Run("imagefile", func(b *testing.B) {
		for b.Loop() {
			decode(b, data)
		}
	})
	b.Run("png and draw", func(b *testing.B) {
		for b.Loop() {
			img, _ := png.Decode(bytes.NewReader(data))
			draw.Draw(image.NewRGBA(src.Rect), src.Rect, img, image.Point{}, draw.Src)
		}
	})
}
