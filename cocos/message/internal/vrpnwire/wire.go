// Package vrpnwire reads and writes the VRPN wire format, which
// testdata/vrpn/PROTOCOL.md describes.
package vrpnwire

import (
	"encoding/binary"
	"time"

	"github.com/gocos/gocos/cocos/message/device"
)

// Cookie opens each side's stream.
const Cookie = "vrpn: ver. 07.38  0\x00\x00\x00\x00\x00"

// The protocol's limits.
const (
	MaxName     = 95
	MaxID       = 1999
	MaxDatagram = 1472
	MaxButtons  = 256
	maxPayload  = 64008
	headerSize  = 24
)

// The types of system messages.
const (
	describeSender = -1
	describeType   = -2
	describeUDP    = -3
)

// Kind is what a message means. The first five equal those of [device.Kind].
type Kind uint8

// The kinds of message that are understood.
const (
	Tracker Kind = iota
	Velocity
	Acceleration
	Button
	Analog
	States
	Text
	Ping
	Pong
	UDPPort
	unknown
)

var typeNames = [...]string{
	Tracker:      "vrpn_Tracker Pos_Quat",
	Velocity:     "vrpn_Tracker Velocity",
	Acceleration: "vrpn_Tracker Acceleration",
	Button:       "vrpn_Button Change",
	Analog:       "vrpn_Analog Channel",
	States:       "vrpn_Button States",
	Text:         "vrpn_Base text_message",
	Ping:         "vrpn_Base ping_message",
	Pong:         "vrpn_Base pong_message",
}

// Report is one understood message. A decoder reuses its slices.
type Report struct {
	Kind Kind
	// Sample has the sender's Name and the Time for every kind, the rest for the first
	// five, and the port in Index for UDPPort.
	Sample          device.Sample
	States          []bool
	Severity, Level uint32
	Text            string
}

var order = binary.BigEndian

// message is a message whose ids have not been looked up.
type message struct {
	time        time.Time
	sender, typ int32
	payload     []byte
}

func padded(n int) int { return (n + 7) &^ 7 }
