package soundfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/testkit/synth"
)

func fixture(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func readAll(tb testing.TB, data []byte) (*File, []float32) {
	tb.Helper()
	f, err := Open(data)
	if err != nil {
		tb.Fatal(err)
	}
	samples := make([]float32, f.Frames*f.Channels+2)
	n, err := f.NewReader().Read(samples)
	if err != nil || n != f.Frames*f.Channels {
		tb.Fatalf("read %d samples of %d frames: %v", n, f.Frames, err)
	}
	return f, samples[:n]
}

var fixtures = []struct {
	name                string
	rate, frames, delay int
}{
	{"ima.wav", 8000, 4000, 0}, {"ms.wav", 8000, 4000, 0}, {"alaw.wav", 4000, 2000, 0}, {"mulaw.wav", 4000, 2000, 0},
	{"loop.ogg", 22050, 66150, 0}, {"mpeg1-vbr.mp3", 44100, 22050, 0}, {"mpeg2-crc.mp3", 22050, 11025, 0},
	{"mpeg25.mp3", 11025, 5513, 0}, {"mpeg2-bare.mp3", 22050, 12672, 1105},
}

func TestCompressedFilesGiveTheirTonesInTime(t *testing.T) {
	for _, c := range fixtures {
		f, samples := readAll(t, fixture(t, c.name))
		if f.SampleRate != c.rate || f.Channels != 2 || f.Frames != c.frames {
			t.Errorf("%s: %d frames of %d channels at %d Hz, want %d of 2 at %d", c.name, f.Frames, f.Channels, f.SampleRate, c.frames, c.rate)
		}
		squares, n := 0.0, c.rate*9/10
		for i, v := range samples[2*c.delay:][:n] {
			miss := float64(v) - 0.5*math.Sin(2*math.Pi*[2]float64{440, 1000}[i%2]*float64(i/2)/float64(c.rate))
			squares += miss * miss
		}
		// ADPCM is the noisiest, at 0.026. Being one frame out would give 0.039 or more.
		if noise := math.Sqrt(squares / float64(n)); noise > 0.03 {
			t.Errorf("%s: strays from its tones by %.4f", c.name, noise)
		}
	}
}

func TestSeekingGivesExactlyWhatReadingThroughGives(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, c := range fixtures {
		f, samples := readAll(t, fixture(t, c.name))
		r, got := f.NewReader(), make([]float32, 600)
		for i := range 30 {
			frame := [3]int{random.IntN(f.Frames), 0, f.Frames - random.IntN(300)}[i%3]
			r.Seek(frame)
			n, err := r.Read(got)
			if want := samples[2*frame : min(2*frame+len(got), len(samples))]; err != nil || !slices.Equal(got[:n], want) {
				t.Fatalf("%s: frame %d differs (error %v)", c.name, frame, err)
			}
		}
	}
}

func TestTruncatedFilesAreRefused(t *testing.T) {
	for _, c := range fixtures {
		data := fixture(t, c.name)
		for _, keep := range []int{30, len(data) / 3, len(data)/2 + 7, len(data) - 200} {
			if _, err := Open(data[:keep]); err == nil || !strings.Contains(err.Error(), "truncated") {
				t.Errorf("%s cut to %d bytes: error = %v", c.name, keep, err)
			}
		}
	}
}

func TestOggLoopCommentsAndChecksums(t *testing.T) {
	data := fixture(t, "loop.ogg")
	if f, _ := readAll(t, data); f.LoopStart != 1000 || f.LoopEnd != 21000 {
		t.Errorf("loop = %d to %d, want 1000 to 21000", f.LoopStart, f.LoopEnd)
	}
	data[len(data)-100] ^= 1
	if _, err := Open(data); err == nil || !strings.Contains(err.Error(), "checksum") {
		t.Errorf("error with a flipped bit = %v", err)
	}
}

func TestOggGranulePositionsMayStartAnywhere(t *testing.T) {
	_, want := readAll(t, fixture(t, "loop.ogg"))
	for _, shift := range []int64{100000, -100} {
		data := fixture(t, "loop.ogg")
		eachOggPage(data, func(page []byte) {
			if granule := int64(le.Uint64(page[6:])); granule > 0 {
				le.PutUint64(page[6:], uint64(granule+shift))
			}
		})
		if _, got := readAll(t, data); !slices.Equal(got, want[-2*min(shift, 0):]) {
			t.Errorf("shifted by %d, the sound differs", shift)
		}
	}
}

// eachOggPage edits the pages of a sound file and mends their checksums.
func eachOggPage(data []byte, edit func(page []byte)) {
	for len(data) > 0 {
		lacing, body, _ := checkOggPage(data)
		page := data[:oggHeaderLen+len(lacing)+len(body)]
		edit(page)
		le.PutUint32(page[22:], oggChecksum(page))
		data = data[len(page):]
	}
}

func wav(tag, bits uint16, samples any) []byte {
	file := synth.WAV(8000, 1, nil)
	file, _ = binary.Append(file, le, samples)
	le.PutUint32(file[4:], uint32(len(file)-8))
	le.PutUint16(file[20:], tag)
	le.PutUint16(file[34:], bits)
	le.PutUint32(file[40:], uint32(len(file)-44))
	return file
}

func TestWAVSampleFormats(t *testing.T) {
	for name, data := range map[string][]byte{
		"8-bit":    wav(wavPCM, 8, []uint8{128, 192, 0}),
		"16-bit":   wav(wavPCM, 16, []int16{0, 1 << 14, -1 << 15}),
		"24-bit":   wav(wavPCM, 24, []byte{0, 0, 0, 0, 0, 0x40, 0, 0, 0x80}),
		"32-bit":   wav(wavPCM, 32, []int32{0, 1 << 30, -1 << 31}),
		"float":    wav(wavFloat, 32, []float32{float32(math.NaN()), 0.5, -1}),
		"float 64": wav(wavFloat, 64, []float64{0, 0.5, -1}),
	} {
		if _, got := readAll(t, data); !slices.Equal(got, []float32{0, 0.5, -1}) {
			t.Errorf("%s = %v", name, got)
		}
	}
}

func TestFilesAsToolsLeaveThemLoadLikeCleanOnes(t *testing.T) {
	clean, mp3 := synth.Tone(8000, 0.1, 440, 0.5), fixture(t, "mpeg2-bare.mp3")
	sized := func(riff, data uint32) []byte {
		file := bytes.Clone(clean)
		le.PutUint32(file[4:], riff)
		le.PutUint32(file[40:], data)
		return file
	}
	id3 := append([]byte("ID3\x04\x00\x00\x00\x00\x00\x10"), "\xff\xfb\x90\x00 a cover pic"...)
	unflagged := fixture(t, "loop.ogg")
	eachOggPage(unflagged, func(page []byte) { page[5] &^= oggLastFlag })
	for name, pair := range map[string][2][]byte{
		"WAV from a pipe":            {clean, sized(math.MaxUint32, math.MaxUint32)},
		"WAV with sizes left at 0":   {clean, sized(0, 0)},
		"WAV counting its header":    {clean, sized(uint32(len(clean)), uint32(len(clean)))},
		"WAV with a padded chunk":    {clean, slices.Concat(clean[:12], []byte("JUNK\x01\x00\x00\x00x\x00"), clean[12:])},
		"WAV with an unpadded chunk": {clean, slices.Concat(clean[:12], []byte("JUNK\x01\x00\x00\x00x"), clean[12:])},
		"WAV after a tag":            {clean, slices.Concat(id3, clean)},
		"Ogg with no last page flag": {fixture(t, "loop.ogg"), unflagged},
		"MP3 after two tags":         {mp3, slices.Concat(id3, id3, make([]byte, 100), mp3)},
		"MP3 after zeros":            {mp3, slices.Concat(make([]byte, 500), mp3)},
		"MP3 before tags":            {mp3, slices.Concat(mp3, []byte("APETAGEX"), make([]byte, 50), []byte("TAG"), make([]byte, 125))},
	} {
		_, want := readAll(t, pair[0])
		if _, got := readAll(t, pair[1]); !slices.Equal(got, want) {
			t.Errorf("%s differs from the clean file", name)
		}
	}
}

func TestWhatIsNotSupportedIsNamed(t *testing.T) {
	surround, opus := synth.WAV(8000, 6, make([]float64, 60)), fixture(t, "loop.ogg")
	eachOggPage(opus, func(page []byte) { copy(page, bytes.Replace(page, []byte("\x01vorbis\x00"), []byte("OpusHead"), 1)) })
	for want, data := range map[string][]byte{
		"empty":               nil,
		"6 channels":          surround,
		"sample rate of 0":    synth.WAV(0, 1, nil),
		"encoding 0x31":       wav(0x31, 0, []byte{0}),
		"Opus":                opus,
		"AAC":                 []byte("\x00\x00\x00\x20ftypM4A "),
		"git lfs pull":        []byte("version https://git-lfs.github.com/spec/v1"),
		"MPEG-2.5 at 8000 Hz": slices.Repeat(append([]byte("\xff\xe3\x18\xc0"), make([]byte, 68)...), 4),
		`"<!doctype ht"`:      []byte("<!doctype html>"),
	} {
		if _, err := Open(data); err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, io.ErrUnexpectedEOF) {
			t.Errorf("error = %v, want it to hold %q", err, want)
		}
	}
}

