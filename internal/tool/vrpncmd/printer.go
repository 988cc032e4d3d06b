package vrpncmd

import (
	"fmt"
	"io"

	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/message/vrpn"
)

// printer writes reports to stdout and everything else to stderr.
type printer struct {
	stdout, stderr io.Writer
	format         func([]byte, *device.Sample) []byte
	stop           func()

	line []byte
	told map[device.ID]bool // devices that have connected, or said why not
	err  error
}

func (p *printer) print(m message.Any) {
	if s, ok := sampleOf(m); ok && p.err == nil {
		p.line = append(p.format(p.line[:0], &s), '\n')
		if _, p.err = p.stdout.Write(p.line); p.err != nil {
			p.stop()
		}
	} else if link, ok := device.Connected.Payload(m); ok {
		p.told[link.Device] = true
		fmt.Fprintf(p.stderr, "%s: connected\n", link.Name)
	} else if link, ok := device.Disconnected.Payload(m); ok && link.Err != nil {
		p.told[link.Device] = true
		fmt.Fprintf(p.stderr, "%s: %v\n", link.Name, link.Err)
	} else if text, ok := vrpn.Texts.Payload(m); ok {
		fmt.Fprintf(p.stderr, "%s says %q\n", text.Name, text.Text)
	}
}

// sampleOf leaves out inferred button changes, which no device reported.
func sampleOf(m message.Any) (device.Sample, bool) {
	motion := func(kind device.Kind, v device.Motion) (device.Sample, bool) {
		return device.Sample{Kind: kind, Name: v.Name, Time: v.Time, Index: v.Sensor, Vector: v.Linear, Rotation: v.Rotation, Interval: v.Interval}, true
	}
	if v, ok := device.Poses.Payload(m); ok {
		return device.Sample{Name: v.Name, Time: v.Time, Index: v.Sensor, Vector: v.Position, Rotation: v.Rotation}, true
	}
	if v, ok := device.Velocities.Payload(m); ok {
		return motion(device.KindVelocity, v)
	}
	if v, ok := device.Accelerations.Payload(m); ok {
		return motion(device.KindAcceleration, v)
	}
	if v, ok := device.Buttons.Payload(m); ok {
		return device.Sample{Kind: device.KindButton, Name: v.Name, Time: v.Time, Index: v.Button, Pressed: v.Pressed}, !v.Inferred
	}
	if m.Type == device.Analogs.Type() {
		v, _ := device.Analogs.Payload(m)
		return device.Sample{Kind: device.KindAnalog, Name: v.Name, Time: v.Time, Channels: v.Channels()}, true
	}
	return device.Sample{}, false
}

// finish runs once the bus has closed.
func (p *printer) finish(devices []*device.Device) error {
	if p.err != nil {
		return fmt.Errorf("vrpn: %w", p.err)
	}
	for _, d := range devices {
		if lost := d.Status().Refused; lost > 0 {
			return fmt.Errorf("vrpn: %d reports of %s were lost because the output was read too slowly; send it to a file", lost, d.Name())
		}
		if !p.told[d.ID()] {
			p.told[d.ID()] = true
			fmt.Fprintf(p.stderr, "%s: no answer; check the name and the address\n", d.Name())
		}
	}
	return nil
}
