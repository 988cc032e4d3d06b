// Package trajfile reads and writes trajectory files, whose format docs/guide/devices.md
// describes.
package trajfile

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"time"

	"github.com/gocos/gocos/cocos/message/device"
)

const (
	magic   = "GOCOSTRJ"
	version = 1
	maxName = 1024
	// HeaderSize is the number of bytes before the first record.
	HeaderSize = len(magic) + 4
)

// Tag says what a record holds.
type Tag uint8

// The tags. A sample's is Sample plus its device.Kind.
const (
	Sample Tag = 1
	Device Tag = 16
	Gap    Tag = 17
	End    Tag = 18
)

const (
	pressedFlag = 1 << iota
	inferredFlag
)

var order = binary.LittleEndian

// AppendHeader appends the start of a file.
func AppendHeader(b []byte) []byte { return order.AppendUint32(append(b, magic...), version) }

// AppendDevice appends the record that must come before a device's samples.
func AppendDevice(b []byte, id device.ID, name string) []byte {
	start := len(b)
	b = order.AppendUint32(begin(b, Device), uint32(id))
	return seal(append(b, name[:min(len(name), maxName)]...), start)
}

// AppendGap appends the record of samples that could not be written.
func AppendGap(b []byte, lost uint32) []byte {
	return seal(order.AppendUint32(begin(b, Gap), lost), len(b))
}

// AppendEnd appends the record that tells a whole file from one cut short.
func AppendEnd(b []byte) []byte { return seal(begin(b, End), len(b)) }

// AppendSample appends a sample.
func AppendSample(b []byte, s *device.Sample) []byte {
	start := len(b)
	b = order.AppendUint32(begin(b, Sample+Tag(s.Kind)), uint32(s.Device))
	b = appendTime(appendTime(b, s.Arrival), s.Time)
	switch s.Kind {
	case device.KindAnalog:
		b = appendFloats(b, s.Channels...)
	case device.KindButton:
		var flags byte
		if s.Pressed {
			flags |= pressedFlag
		}
		if s.Inferred {
			flags |= inferredFlag
		}
		b = append(order.AppendUint32(b, uint32(s.Index)), flags)
	default:
		b = order.AppendUint32(b, uint32(s.Index))
		b = appendFloats(b, s.Vector.X, s.Vector.Y, s.Vector.Z, s.Rotation.X, s.Rotation.Y, s.Rotation.Z, s.Rotation.W)
		if s.Kind != device.KindTracker {
			b = appendFloats(b, s.Interval)
		}
	}
	return seal(b, start)
}

func begin(b []byte, tag Tag) []byte { return append(b, 0, 0, byte(tag)) }

// seal gives the record that begins at start its length and checksum.
func seal(b []byte, start int) []byte {
	order.PutUint16(b[start:], uint16(len(b)-start-2))
	return order.AppendUint32(b, crc32.ChecksumIEEE(b[start:]))
}

func appendTime(b []byte, t time.Time) []byte {
	return order.AppendUint32(order.AppendUint64(b, uint64(t.Unix())), uint32(t.Nanosecond()))
}

func appendFloats(b []byte, values ...float64) []byte {
	for _, v := range values {
		b = order.AppendUint64(b, math.Float64bits(v))
	}
	return b
}
