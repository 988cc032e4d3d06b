package cocostest

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
)

const (
	// Graphics drivers differ by a little on every pixel, and by more on a few edges.
	channelTolerance = 8
	strayPixelShare  = 0.001
)

// MatchGolden fails the test unless the screen looks like the PNG file at path: all but
// one pixel in a thousand within 8 of 255 on each channel. On a failure it writes
// NAME.got.png and NAME.diff.png beside the file. With GOCOS_UPDATE_GOLDEN=1 in the
// environment it writes the file instead. It needs what [Game.Screenshot] needs.
func (g *Game) MatchGolden(path string) {
	g.tb.Helper()
	got := g.Screenshot()
	if os.Getenv("GOCOS_UPDATE_GOLDEN") != "" {
		g.save(path, got)
		return
	}
	stem := strings.TrimSuffix(path, filepath.Ext(path))
	want, err := readPNG(path)
	if err == nil && want.Bounds() != got.Bounds() {
		err = fmt.Errorf("it is %v pixels, but the screen is %v", want.Bounds().Size(), got.Bounds().Size())
	}
	if err == nil {
		if diff, count := difference(got, want); float64(count) > strayPixelShare*float64(len(got.Pix)/4) {
			g.save(stem+".diff.png", diff)
			err = fmt.Errorf("%d pixels differ, shown in red in %s.diff.png", count, stem)
		}
	}
	if err != nil {
		g.save(stem+".got.png", got)
		g.tb.Errorf("golden picture %s: %v; look at %s.got.png, and if it is right run the test with GOCOS_UPDATE_GOLDEN=1", path, err, stem)
	}
}

func readPNG(path string) (image.Image, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return png.Decode(bytes.NewReader(data))
}

func (g *Game) save(path string, picture image.Image) {
	g.tb.Helper()
	var data bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&data, picture)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o777)
	}
	if err == nil {
		err = os.WriteFile(path, data.Bytes(), 0o666)
	}
	if err != nil {
		g.tb.Fatalf("cocostest: cannot save a picture: %v", err)
	}
}

// difference returns a dim copy of got with the pixels that differ in red, and their number.
func difference(got *image.RGBA, want image.Image) (diff *image.RGBA, count int) {
	diff = image.NewRGBA(got.Rect)
	apart := func(a, b uint8) bool { return max(a, b)-min(a, b) > channelTolerance }
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			a, b := got.RGBAAt(x, y), color.RGBAModel.Convert(want.At(x, y)).(color.RGBA)
			mark := color.RGBA{a.R / 4, a.G / 4, a.B / 4, 0xff}
			if apart(a.R, b.R) || apart(a.G, b.G) || apart(a.B, b.B) || apart(a.A, b.A) {
				mark = color.RGBA{R: 0xff, A: 0xff}
				count++
			}
			diff.SetRGBA(x, y, mark)
		}
	}
	return diff, count
}
