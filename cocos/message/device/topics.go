package device

import (
	"time"

	"github.com/gocos/gocos/cocos/message"
)

// The topics of devices, in the Input category. For a frame listener that wants only
// the latest, each sensor, button and device counts apart.
var (
	// Poses carries where trackers are.
	Poses = message.NewTopic[Pose](message.Input, 0x800).KeyedBy(Pose.key)
	// Velocities carries how fast trackers move, from those that report it.
	Velocities = message.NewTopic[Motion](message.Input, 0x801).KeyedBy(Motion.key)
	// Accelerations carries how trackers speed up, from those that report it.
	Accelerations = message.NewTopic[Motion](message.Input, 0x802).KeyedBy(Motion.key)
	// Buttons carries presses and releases.
	Buttons = message.NewTopic[Button](message.Input, 0x803).KeyedBy(Button.key)
	// Analogs carries the values of sticks, pedals and dials.
	Analogs = message.NewTopic[Analog](message.Input, 0x804).KeyedBy(func(a Analog) uint64 { return key(a.Device, 0) })
	// Connected comes before a device's first sample, and again after each break.
	Connected = message.NewTopic[Link](message.Input, 0x805).KeyedBy(Link.key)
	// Disconnected says that a device has gone, or why it cannot be reached.
	Disconnected = message.NewTopic[Link](message.Input, 0x806).KeyedBy(Link.key)
)

func key(id ID, index int) uint64 { return uint64(id)<<32 | uint64(uint32(index)) }

// Source says where a report came from. The message's own Time is its arrival.
type Source struct {
	Device ID
	Name   string
	Time   time.Time // by the device's clock
}

// Pose is where one sensor of a tracker is.
type Pose struct {
	Source
	Sensor   int
	Position Vec3
	Rotation Quat
}

func (p Pose) key() uint64 { return key(p.Device, p.Sensor) }

// Motion is one sensor's velocity or acceleration.
type Motion struct {
	Source
	Sensor   int
	Linear   Vec3
	Rotation Quat // the change over Interval seconds
	Interval float64
}

func (m Motion) key() uint64 { return key(m.Device, m.Sensor) }

// Button is a press or a release.
type Button struct {
	Source
	Button   int
	Pressed  bool
	Inferred bool // as in Sample
}

func (b Button) key() uint64 { return key(b.Device, b.Button) }

// Analog holds the values of all of a device's channels.
type Analog struct {
	Source
	Count  int
	Values [MaxChannels]float64 // the first Count are in use
}

// Channels returns the values that are in use.
func (a *Analog) Channels() []float64 { return a.Values[:a.Count] }

// Link describes a device that connected or disconnected.
type Link struct {
	Device ID
	Name   string
	Err    error // why it is disconnected; nil if it was removed or simply ended
}

func (l Link) key() uint64 { return key(l.Device, 0) }

func post(b *message.Bus, s *Sample) error {
	source := Source{s.Device, s.Name, s.Time}
	switch s.Kind {
	case KindTracker:
		return Poses.Post(b, Pose{source, s.Index, s.Vector, s.Rotation})
	case KindVelocity:
		return Velocities.Post(b, Motion{source, s.Index, s.Vector, s.Rotation, s.Interval})
	case KindAcceleration:
		return Accelerations.Post(b, Motion{source, s.Index, s.Vector, s.Rotation, s.Interval})
	case KindButton:
		return Buttons.Post(b, Button{source, s.Index, s.Pressed, s.Inferred})
	default:
		analog := Analog{Source: source}
		analog.Count = copy(analog.Values[:], s.Channels)
		return Analogs.Post(b, analog)
	}
}
