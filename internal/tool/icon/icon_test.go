package icon_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"maps"
	"testing"

	"github.com/gocos/gocos/internal/tool/icon"
)

var red, blue, white = color.RGBA{0xff, 0, 0, 0xff}, color.RGBA{0, 0, 0xff, 0xff}, color.RGBA{0xff, 0xff, 0xff, 0xff}

// flag returns the icon of a picture that is blue in its left quarter, and else red.
func flag(t *testing.T, width, height int) *icon.Icon {
	t.Helper()
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.SetRGBA(x, y, map[bool]color.RGBA{true: blue, false: red}[x < width/4])
		}
	}
	made, err := icon.Decode(icon.PNG(picture))
	if err != nil {
		t.Fatal(err)
	}
	return made
}

func TestAPictureKeepsItsShapeAndPixelArtItsEdges(t *testing.T) {
	wide := flag(t, 400, 200).Image(100)
	if wide.RGBAAt(50, 20).A != 0 || wide.RGBAAt(50, 30) != red || wide.RGBAAt(5, 70) != blue || wide.RGBAAt(50, 80).A != 0 {
		t.Error("a wide picture is not centred between transparent bands")
	}
	if large := flag(t, 16, 16).Image(512); large.RGBAAt(127, 9) != blue || large.RGBAAt(128, 9) != red {
		t.Errorf("the pixels at an edge are %v and %v", large.RGBAAt(127, 9), large.RGBAAt(128, 9))
	}
}

func TestAnOpaqueIconHasNoAlphaChannel(t *testing.T) {
	for backdrop, made := range map[color.RGBA]*icon.Icon{red: flag(t, 200, 200), white: flag(t, 200, 100)} {
		picture := made.Opaque(108, 72)
		const colourTypeAt, truecolour = 25, 2
		if kind := icon.PNG(picture)[colourTypeAt]; kind != truecolour || picture.RGBAAt(17, 54) != backdrop || picture.RGBAAt(20, 54) != blue {
			t.Errorf("colour type %d, with %v around %v; want %v around blue", kind, picture.RGBAAt(17, 54), picture.RGBAAt(20, 54), backdrop)
		}
	}
}

func TestEachEntryOfAMacIconHasTheSizeOfItsCode(t *testing.T) {
	file := flag(t, 100, 100).ICNS()
	if string(file[:4]) != "icns" || int(binary.BigEndian.Uint32(file[4:])) != len(file) {
		t.Fatalf("the header is %q", file[:8])
	}
	sides := map[string]int{}
	for rest := file[8:]; len(rest) > 0; {
		length := binary.BigEndian.Uint32(rest[4:])
		picture, err := png.Decode(bytes.NewReader(rest[8:length]))
		if err != nil {
			t.Fatal(err)
		}
		sides[string(rest[:4])], rest = picture.Bounds().Dx(), rest[length:]
	}
	want := map[string]int{"ic07": 128, "ic08": 256, "ic09": 512, "ic10": 1024, "ic11": 32, "ic12": 64, "ic13": 256, "ic14": 512}
	if !maps.Equal(sides, want) {
		t.Errorf("got %v, want %v", sides, want)
	}
}
