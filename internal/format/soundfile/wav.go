package soundfile

import (
	"fmt"
	"io"
	"math"
)

const (
	wavPCM        = 1
	wavMSADPCM    = 2
	wavFloat      = 3
	wavALaw       = 6
	wavMuLaw      = 7
	wavIMAADPCM   = 0x11
	wavExtensible = 0xfffe
)

// wavCoding says how blocks of bytes become frames.
type wavCoding struct {
	blockBytes int
	frames     func(bytes int) int // how many a block holds, even one cut short
	decode     func(out []float32, block []byte)
}

func parseWAV(f *File, data []byte) error {
	chunks, err := wavChunks(data)
	if err != nil {
		return err
	}
	format, body := chunks["fmt "], chunks["data"]
	if len(format) < 16 || body == nil {
		return corrupt("it lacks a fmt or a data chunk")
	}
	if err := f.setLayout(int(le.Uint32(format[4:])), int(le.Uint16(format[2:]))); err != nil {
		return err
	}
	tag := le.Uint16(format)
	if tag == wavExtensible && len(format) >= 26 {
		tag = le.Uint16(format[24:])
	}
	coding, err := newWAVCoding(tag, format, f.Channels)
	if err != nil {
		return err
	}
	perBlock := coding.frames(coding.blockBytes)
	if perBlock <= 0 {
		return corrupt("its blocks are too short")
	}
	f.Frames = len(body)/coding.blockBytes*perBlock + coding.frames(len(body)%coding.blockBytes)
	// The last ADPCM block is padded, and the fact chunk tells by how much.
	if fact := chunks["fact"]; len(fact) >= 4 && (tag == wavMSADPCM || tag == wavIMAADPCM) {
		if stated := int(le.Uint32(fact)); stated > 0 && stated <= f.Frames && stated > f.Frames-perBlock {
			f.Frames = stated
		}
	}
	if sampler := chunks["smpl"]; len(sampler) >= 60 && le.Uint32(sampler[28:]) > 0 && le.Uint32(sampler[48:]) > 0 {
		f.LoopStart, f.LoopEnd = int(le.Uint32(sampler[44:])), int(le.Uint32(sampler[48:]))+1
	}
	f.newCodec = func() (codec, error) {
		return &wavCodec{wavCoding: coding, body: body, channels: f.Channels, out: make([]float32, perBlock*f.Channels)}, nil
	}
	return nil
}

// wavChunks returns the first chunk of each kind that matters.
func wavChunks(data []byte) (map[string][]byte, error) {
	// A recorder that cannot seek leaves sizes at zero or near their largest.
	const unknownSize = 0x7fff0000
	riffSize := int64(le.Uint32(data[4:]))
	whole := riffSize <= int64(len(data))
	chunks := map[string][]byte{}
	for rest := data[12:]; len(rest) >= 8; {
		id, size := string(rest[:4]), int64(le.Uint32(rest[4:]))
		rest = rest[8:]
		overruns := size > int64(len(rest))
		switch {
		case id == "data" && (overruns && (whole || size >= unknownSize) || size == 0 && riffSize+8 != int64(len(data))):
			size = int64(len(rest))
		case overruns && chunks["data"] == nil:
			return nil, io.ErrUnexpectedEOF
		case overruns:
			return chunks, nil
		}
		if wanted := id == "fmt " || id == "data" || id == "fact" || id == "smpl"; wanted && chunks[id] == nil {
			chunks[id] = rest[:size]
		}
		// Some writers forget the byte that pads a chunk of odd size.
		rest = rest[size:]
		if size%2 == 1 && !hasAt(rest, 0, "data") && !hasAt(rest, 0, "fmt ") {
			rest = rest[min(1, len(rest)):]
		}
	}
	if chunks["data"] == nil && !whole {
		return nil, io.ErrUnexpectedEOF
	}
	return chunks, nil
}

func newWAVCoding(tag uint16, format []byte, channels int) (wavCoding, error) {
	blockBytes, bits := int(le.Uint16(format[12:])), int(le.Uint16(format[14:]))
	switch {
	case tag == wavMSADPCM && bits == 4:
		return msADPCM(format, blockBytes, channels), nil
	case tag == wavIMAADPCM && bits == 4:
		return imaADPCM(blockBytes, channels), nil
	}
	width := (bits + 7) / 8
	sample := wavSampleDecoder(tag, width)
	if sample == nil {
		return wavCoding{}, fmt.Errorf("encoding %#x at %d bits is not supported; export the sound as 16-bit PCM", tag, bits)
	}
	return wavCoding{
		blockBytes: 1024 * width * channels,
		frames:     func(bytes int) int { return bytes / (width * channels) },
		decode: func(out []float32, block []byte) {
			for i := range out {
				out[i] = sample(block[i*width:])
			}
		},
	}, nil
}

func wavSampleDecoder(tag uint16, width int) func([]byte) float32 {
	switch {
	case tag == wavPCM && width == 1:
		return func(b []byte) float32 { return float32(int(b[0])-128) / 128 }
	case tag == wavPCM && width == 2:
		return func(b []byte) float32 { return from16(int(int16(le.Uint16(b)))) }
	case tag == wavPCM && width == 3:
		return func(b []byte) float32 { return float32(int32(le.Uint16(b))<<8|int32(b[2])<<24) / (1 << 31) }
	case tag == wavPCM && width == 4:
		return func(b []byte) float32 { return float32(int32(le.Uint32(b))) / (1 << 31) }
	case tag == wavFloat && width == 4:
		return func(b []byte) float32 { return tame(math.Float32frombits(le.Uint32(b))) }
	case tag == wavFloat && width == 8:
		return func(b []byte) float32 { return tame(float32(math.Float64frombits(le.Uint64(b)))) }
	case tag == wavALaw && width == 1:
		return aLaw
	case tag == wavMuLaw && width == 1:
		return muLaw
	}
	return nil
}

func from16(v int) float32 { return float32(v) / (1 << 15) }

// tame keeps one wild sample from spoiling every sum that it enters.
func tame(v float32) float32 {
	const headroom = 8
	switch {
	case v >= -headroom && v <= headroom:
		return v
	case v > 0:
		return headroom
	case v < 0:
		return -headroom
	}
	return 0 // NaN
}

func aLaw(b []byte) float32 {
	code := int(b[0] ^ 0x55)
	v := code&15<<4 + 8
	if exponent := code >> 4 & 7; exponent > 0 {
		v = (v + 0x100) << (exponent - 1)
	}
	return from16(v * (code>>7*2 - 1))
}

func muLaw(b []byte) float32 {
	const bias = 0x84
	code := int(^b[0])
	return from16(((code&15<<3+bias)<<(code>>4&7) - bias) * (1 - code>>7*2))
}

type wavCodec struct {
	wavCoding
	body, rest []byte
	channels   int
	out        []float32
}

func (c *wavCodec) seek(frame int) (int, error) {
	perBlock := c.frames(c.blockBytes)
	c.rest = c.body[frame/perBlock*c.blockBytes:]
	return frame - frame%perBlock, nil
}

func (c *wavCodec) next() ([]float32, error) {
	block := c.rest[:min(c.blockBytes, len(c.rest))]
	c.rest = c.rest[len(block):]
	out := c.out[:c.frames(len(block))*c.channels]
	if len(out) == 0 {
		return nil, io.ErrUnexpectedEOF
	}
	c.decode(out, block)
	return out, nil
}
