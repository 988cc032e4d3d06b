package imagefile_test

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"github.com/gocos/gocos/internal/format/imagefile"
)

func encode(tb testing.TB, format string, img image.Image) []byte {
	tb.Helper()
	encoders := map[string]func(io.Writer, image.Image) error{
		"PNG":  png.Encode,
		"BMP":  bmp.Encode,
		"JPEG": func(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, &jpeg.Options{Quality: 100}) },
		"GIF":  func(w io.Writer, m image.Image) error { return gif.Encode(w, m, nil) },
		"TIFF": func(w io.Writer, m image.Image) error { return tiff.Encode(w, m, nil) },
	}
	var file bytes.Buffer
	if err := encoders[format](&file, img); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

func decode(tb testing.TB, data []byte) *image.RGBA {
	tb.Helper()
	img, err := imagefile.Decode(data)
	if err != nil {
		tb.Fatal(err)
	}
	return img
}

func TestAlphaIsPremultipliedToTheNearestValue(t *testing.T) {
	src := image.NewNRGBA(image.Rect(0, 0, 256, 256))
	for i := range 256 * 256 {
		src.SetNRGBA(i%256, i/256, color.NRGBA{byte(i), 0, 255, byte(i / 256)})
	}
	got := decode(t, encode(t, "PNG", src))
	for i := range 256 * 256 {
		v, a := i%256, i/256
		if want := (color.RGBA{byte((v*a + 127) / 255), 0, byte(a), byte(a)}); got.RGBAAt(v, a) != want {
			t.Fatalf("value %d at alpha %d = %v, want %v", v, a, got.RGBAAt(v, a), want)
		}
	}
}

func TestFormatsAreToldByContentAndTruncationIsAnError(t *testing.T) {
	src := image.NewPaletted(image.Rect(0, 0, 40, 24), color.Palette{color.White})
	for _, format := range []string{"PNG", "JPEG", "GIF", "BMP", "TIFF"} {
		data := encode(t, format, src)
		if info, err := imagefile.Inspect(data); err != nil || info != (imagefile.Info{Format: format, Width: 40, Height: 24}) {
			t.Errorf("%s: Inspect = %v, %v", format, info, err)
		}
		if got := decode(t, data).RGBAAt(39, 23); got != (color.RGBA{255, 255, 255, 255}) {
			t.Errorf("%s: last pixel = %v, want white", format, got)
		}
		if _, err := imagefile.Decode(data[:len(data)/2]); err == nil {
			t.Errorf("%s: half a file decoded", format)
		}
	}
}
