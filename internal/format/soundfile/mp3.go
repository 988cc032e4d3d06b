package soundfile

import (
	"encoding/binary"
	"errors"
	"io"

	"github.com/hajimehoshi/go-mp3"
)

func parseMP3(f *File, data []byte) error {
	tags := data[:len(data)-len(skipID3(data))]
	data = data[len(tags):]
	packets, err := splitMP3(data)
	if err != nil {
		return err
	}
	summary, ok := readMP3Summary(packets[0])
	if ok {
		packets = packets[1:]
	}
	// Some encoders count the summary itself.
	if len(packets) == 0 || len(packets) < summary.packets-1 {
		return io.ErrUnexpectedEOF
	}
	h := mp3HeaderAt(packets[0])
	f.SampleRate, f.Frames = h.sampleRate(), len(packets)*h.frames()
	feed := mp3Feed{packets: packets}
	_, capacity := repackedHeader(h)
	longestSound := 0
	for _, p := range packets {
		f.Channels = max(f.Channels, mp3HeaderAt(p).channels())
		if h.version() == mpeg25 {
			feed.noBorrowing = feed.noBorrowing || len(p) > capacity
			longestSound = max(longestSound, 4+mp3HeaderAt(p).sideInfoLen()+p.soundLen())
		}
	}
	if f.SampleRate == 8000 || feed.noBorrowing && longestSound > capacity {
		return errors.New("MPEG-2.5 at 8000 Hz, or in stereo above 96 kbit/s, is not supported; export the sound at 16000 Hz or more, or as Ogg Vorbis")
	}
	const decoderDelay = 529
	lead := 0
	if summary.gapless {
		lead = summary.delay + decoderDelay
		f.Frames = max(f.Frames-lead-max(summary.padding-decoderDelay, 0), 0)
	} else if delay, length, ok := readITunesGaps(tags, f.Frames); ok {
		lead = delay + decoderDelay
		f.Frames = max(min(length, f.Frames-lead), 0)
	}
	f.newCodec = func() (codec, error) {
		return &mp3Codec{
			feed: feed, lead: lead, channels: f.Channels,
			pcm: make([]byte, 4*h.frames()), out: make([]float32, f.Channels*h.frames()),
		}, nil
	}
	return nil
}

// mp3Codec drives the library, which always yields 16-bit stereo.
type mp3Codec struct {
	feed     mp3Feed
	decoder  *mp3.Decoder
	lead     int // frames decoded before frame 0
	channels int
	pcm      []byte
	out      []float32
}

func (c *mp3Codec) seek(frame int) (start int, err error) {
	// The filters remember this much, and one more packet carries borrowed bytes.
	const warmUpPackets = 2
	perPacket := len(c.pcm) / 4
	first := max((frame+c.lead)/perPacket-warmUpPackets, 0)
	c.feed.next, c.feed.primed, c.feed.unread = first-1, false, nil
	c.decoder, err = mp3.NewDecoder(&c.feed)
	return (first-1)*perPacket - c.lead, err
}

func (c *mp3Codec) next() ([]float32, error) {
	if _, err := io.ReadFull(c.decoder, c.pcm); err != nil {
		return nil, corrupt(err.Error())
	}
	stride := 4 / c.channels
	for i := range c.out {
		c.out[i] = from16(int16At(c.pcm, i*stride))
	}
	return c.out, nil
}

// mp3Feed repacks a file's sound for the library. Each packet goes out at the highest
// bit rate, and ends with the bytes that the next one borrows. That lets decoding
// start anywhere, avoids the library's miscounting of padded MPEG-2 packets, and gives
// it MPEG-2.5 as the MPEG-2 that it knows.
type mp3Feed struct {
	packets []mp3Packet
	// noBorrowing moves each packet's sound into it, and drops the filler round it.
	// That shrinks MPEG-2.5 packets that are too long for MPEG-2.
	noBorrowing bool

	next   int
	primed bool // whether the silent packet that leads the way has gone out
	buffer [1441]byte
	unread []byte
}

func (f *mp3Feed) Read(p []byte) (int, error) {
	if len(f.unread) == 0 {
		if f.next >= len(f.packets) {
			return 0, io.EOF
		}
		f.repack()
	}
	n := copy(p, f.unread)
	f.unread = f.unread[n:]
	return n, nil
}

func (f *mp3Feed) repack() {
	h, sideInfo, payload := f.packets[max(f.next, 0)].parts()
	h, size := repackedHeader(h)
	f.unread = f.buffer[:size]
	clear(f.unread)
	binary.BigEndian.PutUint32(f.unread, uint32(h))
	if f.primed {
		copy(f.unread[4:], sideInfo)
		out := f.unread[4+len(sideInfo):]
		if f.noBorrowing {
			borrowed := f.packets[f.next].borrowed()
			f.copyBorrowed(out[:borrowed])
			f.unread[4], out = 0, out[borrowed:]
		}
		copy(out, payload)
	}
	f.primed = true
	f.next++
	if f.next < len(f.packets) && !f.noBorrowing {
		f.copyBorrowed(f.unread[size-f.packets[f.next].borrowed():])
	}
}

// copyBorrowed fills out with the last bytes of the payloads before the next packet.
func (f *mp3Feed) copyBorrowed(out []byte) {
	for i := f.next - 1; i >= 0 && len(out) > 0; i-- {
		_, _, payload := f.packets[i].parts()
		n := min(len(out), len(payload))
		copy(out[len(out)-n:], payload[len(payload)-n:])
		out = out[:len(out)-n]
	}
}

// repackedHeader returns a header at the highest bit rate, and its size as the library
// reckons it.
func repackedHeader(h mp3Header) (mp3Header, int) {
	const bitrateAndEmphasis, highestBitrate, rateBits, rate16000 = 0xf003, 14 << 12, 3 << 10, 2 << 10
	if h.version() == mpeg25 { // 11025 and 12000 Hz have the frequency bands of 16000
		h = h&^rateBits | rate16000 | mpeg2<<19
	}
	h = h&^(bitrateAndEmphasis|mp3Padded) | highestBitrate | mp3NoCRC
	if h.version() == mpeg1 {
		h |= mp3Padded
	}
	return h, h.size()
}
