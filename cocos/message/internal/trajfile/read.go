package trajfile

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"time"

	"github.com/gocos/gocos/cocos/message/device"
)

const (
	sampleHead = 28 // a device and two times
	maxBody    = 1 + sampleHead + 8*device.MaxChannels
)

// CheckHeader says whether a file starts as one of ours that we can read. A part of
// the header passes, since a crash can leave that.
func CheckHeader(start []byte) error {
	if n := min(len(start), len(magic)); string(start[:n]) != magic[:n] {
		return errors.New("this is not a trajectory; open the file that a recorder wrote, not its CSV export")
	}
	if len(start) >= HeaderSize {
		if v := order.Uint32(start[len(magic):]); v != version {
			return fmt.Errorf("the file is of version %d, and this Gocos reads version %d; use a newer one", v, version)
		}
	}
	return nil
}

// Scanner steps through the records that follow the header.
type Scanner struct {
	// Rest is what has not been read.
	Rest []byte
	// Sample holds the last sample but for its Name, or the Device and Name of the last
	// Device record.
	Sample device.Sample
	// Lost is the count in the last Gap record.
	Lost uint32

	channels []float64
}

// Next reads a record. The error is io.ErrUnexpectedEOF if nothing is left but what a
// crash can leave: part of a record, and the zeros of blocks never written.
func (s *Scanner) Next() (Tag, error) {
	if len(s.Rest) < 2 {
		return 0, io.ErrUnexpectedEOF
	}
	end := 2 + int(order.Uint16(s.Rest))
	if end-2 > maxBody {
		return 0, fmt.Errorf("a record claims %d bytes", end-2)
	}
	if end == 2 || len(s.Rest) < end+4 || crc32.ChecksumIEEE(s.Rest[:end]) != order.Uint32(s.Rest[end:]) {
		if len(bytes.TrimRight(s.Rest, "\x00")) < end+4 && !bytes.HasSuffix(s.Rest, AppendEnd(nil)) {
			return 0, io.ErrUnexpectedEOF
		}
		return 0, errors.New("a record's checksum is wrong")
	}
	tag, body := Tag(s.Rest[2]), s.Rest[3:end]
	switch {
	case tag == Device && len(body) >= 4:
		s.Sample = device.Sample{Device: device.ID(order.Uint32(body)), Name: string(body[4:])}
	case tag == Gap && len(body) == 4:
		s.Lost = order.Uint32(body)
	case tag == End && len(body) == 0:
	case s.parseSample(device.Kind(tag-Sample), body):
		tag = Sample
	default:
		return 0, fmt.Errorf("a record of type %d and %d bytes makes no sense", tag, len(body))
	}
	s.Rest = s.Rest[end+4:]
	return tag, nil
}

func (s *Scanner) parseSample(kind device.Kind, body []byte) bool {
	if len(body) < sampleHead {
		return false
	}
	out := &s.Sample
	*out = device.Sample{Kind: kind, Device: device.ID(order.Uint32(body)), Arrival: timeAt(body[4:]), Time: timeAt(body[16:])}
	body = body[sampleHead:]
	switch {
	case kind == device.KindAnalog && len(body)%8 == 0:
		s.channels = s.channels[:0]
		for i := range len(body) / 8 {
			s.channels = append(s.channels, floatAt(body, i))
		}
		out.Channels = s.channels
		return true
	case kind == device.KindButton && len(body) == 5:
		out.Pressed, out.Inferred = body[4]&pressedFlag != 0, body[4]&inferredFlag != 0
	case kind == device.KindTracker && len(body) == 60,
		(kind == device.KindVelocity || kind == device.KindAcceleration) && len(body) == 68:
		f := body[4:]
		out.Vector = device.Vec3{X: floatAt(f, 0), Y: floatAt(f, 1), Z: floatAt(f, 2)}
		out.Rotation = device.Quat{X: floatAt(f, 3), Y: floatAt(f, 4), Z: floatAt(f, 5), W: floatAt(f, 6)}
		if kind != device.KindTracker {
			out.Interval = floatAt(f, 7)
		}
	default:
		return false
	}
	out.Index = int(int32(order.Uint32(body)))
	return true
}

func timeAt(b []byte) time.Time { return time.Unix(int64(order.Uint64(b)), int64(order.Uint32(b[8:]))) }

func floatAt(b []byte, index int) float64 { return math.Float64frombits(order.Uint64(b[8*index:])) }
