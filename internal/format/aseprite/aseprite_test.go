package aseprite_test

import (
	"image"
	"image/color"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/format/aseprite"
	"github.com/gocos/gocos/internal/testkit/asetest"
)

var (
	red   = color.NRGBA{R: 255, A: 255}
	green = color.NRGBA{G: 255, A: 255}
	blue  = color.NRGBA{B: 255, A: 255}
	none  color.NRGBA

	plain = asetest.Layer{Name: "ink"}.Chunk()
)

func dot(layer, x int, c color.NRGBA) asetest.Chunk {
	return asetest.Cel{Layer: layer, At: image.Pt(x, 0)}.Fill(1, 1, c)
}

func wantPixels(t *testing.T, picture *image.NRGBA, want ...color.NRGBA) {
	t.Helper()
	var got []color.NRGBA
	for pixel := range slices.Chunk(picture.Pix, 4) {
		got = append(got, color.NRGBA{pixel[0], pixel[1], pixel[2], pixel[3]})
	}
	if !slices.Equal(got, want) {
		t.Errorf("the pixels are %v, want %v", got, want)
	}
}

func indexed(flags int) asetest.File {
	return asetest.File{Size: image.Pt(2, 1), Depth: 8, Transparent: 1, Frames: []asetest.Frame{
		{Chunks: []asetest.Chunk{asetest.Palette(0, red, green), asetest.Layer{Flags: flags}.Chunk(), asetest.Cel{}.Raw(2, 1, 0, 1)}},
		{Chunks: []asetest.Chunk{asetest.Palette(0, blue), asetest.Cel{}.Link(0)}},
	}}
}

func TestEachFrameHasItsOwnPalette(t *testing.T) {
	file := parse(t, indexed(0).Bytes())
	wantPixels(t, draw(t, file, 0), red, none)
	wantPixels(t, draw(t, file, 1), blue, none)
}

func TestABackgroundShowsTheTransparentIndex(t *testing.T) {
	wantPixels(t, draw(t, parse(t, indexed(asetest.Background).Bytes()), 1), blue, green)
}

func TestTheOldestPaletteHasSixBits(t *testing.T) {
	file := indexed(0)
	file.Frames[0].Chunks[0] = asetest.Chunk{Kind: 0x0011, Data: asetest.Fields(1, []byte{0, 1, 0, 63, 0})}
	wantPixels(t, draw(t, parse(t, file.Bytes()), 0), green, none)
}

func TestGreyHasNoHueToBlend(t *testing.T) {
	file := asetest.Still(1, 1, plain, asetest.Layer{Blend: asetest.Hue}.Chunk(),
		asetest.Cel{}.Pixels(1, 1, 10, 255), asetest.Cel{Layer: 1}.Pixels(1, 1, 200, 255))
	file.Depth = 16
	wantPixels(t, draw(t, parse(t, file.Bytes()), 0), color.NRGBA{200, 200, 200, 255})
}

func grouped() asetest.File {
	return asetest.Still(4, 1, plain,
		asetest.Layer{Name: "group", Kind: asetest.Group, Blend: asetest.Addition}.Chunk(),
		asetest.Layer{Name: "shown", Depth: 1}.Chunk(),
		asetest.Layer{Name: "hidden", Depth: 1, Hidden: true}.Chunk(),
		asetest.Layer{Name: "sketch", Flags: asetest.Reference}.Chunk(),
		asetest.Cel{}.Fill(2, 1, red), dot(2, 1, green), dot(3, 2, blue), dot(4, 3, blue))
}

func TestAGroupBlendsOnlyIfTheHeaderSaysSo(t *testing.T) {
	file := grouped()
	file.Flags = asetest.UUIDs
	wantPixels(t, draw(t, parse(t, file.Bytes()), 0), red, green, none, none)
	file.Flags |= asetest.GroupBlend
	wantPixels(t, draw(t, parse(t, file.Bytes()), 0), red, color.NRGBA{255, 255, 0, 255}, none, none)
}

