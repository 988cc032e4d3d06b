package soundfile

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

// fuzz fails on a panic that Open recovered, unless a library had a part in it.
func fuzz(f *testing.F, prepare func([]byte) []byte, seeds ...[]byte) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		data = prepare(data)
		if stream, _ := readOgg(data, "\x01vorbis"); len(stream.packets) >= vorbisHeaders {
			vorbisLoop(stream.packets[1])
			safeCodebooks(stream.packets[2][min(len(vorbisSetup), len(stream.packets[2])):])
		}
		file, err := Open(data)
		if err != nil && strings.Contains(err.Error(), "runtime error") && !strings.HasPrefix(err.Error(), "Ogg") {
			t.Fatal(err)
		}
		if err != nil || file.Seconds() > 10 {
			return
		}
		samples, err := file.Decode(min(file.SampleRate, 48000), func() {})
		if err != nil && file.Format == "WAV" {
			t.Fatal(err)
		}
		if i := slices.IndexFunc(samples, func(v float32) bool { return !(v > -32 && v < 32) }); i >= 0 {
			t.Fatalf("sample %d = %v", i, samples[i])
		}
	})
}

func FuzzWAV(f *testing.F) {
	riff := func(data []byte) []byte { return append([]byte("RIFF\x00\x00\x00\x00WAVE"), data...) }
	fuzz(f, riff, fixture(f, "ima.wav")[12:700], fixture(f, "ms.wav")[12:700], wav(wavFloat, 32, []float32{1, 0})[12:])
}

func FuzzMP3(f *testing.F) {
	// A few packets of each keep the runs short.
	seeds := [][]byte{slices.Repeat(append([]byte("\xff\xe2\xc0\xc0"), make([]byte, 831)...), 2)}
	for _, name := range []string{"mpeg1-vbr.mp3", "mpeg2-crc.mp3", "mpeg25.mp3", "mpeg2-bare.mp3"} {
		packets, _ := splitMP3(fixture(f, name))
		seeds = append(seeds, slices.Concat(packets[:2]...), slices.Concat(packets[1:4]...))
	}
	fuzz(f, bytes.Clone, seeds...)
}

// FuzzOgg takes its input as edits to the pages of a real file, and mends their checksums.
func FuzzOgg(f *testing.F) {
	original := fixture(f, "loop.ogg")
	fuzz(f, func(edits []byte) []byte {
		data := bytes.Clone(original)
		var pages [][]byte
		eachOggPage(data, func(page []byte) { pages = append(pages, page) })
		for ; len(edits) >= 4; edits = edits[4:] {
			page := pages[int(edits[0])%len(pages)]
			page[int(le.Uint16(edits[1:]))%len(page)] ^= edits[3]
			le.PutUint32(page[22:], oggChecksum(page))
		}
		return data
	}, nil, []byte{2, 6, 0, 1}, []byte{1, 70, 0, 255}, []byte{1, 0, 9, 4})
}
