//go:build linux

package tooltest_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/gocos/gocos/internal/testkit/testenv"
)

// What the new game shows on a screen of its design size, and the colour of a test's hero.
var (
	grass, grassAt  = color.RGBA{0x2f, 0x6b, 0x4f, 0xff}, image.Pt(20, 460)
	magenta, heroAt = color.RGBA{0xff, 0, 0xff, 0xff}, image.Pt(400, 415)
)

// screen is a machine with an X server of its own, whose pixels are in a file.
type screen struct {
	*machine
	pixels string
}

func newScreen(m *machine) screen {
	m.t.Helper()
	folder := m.t.TempDir()
	server := m.start(folder, testenv.Program(m.t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "800x480x24", "-fbdir", folder)
	var display int
	server.until(func() error {
		_, err := fmt.Sscan(server.read(""), &display)
		return err
	})
	// The game finds no sound device, and so is silent.
	return screen{m.with(fmt.Sprint("DISPLAY=:", display), "PULSE_SERVER=unix:"+os.DevNull, "ALSA_CONFIG_PATH="+os.DevNull), filepath.Join(folder, "Xvfb_screen0")}
}

func (s screen) waitForColour(game *process, at image.Point, want color.RGBA) {
	s.t.Helper()
	game.until(func() error {
		xwd := readFile(s.t, s.pixels)
		field := func(i int) int { return int(binary.BigEndian.Uint32(xwd[4*i:])) }
		const headerSize, bytesPerLine, colours, bytesPerColour = 0, 12, 19, 12
		pixel := xwd[field(headerSize)+field(colours)*bytesPerColour+at.Y*field(bytesPerLine)+4*at.X:]
		if got := (color.RGBA{pixel[2], pixel[1], pixel[0], 0xff}); got != want {
			return fmt.Errorf("the pixel at %v is %v, want %v", at, got, want)
		}
		return nil
	})
}

func paintHero(t *testing.T, game string) {
	t.Helper()
	picture := image.NewRGBA(image.Rect(0, 0, 64, 64))
	draw.Draw(picture, picture.Rect, image.NewUniform(magenta), image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	writeFile(t, file.Bytes(), game, "assets", "files", "hero.png")
}
