package device

import (
	"strconv"
	"time"
)

// MaxChannels is the most channels an analog report may hold.
const MaxChannels = 128

// ID identifies a device. A manager counts from 1 and never uses an id twice.
type ID uint32

// Vec3 is a vector on the device's own axes, in metres and seconds.
type Vec3 struct{ X, Y, Z float64 }

// Quat is a rotation, as the device sent it: it may not be of unit length.
type Quat struct{ X, Y, Z, W float64 }

// Kind says what a [Sample] reports.
type Kind uint8

// The kinds of sample. The zero Kind is a tracker's pose.
const (
	KindTracker Kind = iota
	KindVelocity
	KindAcceleration
	KindButton
	KindAnalog
)

// String returns "tracker", "velocity", "acceleration", "button" or "analog".
func (k Kind) String() string {
	if k > KindAnalog {
		return "kind " + strconv.Itoa(int(k))
	}
	return [...]string{"tracker", "velocity", "acceleration", "button", "analog"}[k]
}

// Sample is one report of any kind, as drivers send it and recorders see it. Fields
// that its kind has no use for are zero.
type Sample struct {
	Kind Kind
	// Device and Name say whose it is, and Arrival when it came, by the bus's clock.
	// [Device.Send] sets them.
	Device  ID
	Name    string
	Arrival time.Time
	// Time is when it was measured, by the device's clock, which may repeat or run
	// backwards. Send replaces the zero Time with Arrival.
	Time time.Time

	// Index is the sensor or the button, from 0.
	Index int
	// Vector is the position, velocity or acceleration.
	Vector Vec3
	// Rotation is the orientation or, for a velocity or an acceleration, its change
	// over Interval seconds.
	Rotation Quat
	Interval float64

	Pressed bool
	// Inferred marks a button change that the device did not report as one: the button
	// was held on connecting, or was let go because the device disconnected.
	Inferred bool

	// Channels is lent for the length of a call. Copy it to keep it.
	Channels []float64
}
