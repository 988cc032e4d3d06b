package imagefile_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/format/imagefile"
)

func pngClaiming(tb testing.TB, width, height uint32) []byte {
	data := encode(tb, "PNG", image.NewNRGBA(image.Rect(0, 0, 1, 1)))
	binary.BigEndian.PutUint32(data[16:], width)
	binary.BigEndian.PutUint32(data[20:], height)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return data
}

func TestBadFilesAreRefusedBeforeMemoryIsTaken(t *testing.T) {
	const rgba8 = "rgba\x08\x08\x08\x08"
	zeros, hugeTGA := make([]byte, 64<<20), tga(10, 32, 0, "\xff\x00\x00\x00\x00")
	hugeTGA[13], hugeTGA[15] = 0x1f, 0x1f
	for _, c := range []struct {
		want string
		data []byte
	}{
		{"empty", nil},
		{"git lfs pull", []byte("version https://git-lfs.github.com/spec/v1")},
		{`"<!doctype ht"`, []byte("<!doctype html><html></html>")},
		{"16385x1 is past the limit", pngClaiming(t, 16385, 1)},
		{"9000x9000 is past the limit", pngClaiming(t, 9000, 9000)},
		{"size of 0x2", bmpFile(0, 2, 24, 0, nil, "")},
		{"truncated", pngClaiming(t, 8192, 8192)},
		{"truncated", hugeTGA},
		{"truncated", bmpFile(8192, 8192, 8, 1, words(0), "\x01\x00")},
		{"truncated", pvr3(0, "\x03", 8192, 8192, nil, zeros[:64])},
		{"powers of two", pvr3(0, "\x03", 12, 12, nil, zeros[:512])},
		{"0x7 is not supported", pvr3(0, "\x07", 4, 4, nil, zeros[:64])},
		{"ETC2", []byte("PKM 20\x00\x03\x00\x04\x00\x04\x00\x04\x00\x04")},
		{"encrypted", []byte("CCZp\x00\x00\x00\x00")},
		{"animation", slices.Concat([]byte("RIFF\x16\x00\x00\x00WEBPVP8X\x0a\x00\x00\x00\x02"), zeros[:9])},
		{"not a picture", gzipped(zeros)},
		{"not a picture", gzipped(gzipped(pvr3(0, rgba8, 1, 1, nil, zeros[:4])))},
		{"unpacks past the limit", ccz(pvr3(0, rgba8, 4, 4, nil, zeros))},
		{"65536x65536 is past the limit", gzipped(pvr3(0, rgba8, 65536, 65536, nil, zeros))},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := imagefile.Decode(c.data)
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("error = %v, want it to hold %q", err, c.want)
		}
		if taken := after.TotalAlloc - before.TotalAlloc; taken > 40<<20 {
			t.Errorf("%q took %d bytes", c.want, taken)
		}
	}
}

// fuzz starts from the samples whose names have a prefix. It fails on a panic that
// Decode recovered, unless that came from a library.
func fuzz(f *testing.F, prefixes ...string) {
	for _, s := range samples() {
		if slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(s.name, p) }) {
			f.Add(s.data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		original := bytes.Clone(data)
		info, err := imagefile.Inspect(data)
		if err == nil && info.Width*info.Height <= 1<<16 && slices.Contains([]string{"TGA", "BMP", "PVR", "PKM"}, info.Format) {
			var img *image.RGBA
			img, err = imagefile.Decode(data)
			if err == nil && (img.Rect != image.Rect(0, 0, info.Width, info.Height) || len(img.Pix) != 4*info.Width*info.Height) {
				t.Fatalf("decoded %v, but the header says %v", img.Rect, info)
			}
		}
		if err != nil && strings.Contains(err.Error(), "runtime error") {
			t.Fatal(err)
		}
		if !bytes.Equal(data, original) {
			t.Fatal("the input was changed")
		}
	})
}

func FuzzTGA(f *testing.F)     { fuzz(f, "TGA") }
func FuzzBMP(f *testing.F)     { fuzz(f, "BMP") }
func FuzzPVR(f *testing.F)     { fuzz(f, "PVR") }
func FuzzPKM(f *testing.F)     { fuzz(f, "ETC1") }
func FuzzWrapped(f *testing.F) { fuzz(f, "CCZ", "gzip") }
