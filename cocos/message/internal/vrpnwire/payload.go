package vrpnwire

import (
	"bytes"
	"fmt"
	"math"

	"github.com/gocos/gocos/cocos/message/device"
)

// emit reports a message whose ids are described.
func (d *Decoder) emit(m message) error {
	kind := d.types[m.typ]
	if kind == unknown {
		return nil
	}
	d.report = Report{Kind: kind, Sample: device.Sample{Name: d.senders[m.sender], Time: m.time}}
	if kind <= Analog {
		d.report.Sample.Kind = device.Kind(kind)
	}
	if !d.parse(m.payload) {
		return fmt.Errorf("%q sent a malformed %q of %d bytes", d.report.Sample.Name, typeNames[kind], len(m.payload))
	}
	d.OnReport(&d.report)
	return nil
}

func (d *Decoder) parse(p []byte) bool {
	r := &d.report
	switch r.Kind {
	case Tracker:
		return len(p) == 64 && parseTracker(p, &r.Sample)
	case Velocity, Acceleration:
		return len(p) == 72 && parseTracker(p, &r.Sample)
	case Button:
		if len(p) != 8 {
			return false
		}
		r.Sample.Index, r.Sample.Pressed = intAt(p, 0), intAt(p, 4) != 0
		return r.Sample.Index >= 0 && r.Sample.Index < MaxButtons
	case Analog:
		return d.parseAnalog(p)
	case States:
		return d.parseStates(p)
	case Text:
		if len(p) < 8 {
			return false
		}
		text, _, _ := bytes.Cut(p[8:], []byte{0})
		r.Severity, r.Level, r.Text = order.Uint32(p), order.Uint32(p[4:]), string(text)
	}
	return true
}

func parseTracker(p []byte, s *device.Sample) bool {
	s.Index = intAt(p, 0)
	s.Vector = device.Vec3{X: floatAt(p, 8), Y: floatAt(p, 16), Z: floatAt(p, 24)}
	s.Rotation = device.Quat{X: floatAt(p, 32), Y: floatAt(p, 40), Z: floatAt(p, 48), W: floatAt(p, 56)}
	if len(p) > 64 {
		s.Interval = floatAt(p, 64)
	}
	return s.Index >= 0
}

func (d *Decoder) parseAnalog(p []byte) bool {
	if len(p) < 8 {
		return false
	}
	count := floatAt(p, 0)
	if count != math.Trunc(count) || count < 0 || count > device.MaxChannels || len(p) < 8+8*int(count) {
		return false
	}
	d.channels = d.channels[:0]
	for i := range int(count) {
		d.channels = append(d.channels, floatAt(p, 8+8*i))
	}
	d.report.Sample.Channels = d.channels
	return true
}

func (d *Decoder) parseStates(p []byte) bool {
	if len(p) < 4 {
		return false
	}
	count := intAt(p, 0)
	if count < 0 || count > MaxButtons || len(p) < 4+4*count {
		return false
	}
	d.states = d.states[:0]
	for i := range count {
		d.states = append(d.states, intAt(p, 4+4*i) != 0)
	}
	d.report.States = d.states
	return true
}

func intAt(p []byte, offset int) int { return int(int32(order.Uint32(p[offset:]))) }

func floatAt(p []byte, offset int) float64 { return math.Float64frombits(order.Uint64(p[offset:])) }
