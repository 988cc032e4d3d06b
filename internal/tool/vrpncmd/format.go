package vrpncmd

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"strconv"

	"github.com/gocos/gocos/cocos/message/device"
)

func appendText(b []byte, s *device.Sample) []byte {
	b = fmt.Appendf(b, "%d.%06d %s %v ", s.Time.Unix(), s.Time.Nanosecond()/1000, s.Name, s.Kind)
	switch {
	case s.Kind == device.KindAnalog:
		return fmt.Appendf(b, "%.6g", s.Channels)
	case s.Kind == device.KindButton && s.Pressed:
		return fmt.Appendf(b, "%d pressed", s.Index)
	case s.Kind == device.KindButton:
		return fmt.Appendf(b, "%d released", s.Index)
	}
	b = fmt.Appendf(b, "%d %.6g quaternion %.6g", s.Index, vector(s), rotation(s))
	if s.Kind != device.KindTracker {
		b = fmt.Appendf(b, " dt %.6g", s.Interval)
	}
	return b
}

func appendJSON(b []byte, s *device.Sample) []byte {
	name, _ := json.Marshal(s.Name) // a string always encodes
	b = fmt.Appendf(b, `{"device":%s,"kind":"%v","sec":%d,"usec":%d,`, name, s.Kind, s.Time.Unix(), s.Time.Nanosecond()/1000)
	switch s.Kind {
	case device.KindAnalog:
		b = appendArray(append(b, `"channels":`...), s.Channels)
	case device.KindButton:
		b = fmt.Appendf(b, `"button":%d,"pressed":%t`, s.Index, s.Pressed)
	default:
		b = appendArray(fmt.Appendf(b, `"sensor":%d,"position":`, s.Index), vector(s))
		b = appendArray(append(b, `,"quaternion":`...), rotation(s))
		if s.Kind != device.KindTracker {
			b = appendNumber(append(b, `,"dt":`...), s.Interval)
		}
	}
	return append(b, '}')
}

func vector(s *device.Sample) []float64 { return []float64{s.Vector.X, s.Vector.Y, s.Vector.Z} }

func rotation(s *device.Sample) []float64 {
	return []float64{s.Rotation.X, s.Rotation.Y, s.Rotation.Z, s.Rotation.W}
}

func appendArray(b []byte, values []float64) []byte {
	b = append(b, '[')
	for i, v := range values {
		if i > 0 {
			b = append(b, ',')
		}
		b = appendNumber(b, v)
	}
	return append(b, ']')
}

// appendNumber writes null for what JSON cannot hold, such as the NaN of a tracker that
// has lost its marker. Whole numbers get a point, so that readers keep the sign of zero.
func appendNumber(b []byte, v float64) []byte {
	if math.IsNaN(v) || math.IsInf(v, 0) {
		return append(b, "null"...)
	}
	start := len(b)
	b = strconv.AppendFloat(b, v, 'g', -1, 64)
	if !bytes.ContainsAny(b[start:], ".e") {
		b = append(b, ".0"...)
	}
	return b
}
