package cocostest

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

const updateVariable = "GOCOS_UPDATE_GOLDEN"

func updating() bool {
	on, _ := strconv.ParseBool(os.Getenv(updateVariable)) // what is not plainly a yes overwrites nothing
	return on
}

// MatchGolden fails the test unless the screen looks like the PNG file at path. It allows
// for graphics drivers, which differ by a little on every pixel and by more along a few
// edges, but not for a changed letter. On a failure it writes NAME.got.png and NAME.diff.png
// beside the file, and otherwise it removes them.
//
// With GOCOS_UPDATE_GOLDEN=1 in the environment it writes the file instead of failing. It
// needs what [Game.Screenshot] needs.
func (g *Game) MatchGolden(path string) {
	g.tb.Helper()
	got, stem := g.Screenshot(), strings.TrimSuffix(path, filepath.Ext(path))
	gotPath, diffPath := stem+".got.png", stem+".diff.png"
	_, _ = os.Remove(gotPath), os.Remove(diffPath) // there are usually none

	marked, err := compareWithFile(got, path)
	switch {
	case err == nil:
	case updating():
		g.save(path, got)
		g.tb.Logf("wrote %s, as %v", path, err)
	default:
		if marked != nil {
			err = fmt.Errorf("%w, shown in red in %s", err, diffPath)
		}
		g.tb.Errorf("golden picture %s: %v; look at %s, and if it is right run the test with %s=1", path, err, gotPath, updateVariable)
		g.save(gotPath, got)
		if marked != nil {
			g.save(diffPath, marked)
		}
	}
}

// compareWithFile returns a picture of the difference with its error, where it can.
func compareWithFile(got *image.RGBA, path string) (marked *image.RGBA, err error) {
	want, err := readPNG(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New("there is no such file yet")
	case err != nil:
		return nil, fmt.Errorf("it cannot be read: %w", err)
	case want.Bounds() != got.Bounds():
		return nil, fmt.Errorf("it is %v pixels, but the screen is %v", want.Bounds().Size(), got.Bounds().Size())
	}
	if d := compare(got, want); !d.negligible() {
		return d.marked, fmt.Errorf("%d pixels differ, within %v", d.pixels, d.bounds)
	}
	return nil, nil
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
