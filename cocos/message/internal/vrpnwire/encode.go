package vrpnwire

import (
	"math"
	"time"
)

// firstType is the id that the Append functions give the first Kind. It is high so
// that they can add to a recorded stream, whose own ids start at 0.
const firstType = 1900

// AppendTypes appends the descriptions of the types that AppendReport uses.
func AppendTypes(b []byte) []byte {
	for kind, name := range typeNames {
		b = appendDescription(b, describeType, firstType+kind, name)
	}
	return b
}

// AppendSender appends the description of a sender.
func AppendSender(b []byte, id int, name string) []byte {
	return appendDescription(b, describeSender, id, name)
}

// AppendUDP appends the message that asks for datagrams at an address.
func AppendUDP(b []byte, ip string, port int) []byte {
	start := len(b)
	b = append(appendHeader(b, time.Now(), port, describeUDP), ip...)
	return seal(append(b, 0), start)
}

// AppendReport appends a report of any kind but Text and UDPPort.
func AppendReport(b []byte, sender int, r *Report) []byte {
	start, s := len(b), &r.Sample
	b = appendHeader(b, s.Time, sender, firstType+int(r.Kind))
	switch r.Kind {
	case Tracker, Velocity, Acceleration:
		b = appendInts(b, s.Index, 0)
		b = appendFloats(b, s.Vector.X, s.Vector.Y, s.Vector.Z, s.Rotation.X, s.Rotation.Y, s.Rotation.Z, s.Rotation.W)
		if r.Kind != Tracker {
			b = appendFloats(b, s.Interval)
		}
	case Button:
		b = appendInts(b, s.Index, state(s.Pressed))
	case Analog:
		b = appendFloats(appendFloats(b, float64(len(s.Channels))), s.Channels...)
	case States:
		b = appendInts(b, len(r.States))
		for _, pressed := range r.States {
			b = appendInts(b, state(pressed))
		}
	}
	return seal(b, start)
}

func state(pressed bool) int {
	if pressed {
		return 1
	}
	return 0
}

func appendDescription(b []byte, typ, id int, name string) []byte {
	start := len(b)
	b = append(appendInts(appendHeader(b, time.Now(), id, typ), len(name)+1), name...)
	return seal(append(b, 0), start)
}

func appendHeader(b []byte, t time.Time, sender, typ int) []byte {
	if t.IsZero() {
		t = time.Now()
	}
	return appendInts(b, 0, int(t.Unix()), t.Nanosecond()/1000, sender, typ, 0)
}

// seal fills in the length of the message that begins at start, and pads it.
func seal(b []byte, start int) []byte {
	length := len(b) - start
	order.PutUint32(b[start:], uint32(length))
	var padding [7]byte
	return append(b, padding[:padded(length)-length]...)
}

func appendInts(b []byte, values ...int) []byte {
	for _, v := range values {
		b = order.AppendUint32(b, uint32(v))
	}
	return b
}

func appendFloats(b []byte, values ...float64) []byte {
	for _, v := range values {
		b = order.AppendUint64(b, math.Float64bits(v))
	}
	return b
}
