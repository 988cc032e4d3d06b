package imagefile_test

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"compress/zlib"
	"encoding/binary"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/format/imagefile"
)

var le = binary.LittleEndian

// sketch spells a picture by rows: R, G, B, W and K (black), "." for clear, "h" for
// half-clear red and "?" for anything else.
func sketch(img *image.RGBA) string {
	names := map[color.RGBA]byte{
		{255, 0, 0, 255}: 'R', {0, 255, 0, 255}: 'G', {0, 0, 255, 255}: 'B', {255, 255, 255, 255}: 'W',
		{0, 0, 0, 255}: 'K', {}: '.', {128, 0, 0, 128}: 'h',
	}
	rows := make([]string, img.Rect.Dy())
	for y := range rows {
		for x := range img.Rect.Dx() {
			rows[y] += string(rune(cmp.Or(names[img.RGBAAt(x, y)], '?')))
		}
	}
	return strings.Join(rows, "/")
}

func words(values ...uint32) []byte {
	data, _ := binary.Append(nil, le, values)
	return data
}

// The builders below make files of 2x2 pixels unless they take a size.

func tga(kind, depth, flags byte, body string) []byte {
	return append([]byte{0, 0, kind, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 2, 0, depth, flags}, body...)
}

func bmpFile(width, height int32, depth, compression uint32, table []byte, body string) []byte {
	header := words(0, 0, uint32(54+len(table)), 40, uint32(width), uint32(height), depth<<16|1, compression, 0, 0, 0, 0, 0)
	return slices.Concat([]byte("BM"), header, table, []byte(body))
}

func pvr2(flags uint32, body string) []byte {
	return slices.Concat(words(52, 2, 2, 0, flags, 0, 0, 0, 0, 0, 0), []byte("PVR!\x01\x00\x00\x00"+body))
}

func pvr3(flags uint32, format string, width, height uint32, meta, body []byte) []byte {
	spelling := make([]byte, 8)
	copy(spelling, format)
	return slices.Concat([]byte("PVR\x03"), words(flags), spelling, words(0, 0, height, width, 1, 1, 1, 1, uint32(len(meta))), meta, body)
}

func pkm(width, height byte, blocks string) []byte {
	return append([]byte("PKM 10\x00\x00"), append([]byte{0, (width + 3) &^ 3, 0, (height + 3) &^ 3, 0, width, 0, height}, blocks...)...)
}

func gzipped(data []byte) []byte {
	var file bytes.Buffer
	w, _ := gzip.NewWriterLevel(&file, gzip.BestSpeed)
	_, _ = w.Write(data)
	w.Close()
	return file.Bytes()
}

func ccz(data []byte) []byte {
	file := bytes.NewBuffer(binary.BigEndian.AppendUint32([]byte("CCZ!\x00\x00\x00\x02\x00\x00\x00\x00"), uint32(len(data))))
	w, _ := zlib.NewWriterLevel(file, zlib.BestSpeed)
	_, _ = w.Write(data)
	w.Close()
	return file.Bytes()
}

type sample struct {
	name, want string
	data       []byte
}

