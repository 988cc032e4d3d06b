package soundfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// The limits of what is opened.
const (
	MaxSampleRate = 768000
	MaxFrames     = 1 << 30 // over six hours at 48 kHz
)

var le = binary.LittleEndian

// File is a sound as stored. It never changes, so goroutines may share it.
type File struct {
	Format     string // "WAV", "Ogg Vorbis" or "MP3"
	SampleRate int    // frames a second
	Channels   int    // 1 or 2
	Frames     int    // without an encoder's padding, where the file tells it

	// LoopStart and LoopEnd are the frames that the file marks as its loop, the end not
	// included. Without a mark they span the whole.
	LoopStart, LoopEnd int

	newCodec func() (codec, error)
}

// codec decodes one file, a block at a time.
type codec interface {
	// seek moves to a block that starts at or before a frame, and returns that start.
	// It is negative where the file begins with padding.
	seek(frame int) (int, error)
	// next returns a block's interleaved samples, valid until the next call.
	next() ([]float32, error)
}

// Open checks data, which it keeps. Errors do not name the file, which the caller knows.
func Open(data []byte) (*File, error) {
	f := new(File)
	var parse func(*File, []byte) error
	switch body := skipID3(data); {
	case len(data) == 0:
		return nil, errors.New("the file is empty; export the sound again")
	case hasAt(body, 0, "RIFF") && hasAt(body, 8, "WAVE"):
		f.Format, parse, data = "WAV", parseWAV, body
	case hasAt(body, 0, "OggS"):
		f.Format, parse, data = "Ogg Vorbis", parseOgg, body
	case otherFormat(body) != "":
		return nil, fmt.Errorf("%s is not supported; convert the sound to Ogg Vorbis or WAV", otherFormat(body))
	case hasAt(data, 0, "version https://git-lfs"):
		return nil, errors.New("this is a Git LFS pointer, not the sound; run git lfs pull")
	case len(body) < len(data) || findMP3Packet(body[:min(len(body), 16<<10)], 0) >= 0:
		f.Format, parse = "MP3", parseMP3
	default:
		return nil, fmt.Errorf("not a WAV, Ogg Vorbis or MP3 sound (it starts with %q); convert it to one of those", data[:min(len(data), 12)])
	}
	if err := f.parse(parse, data); err != nil {
		return nil, err
	}
	if f.LoopEnd <= 0 || f.LoopEnd > f.Frames {
		f.LoopEnd = f.Frames
	}
	if f.LoopStart < 0 || f.LoopStart >= f.LoopEnd {
		f.LoopStart = 0
	}
	return f, nil
}

func (f *File) parse(parse func(*File, []byte) error, data []byte) (err error) {
	defer f.explain(&err)
	if err := parse(f, data); err != nil {
		return err
	}
	if f.Frames < 0 || f.Frames > MaxFrames {
		return fmt.Errorf("its length is past the limit of %d frames; export or split the sound again", MaxFrames)
	}
	return nil
}

// Seconds returns the length of the sound.
func (f *File) Seconds() float64 { return float64(f.Frames) / float64(f.SampleRate) }

// Verify decodes the whole sound, to find damage that Open cannot see.
func (f *File) Verify() error {
	r, scratch := f.NewReader(), make([]float32, 4096)
	for {
		if n, err := r.Read(scratch); n == 0 || err != nil {
			return err
		}
	}
}

func (f *File) setLayout(sampleRate, channels int) error {
	if channels != 1 && channels != 2 {
		return fmt.Errorf("it has %d channels; mix it down to mono or stereo", channels)
	}
	if sampleRate <= 0 || sampleRate > MaxSampleRate {
		return fmt.Errorf("its sample rate of %d Hz is not from 1 to %d; export the sound again", sampleRate, MaxSampleRate)
	}
	f.SampleRate, f.Channels = sampleRate, channels
	return nil
}

// explain, deferred, turns a decoder's panic into an error and names the format.
func (f *File) explain(err *error) {
	if r := recover(); r != nil {
		*err = corrupt(fmt.Sprint(r))
	}
	if errors.Is(*err, io.ErrUnexpectedEOF) || errors.Is(*err, io.EOF) {
		*err = fmt.Errorf("the file is truncated; copy or export it again: %w", io.ErrUnexpectedEOF)
	}
	if *err != nil {
		*err = fmt.Errorf("%s data: %w", f.Format, *err)
	}
}

func corrupt(cause string) error {
	return fmt.Errorf("the file is corrupt (%s); copy or export it again", cause)
}

func otherFormat(data []byte) string {
	switch {
	case hasAt(data, 0, "fLaC"):
		return "FLAC"
	case hasAt(data, 0, "FORM"):
		return "AIFF"
	case hasAt(data, 0, "caff"):
		return "CAF"
	case hasAt(data, 0, "MThd"):
		return "MIDI"
	case hasAt(data, 4, "ftyp"), hasAt(data, 0, "\xff\xf1"), hasAt(data, 0, "\xff\xf9"):
		return "AAC (MP4)"
	}
	return ""
}

// skipID3 returns what follows the ID3v2 tags at the start of data.
func skipID3(data []byte) []byte {
	const headerLen, footerFlag = 10, 0x10
	for len(data) >= headerLen && bytes.HasPrefix(data, []byte("ID3")) {
		size := 0
		for _, b := range data[6:headerLen] {
			size = size<<7 | int(b&0x7f)
		}
		if data[5]&footerFlag != 0 {
			size += headerLen
		}
		data = data[min(headerLen+size, len(data)):]
	}
	return data
}

func hasAt(data []byte, offset int, magic string) bool {
	return offset >= 0 && len(data) >= offset+len(magic) && string(data[offset:offset+len(magic)]) == magic
}