func TestChosenLayersShowEvenIfHidden(t *testing.T) {
	file := parse(t, grouped().Bytes())
	wantPixels(t, draw(t, file, 0, 1), none, green, none, none)
	wantPixels(t, draw(t, file, 0, 3, 4), none, none, blue, none)
}

func TestAZIndexBreaksATieInItsOwnDirection(t *testing.T) {
	for _, cels := range [][2]asetest.Cel{{{ZIndex: 1}, {Layer: 1}}, {{}, {Layer: 1, ZIndex: -1}}} {
		file := asetest.Still(1, 1, plain, plain, cels[0].Fill(1, 1, red), cels[1].Fill(1, 1, green))
		wantPixels(t, draw(t, parse(t, file.Bytes()), 0), red)
	}
}

func tiled(tile uint32) asetest.File {
	file := asetest.Still(2, 2, asetest.Palette(1, red, green, blue), asetest.Tileset(2, 2, 2, 0, 0, 0, 0, 1, 2, 3, 0),
		asetest.Layer{Kind: asetest.Tilemap}.Chunk(), asetest.Cel{}.Tiles(1, 1, tile))
	file.Depth = 8
	return file
}

func TestTilesFlip(t *testing.T) {
	for tile, want := range map[uint32][]color.NRGBA{
		1:                                        {red, green, blue, none},
		1 | asetest.FlipY:                        {blue, none, red, green},
		1 | asetest.FlipDiagonal | asetest.FlipX: {blue, red, none, green},
		9:                                        {none, none, none, none},
	} {
		wantPixels(t, draw(t, parse(t, tiled(tile).Bytes()), 0), want...)
	}
}

func withProperties() asetest.File {
	return asetest.Still(1, 1, plain, asetest.Properties(5,
		"on", 0x01, uint8(1),
		"low", 0x02, int8(-3),
		"half", 0x0a, int32(1<<15),
		"list", 0x11, uint32(2), 0, 0x0d, "a", 0x10, image.Rect(1, 2, 4, 6),
		"inner", 0x12, uint32(1), "many", 0x09, uint64(1<<63)))
}

func TestPropertiesKeepTheirTypes(t *testing.T) {
	got, err := aseprite.Properties(parse(t, withProperties().Bytes()).Layers[0].UserData)
	want := map[string]any{
		"on": true, "low": int64(-3), "half": 0.5,
		"list": []any{"a", image.Rect(1, 2, 4, 6)}, "inner": map[string]any{"many": uint64(1 << 63)},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v and %v, want %v", got, err, want)
	}
}

func TestPackingTrimsFramesAndStoresEachOnce(t *testing.T) {
	file := asetest.File{Size: image.Pt(9, 9), Frames: []asetest.Frame{
		{Chunks: []asetest.Chunk{plain, dot(0, 4, color.NRGBA{R: 255, A: 128})}},
		{},
		{Chunks: []asetest.Chunk{asetest.Cel{At: image.Pt(4, 0)}.Link(0)}},
	}}
	packed, err := aseprite.Pack(parse(t, file.Bytes()), aseprite.Options{})
	if err != nil {
		t.Fatal(err)
	}
	kept := aseprite.Place{Bounds: image.Rect(4, 0, 5, 1)}
	if !slices.Equal(packed.Places, []aseprite.Place{kept, {}, kept}) || !slices.Equal(packed.Picture.Pix, []byte{128, 0, 0, 128}) {
		t.Errorf("the places are %v in %v", packed.Places, packed.Picture.Pix)
	}
}

// use does all that a game might with a file.
func use(data []byte) error {
	file, err := aseprite.Parse(data)
	if err != nil {
		return err
	}
	for _, layer := range file.Layers {
		if _, err := aseprite.Properties(layer.UserData); err != nil {
			return err
		}
	}
	_, err = aseprite.Pack(file, aseprite.Options{})
	return err
}

