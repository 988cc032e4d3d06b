package soundfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

// mp3Header is the first four bytes of an MPEG audio frame. Such frames are called
// packets here, as a frame is one sample of every channel.
type mp3Header uint32

const (
	mpeg25 = 0
	mpeg2  = 2
	mpeg1  = 3

	mp3NoCRC   = 1 << 16
	mp3Padded  = 1 << 9
	mp3Lasting = 0xfffe0c00 // sync, version, layer and rate, which a file never changes
)

var mp3Kilobits = [2][15]int{
	{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
	{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320},
}

// mp3HeaderAt returns the Layer III header that data starts with, or 0.
func mp3HeaderAt(data []byte) mp3Header {
	if len(data) < 4 {
		return 0
	}
	h := mp3Header(binary.BigEndian.Uint32(data))
	if bitrate := h >> 12 & 15; h&0xffe60000 != 0xffe20000 || h.version() == 1 || bitrate == 0 || bitrate == 15 || h>>10&3 == 3 {
		return 0
	}
	return h
}

func (h mp3Header) version() int { return int(h >> 19 & 3) }

func (h mp3Header) sampleRate() int {
	return [3]int{44100, 48000, 32000}[h>>10&3] >> min(mpeg1-h.version(), 2)
}

func (h mp3Header) channels() int {
	if h>>6&3 == 3 {
		return 1
	}
	return 2
}

func (h mp3Header) granules() int { return 1 + h.version()/mpeg1 }

func (h mp3Header) frames() int { return 576 * h.granules() }

func (h mp3Header) size() int {
	return h.frames()/8*1000*mp3Kilobits[h.granules()-1][h>>12&15]/h.sampleRate() + int(h>>9&1)
}

func (h mp3Header) sideInfoLen() int {
	return [2][2]int{{9, 17}, {17, 32}}[h.granules()-1][h.channels()-1]
}

// mp3Packet is a whole MPEG audio frame.
type mp3Packet []byte

// parts splits a packet after its header and checksum.
func (p mp3Packet) parts() (h mp3Header, sideInfo, payload []byte) {
	h = mp3HeaderAt(p)
	start := 4
	if h&mp3NoCRC == 0 {
		start += 2
	}
	return h, p[start:][:h.sideInfoLen()], p[start+h.sideInfoLen():]
}

// borrowed returns how many bytes of a packet's sound lie in the payloads before it.
func (p mp3Packet) borrowed() int {
	h, sideInfo, _ := p.parts()
	return int(binary.BigEndian.Uint16(sideInfo)) >> (9 - h.granules())
}

// soundLen returns how many bytes of sound an MPEG-2 or 2.5 packet has, borrowed or not.
func (p mp3Packet) soundLen() int {
	const bitsPerChannel = 63
	h, sideInfo, _ := p.parts()
	bits := 0
	for c := range h.channels() {
		at := 8 + h.channels() + c*bitsPerChannel
		bits += int(binary.BigEndian.Uint32(sideInfo[at/8:]) << (at % 8) >> 20)
	}
	return (bits + 7) / 8
}

// findMP3Packet returns the offset of the first packet, like the given one if that is
// not 0, that two more or the end of data follow. It returns -1 if there is none.
func findMP3Packet(data []byte, like mp3Header) int {
	for start := range data {
		first := mp3HeaderAt(data[start:])
		if first == 0 || like != 0 && (first^like)&mp3Lasting != 0 {
			continue
		}
		at, count := start, 0
		for ; count < 3 && at < len(data); count++ {
			h := mp3HeaderAt(data[at:])
			if (h^first)&mp3Lasting != 0 {
				break
			}
			at += h.size()
		}
		if count == 3 || at == len(data) || start == 0 && at > len(data) {
			return start
		}
	}
	return -1
}

// splitMP3 returns the packets in data, passing over tags and other bytes between them.
func splitMP3(data []byte) ([]mp3Packet, error) {
	const id3v1Len = 128
	tagged := hasAt(data, len(data)-id3v1Len, "TAG")
	if tagged {
		data = data[:len(data)-id3v1Len]
	}
	var packets []mp3Packet
	var first mp3Header
	for len(data) > 0 {
		h := mp3HeaderAt(data)
		if first == 0 || (h^first)&mp3Lasting != 0 {
			data = skipID3(data)
			at := findMP3Packet(data, first)
			if at < 0 {
				break
			}
			data = data[at:]
			h = mp3HeaderAt(data)
			first = h
		}
		if h.size() > len(data) {
			if tagged { // the file is whole, and its maker cut the sound
				break
			}
			return nil, io.ErrUnexpectedEOF
		}
		packets, data = append(packets, data[:h.size()]), data[h.size():]
	}
	if len(packets) == 0 {
		return nil, errors.New("no Layer III sound was found; the file is truncated, or needs exporting as MP3 or Ogg Vorbis")
	}
	return packets, nil
}

// mp3Summary is what an encoder wrote in a first packet that holds no sound.
type mp3Summary struct {
	packets        int // 0 if not stated
	gapless        bool
	delay, padding int // frames of silence added at each end
}

func readMP3Summary(p mp3Packet) (s mp3Summary, ok bool) {
	tag := p[4+mp3HeaderAt(p).sideInfoLen():]
	if !hasAt(tag, 0, "Xing") && !hasAt(tag, 0, "Info") || len(tag) < 12 {
		return s, hasAt(p, 36, "VBRI")
	}
	flags, at := tag[7], 8
	if flags&1 != 0 {
		s.packets = int(binary.BigEndian.Uint32(tag[at:]))
	}
	for i, size := range [4]int{4, 4, 100, 4} {
		at += size * int(flags>>i&1)
	}
	if encoder := tag[min(at, len(tag)):]; len(encoder) >= 24 && (bytes.HasPrefix(encoder, []byte("LAME")) || bytes.HasPrefix(encoder, []byte("Lav"))) {
		both := int(binary.BigEndian.Uint32(encoder[20:]) & 0xffffff)
		s.gapless, s.delay, s.padding = true, both>>12, both&0xfff
	}
	return s, true
}
