package soundfile

import (
	"errors"
	"io"
	"sort"
	"strconv"
	"strings"

	"github.com/jfreymuth/vorbis"
)

const (
	vorbisHeaders = 3 // identification, comments and set-up
	vorbisSetup   = "\x05vorbis"
)

func parseOgg(f *File, data []byte) error {
	stream, err := readOgg(data, "\x01vorbis")
	switch {
	case err != nil:
		return err
	case len(stream.packets) == 0:
		return errors.New("it holds another codec, such as Opus or FLAC; export the sound as Ogg Vorbis")
	case len(stream.packets) < vorbisHeaders || len(stream.packets[0]) < 16:
		return corrupt("its headers are missing")
	case !hasAt(stream.packets[2], 0, vorbisSetup) || !safeCodebooks(stream.packets[2][len(vorbisSetup):]):
		return corrupt("its codebooks are empty or too large")
	}
	if err := f.setLayout(int(le.Uint32(stream.packets[0][12:])), int(stream.packets[0][11])); err != nil {
		return err
	}
	f.LoopStart, f.LoopEnd = vorbisLoop(stream.packets[1])
	probe, err := newVorbisCodec(stream, 0, 0)
	if err != nil || len(stream.marks) == 0 {
		return err
	}

	// The first mark tells where the granule positions start, unless it is also the
	// last, which cuts the end.
	var first, origin int64
	if len(stream.marks) > 1 {
		first = stream.marks[0].granule
		for probe.packet <= stream.marks[0].packet {
			block, err := probe.next()
			if err != nil {
				return err
			}
			first -= int64(len(block) / f.Channels)
		}
		origin = max(first, 0)
	}
	f.newCodec = func() (codec, error) { return newVorbisCodec(stream, int(first-origin), origin) }
	probe.firstFrame, probe.origin = int(first-origin), origin
	f.Frames, err = probe.length(f.Channels)
	return err
}

// length trusts the last page to cut the end, but not to count more than its packets hold,
// as some encoders do.
func (c *vorbisCodec) length(channels int) (int, error) {
	stated := int(min(c.marks[len(c.marks)-1].granule-c.origin, MaxFrames+1))
	if stated > MaxFrames {
		return stated, nil
	}
	held, err := c.seek(stated - 1)
	for err == nil && c.packet < len(c.packets) {
		var block []float32
		block, err = c.next()
		held += len(block) / channels
	}
	return min(stated, held), err
}

// vorbisLoop reads the comments LOOPSTART and LOOPLENGTH or LOOPEND, which count frames.
func vorbisLoop(packet []byte) (start, end int) {
	packet = packet[min(len(packet), len("\x03vorbis")):]
	field := func() []byte {
		if len(packet) < 4 || int64(le.Uint32(packet)) > int64(len(packet)-4) {
			return nil
		}
		value := packet[4:][:le.Uint32(packet)]
		packet = packet[4+len(value):]
		return value
	}
	field()                               // the vendor
	packet = packet[min(len(packet), 4):] // the count
	length := 0
	for comment := field(); comment != nil; comment = field() {
		key, text, _ := strings.Cut(string(comment[:min(len(comment), 32)]), "=")
		value, _ := strconv.Atoi(strings.TrimSpace(text))
		switch strings.ToUpper(strings.ReplaceAll(key, "_", "")) {
		case "LOOPSTART":
			start = value
		case "LOOPLENGTH":
			length = value
		case "LOOPEND":
			end = value
		}
	}
	if length > 0 {
		end = start + length
	}
	return start, end
}

type vorbisCodec struct {
	oggStream
	decoder    vorbis.Decoder
	firstFrame int   // what the first packets decode to; negative if the start is cut
	origin     int64 // the granule position of frame 0
	packet     int
	out        []float32
}

func newVorbisCodec(stream oggStream, firstFrame int, origin int64) (*vorbisCodec, error) {
	c := &vorbisCodec{oggStream: stream, firstFrame: firstFrame, origin: origin, packet: vorbisHeaders}
	// The library is not shown the comments, as it allocates by their unchecked count.
	if c.decoder.ReadHeader(stream.packets[0]) != nil || c.decoder.ReadHeader(stream.packets[2]) != nil {
		return nil, corrupt("its headers cannot be read")
	}
	c.out = make([]float32, c.decoder.BufferSize())
	return c, nil
}

func (c *vorbisCodec) seek(frame int) (int, error) {
	c.decoder.Clear()
	// After Clear, a packet yields nothing and only overlaps the next.
	i := sort.Search(len(c.marks), func(i int) bool { return c.marks[i].granule-c.origin > int64(frame) }) - 1
	if i < 0 || c.marks[i].granule < c.origin {
		c.packet = vorbisHeaders
		return c.firstFrame, nil
	}
	c.packet = c.marks[i].packet
	return int(c.marks[i].granule - c.origin), nil
}

func (c *vorbisCodec) next() ([]float32, error) {
	if c.packet >= len(c.packets) {
		return nil, io.ErrUnexpectedEOF
	}
	packet := c.packets[c.packet]
	c.packet++
	if len(packet) == 0 {
		return nil, nil
	}
	out, err := c.decoder.DecodeInto(packet, c.out)
	if err != nil {
		return nil, corrupt(err.Error())
	}
	for i, v := range out {
		out[i] = tame(v)
	}
	return out, nil
}