func TestCodebooksThatWouldHangOrExhaustTheLibraryAreRefused(t *testing.T) {
	for _, sizes := range []string{"\xff\xff\xff\xff\xff", "\x00\x00\x10\x00\x00", "\x01\x00\x00\x00\x00", "\x01\x00\x02\x00\x00\x02"} {
		data := fixture(t, "loop.ogg")
		eachOggPage(data, func(page []byte) {
			if _, rest, found := bytes.Cut(page, []byte("BCV")); found {
				copy(rest, sizes)
			}
		})
		if _, err := Open(data); err == nil || !strings.Contains(err.Error(), "codebooks") {
			t.Errorf("sizes %q: error = %v", sizes, err)
		}
	}
}

func TestAnOggThatCountsMoreThanItHoldsEndsWithItsSound(t *testing.T) {
	data := fixture(t, "loop.ogg")
	last := data[bytes.LastIndex(data, []byte("OggS")):]
	le.PutUint64(last[6:], le.Uint64(last[6:])+5000)
	le.PutUint32(last[22:], oggChecksum(last))
	// All of the last packet is now heard, which is less than its longest block.
	if f, _ := readAll(t, data); f.Frames < 66150 || f.Frames > 66150+1024 {
		t.Errorf("it lasts %d frames, want just over 66150", f.Frames)
	}
}