func TestAFileThatIsCutAnywhereIsAnError(t *testing.T) {
	data := indexed(0).Bytes()
	for length := range data {
		if use(data[:length]) == nil {
			t.Errorf("%d of %d bytes were accepted", length, len(data))
		}
	}
}

func TestErrorsNameThePart(t *testing.T) {
	big := make([]byte, 4*1024*1024)
	linked := asetest.Still(1024, 1024, plain, asetest.Cel{}.Pixels(1024, 1024, big...))
	for range 1000 {
		linked.Frames = append(linked.Frames, asetest.Frame{Chunks: []asetest.Chunk{asetest.Cel{}.Link(0)}})
	}
	var deep []asetest.Chunk
	for depth := range aseprite.MaxDepth + 2 {
		deep = append(deep, asetest.Layer{Name: "g", Kind: asetest.Group, Depth: depth}.Chunk())
	}
	nested := slices.Repeat([]any{"a", 0x12, uint32(1)}, 100)
	external := tiled(1)
	external.Frames[0].Chunks[1].Data[4] = 1

	for want, file := range map[string]asetest.File{
		"the header: a canvas of 20000×1 is past":           asetest.Still(20000, 1),
		"frame 0: a cel is on layer 3":                      asetest.Still(1, 1, plain, dot(3, 0, red)),
		"layer \"ink\" has two cels":                        asetest.Still(1, 1, plain, dot(0, 0, red), dot(0, 0, red)),
		"layer \"ink\": it is linked to frame 0":            asetest.Still(1, 1, plain, asetest.Cel{}.Link(0)),
		"layer \"ink\": 60000×60000 is past":                asetest.Still(1, 1, plain, asetest.Cel{}.Pixels(60000, 60000)),
		"bytes cannot hold 4000×4000":                       asetest.Still(1, 1, plain, asetest.Cel{}.Pixels(4000, 4000)),
		"layer \"ink\": its pixels cannot be unpacked":      asetest.Still(1, 1, plain, asetest.Cel{}.Pixels(2, 2, 1)),
		"layer \"ink\": its pixels do not match their size": asetest.Still(1, 1, plain, asetest.Cel{}.Pixels(1, 1, big...)),
		"its tileset, number 0, is missing":                 asetest.Still(1, 1, plain, asetest.Cel{}.Tiles(1, 1, 0)),
		"tileset \"tiles\" is past the limit":               asetest.Still(1, 1, asetest.Tileset(1000, 1000, 1000)),
		"tileset \"tiles\" from another file; embed it":     external,
		"in a group that is not there":                      asetest.Still(1, 1, plain, asetest.Layer{Depth: 1}.Chunk()),
		"past the limit of 4096 layers":                     asetest.Still(1, 1, slices.Repeat([]asetest.Chunk{plain}, 4097)...),
		"past the limit of 64 groups":                       asetest.Still(1, 1, deep...),
		"past the limit of 64 levels":                       asetest.Still(1, 1, plain, asetest.Properties(1, nested...)),
		"the chunk of a slice ends too soon":                asetest.Still(1, 1, asetest.Chunk{Kind: 0x2022, Data: asetest.Fields(uint32(1 << 31))}),
		"for a file of this length":                         linked,
	} {
		if err := use(file.Bytes()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want one with %q", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	apart := grouped()
	apart.Flags = asetest.GroupBlend
	for _, file := range []asetest.File{indexed(0), apart, tiled(1 | asetest.FlipDiagonal), withProperties()} {
		f.Add(file.Bytes())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if use(data) != nil {
			return
		}
		// A large canvas would only slow the search.
		if file := parse(t, data); file.Size.X*file.Size.Y < 1<<16 && draw(t, file, 0).Rect.Size() != file.Size {
			t.Error("the frame is not the size of the canvas")
		}
	})
}