func samples() []sample {
	const bgr, rgba = "\x00\x00\xff\x00\xff\x00\xff\x00\x00\xff\xff\xff", "\xff\x00\x00\x80\x00\xff\x00\xff\x00\x00\xff\xff\xff\xff\xff\x00"
	const rgba8, rgb565 = "rgba\x08\x08\x08\x08", "\x00\xf8\xe0\x07\x1f\x00\xff\xff"
	colors := words(0xff0000, 0xff00, 0xff)
	mapped := tga(1, 8, 0x20, bgr[:6]+"\x01\x02\x02\x01")
	mapped[1], mapped[3], mapped[5], mapped[7] = 1, 1, 2, 24
	redToBlue := func(weights, mode uint32) []byte { return slices.Repeat(words(weights, 0x801f_fc00|mode), 4) }
	return []sample{
		{"TGA bottom up", "BW/RG", tga(2, 24, 0, bgr)},
		{"TGA top down, right to left", "GR/WB", tga(2, 24, 0x30, bgr)},
		{"TGA with a run across rows", "hh/h.", tga(10, 32, 0x28, "\x82\x00\x00\xff\x80\x00\xff\xff\xff\x00")},
		{"TGA with blank alpha", "RR/RR", tga(10, 32, 0, "\x83\x00\x00\xff\x00")},
		{"TGA 16-bit", "RG/B.", tga(2, 16, 0x21, "\x00\xfc\xe0\x83\x1f\x80\xff\x7f")},
		{"TGA grey", "WK/KW", tga(3, 8, 0x20, "\xff\x00\x00\xff")},
		{"TGA mapped", "RG/GR", mapped},
		{"BMP padded", "BW/RG", bmpFile(2, 2, 24, 0, nil, bgr[:6]+"\x00\x00"+bgr[6:])},
		{"BMP 565 top down", "RG/BW", bmpFile(2, -2, 16, 3, words(0xf800, 0x7e0, 0x1f), rgb565)},
		{"BMP with alpha", "h", bmpFile(1, 1, 32, 0, nil, "\x00\x00\xff\x80")},
		{"BMP with blank alpha", "R", bmpFile(1, 1, 32, 0, nil, "\x00\x00\xff\x00")},
		{"BMP 1-bit", "GRG", bmpFile(3, 1, 1, 0, colors[:8], "\xa0")},
		{"BMP runs of 8", "..BB/RGBG", bmpFile(4, 2, 8, 1, colors, "\x00\x03\x00\x01\x02\x00\x01\x01\x00\x00\x00\x02\x02\x00\x02\x02")},
		{"BMP runs of 4", "GBGRGB", bmpFile(6, 1, 4, 2, colors, "\x03\x12\x00\x03\x01\x20")},
		{"PVR2 8888", "hG/B.", pvr2(0x12, rgba)},
		{"PVR2 BGRA", "RR/RR", pvr2(0x1a, strings.Repeat("\x00\x00\xff\xff", 4))},
		{"PVR2 565 flipped", "BW/RG", pvr2(0x10013, rgb565)},
		{"PVR2 4444", "RG/B.", pvr2(0x10, "\x0f\xf0\x0f\x0f\xff\x00\xf0\xff")},
		{"PVR2 5551", "RG/B.", pvr2(0x11, "\x01\xf8\xc1\x07\x3f\x00\xfe\xff")},
		{"PVR2 grey and alpha", "WK/..", pvr2(0x17, "\xff\xff\x00\xff\xff\x00\x00\x00")},
		{"PVR2 alpha", "W./.W", pvr2(0x1b, "\xff\x00\x00\xff")},
		{"PVR3 premultiplied", "h", pvr3(2, rgba8, 1, 1, nil, []byte("\x80\x00\x00\x80"))},
		{"PVR3 flipped", "B./hG", pvr3(0, rgba8, 2, 2, slices.Concat([]byte("PVR\x03"), words(3, 3), []byte{0, 1, 0}), []byte(rgba))},
		{"PVRTC 4", "R??B/BBRR", pvr3(0, "\x03", 4, 2, nil, redToBlue(0x0fe4, 0))},
		{"PVRTC 4 punched", "R?.B", pvr3(0, "\x03", 4, 1, nil, redToBlue(0xe4, 1))},
		{"PVRTC 2", "BRBRRRRB/RRRRBBBB", pvr3(0, "\x01", 8, 2, nil, redToBlue(0xf085, 0))},
		{"PVRTC 2 between columns", "BBB?RRR?", pvr3(0, "\x01", 8, 1, nil, redToBlue(0x0f, 1))},
		{"ETC1 side by side", "WWK/WWK", pkm(3, 2, "\xf0\xf0\xf0\x00\xff\x00\x00\x00")},
		{"ETC1 stacked", "W/W/K", pkm(1, 3, "\xf0\xf0\xf0\x01\xcc\xcc\x00\x00")},
		{"CCZ", "hG/B.", ccz(pvr2(0x12, rgba))},
		{"gzip", "BW/RG", gzipped(tga(2, 24, 0, bgr))},
	}
}

func TestPixelsOfEachFormat(t *testing.T) {
	for _, s := range samples() {
		t.Run(s.name, func(t *testing.T) {
			if got := sketch(decode(t, s.data)); got != s.want {
				t.Errorf("picture = %s, want %s", got, s.want)
			}
			for n := range len(s.data) {
				if _, err := imagefile.Decode(s.data[:n]); err == nil {
					t.Errorf("%d of its %d bytes decoded", n, len(s.data))
				}
			}
		})
	}
}

func TestGIFFrameKeepsItsPlaceOnTheCanvas(t *testing.T) {
	colors := color.Palette{color.White}
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &gif.GIF{
		Image:  []*image.Paletted{image.NewPaletted(image.Rect(1, 1, 2, 2), colors)},
		Delay:  []int{0},
		Config: image.Config{ColorModel: colors, Width: 3, Height: 2},
	})
	if err != nil {
		t.Fatal(err)
	}
	if got := sketch(decode(t, file.Bytes())); got != ".../.W." {
		t.Errorf("picture = %s", got)
	}
}

func TestAlphaCompanion(t *testing.T) {
	white, half := pkm(4, 1, "\xff\xff\xff\x00\x00\x00\x00\x00"), pkm(4, 1, "\xf0\xf0\xf0\x00\xff\x00\x00\x00")
	if !imagefile.HasAlphaCompanion(white) {
		t.Error("ETC1 does not ask for a companion")
	}
	if img, err := imagefile.DecodeWith(white, imagefile.Options{Alpha: half}); err != nil || sketch(img) != "WW.." {
		t.Errorf("picture = %v, error = %v", img, err)
	}
	if _, err := imagefile.DecodeWith(white, imagefile.Options{Alpha: tga(3, 8, 0, "1234")}); err == nil || !strings.Contains(err.Error(), "one size") {
		t.Errorf("error at another size = %v", err)
	}
}

func TestPremultipliedFilesAreNotMultipliedAgain(t *testing.T) {
	src := &image.NRGBA{Pix: []byte{128, 0, 0, 128}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	paces := 0
	img, err := imagefile.DecodeWith(encode(t, "PNG", src), imagefile.Options{Premultiplied: true, Pace: func() { paces++ }})
	if err != nil || sketch(img) != "h" || paces == 0 {
		t.Errorf("picture = %v, error = %v, paces = %d", img, err, paces)
	}
}