func TestAnITunesCommentTrimsAnMP3(t *testing.T) {
	bare := fixture(t, "mpeg2-bare.mp3")
	_, whole := readAll(t, bare)
	const fits, copied = " 00000000 00000240 0000042F 0000000000002B11", " 00000000 00000840 0000042F 00000000000A2B11"
	wide := func(s string) string { return "\xff\xfe" + strings.Join(strings.Split(s, ""), "\x00") + "\x00\x00\x00" }
	for comment, want := range map[string][]float32{
		"\x00engiTunSMPB\x00" + fits:              whole[2*1105:][:2*11025],
		"\x01eng" + wide("iTunSMPB") + wide(fits): whole[2*1105:][:2*11025],
		"\x00engiTunSMPB\x00" + copied:            whole,
	} {
		frame := append([]byte{'C', 'O', 'M', 'M', 0, 0, 0, byte(len(comment)), 0, 0}, comment...)
		header := []byte{'I', 'D', '3', 3, 0, 0, 0, 0, byte(len(frame) >> 7), byte(len(frame) & 0x7f)}
		if _, got := readAll(t, slices.Concat(header, frame, bare)); !slices.Equal(got, want) {
			t.Errorf("%q: %d samples, want %d from the right place", comment, len(got), len(want))
		}
	}
}
