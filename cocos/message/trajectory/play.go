package trajectory

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"time"

	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/message/internal/trajfile"
)

// PlayOptions describes a playback.
type PlayOptions struct {
	_ grow.Room

	// Speed multiplies the recorded pace. Zero means 1.
	Speed float64
	// Loop starts again after the last sample. Between laps the devices disconnect,
	// which releases their buttons.
	Loop bool
}

// Play adds a device to the manager for each one recorded, under its name, and
// returns them. They send the samples at the pace of their arrival, from the next poll
// on, with the recorded device times. At the end they are removed.
//
// Playback is polled, so it follows the bus's clock, and in a browser it needs the
// lower poll rate that [device.Manager.Poll] describes. No sample is skipped at any rate.
func (t *Trajectory) Play(m *device.Manager, options PlayOptions) ([]*device.Device, error) {
	if !(options.Speed >= 0) || math.IsInf(options.Speed, 0) {
		panic(fmt.Sprintf("trajectory: Play: the speed is %v; use a positive number, or 0 for the recorded pace", options.Speed))
	}
	if t.summary.Samples == 0 {
		return nil, errors.New("trajectory: there are no samples to play")
	}
	p := &player{trajectory: t, speed: cmp.Or(options.Speed, 1), loop: options.Loop, byID: map[device.ID]*device.Device{}}
	devices := make([]*device.Device, len(t.devices))
	for i, id := range t.devices {
		devices[i] = m.Add(t.names[id])
		p.byID[id] = devices[i]
	}
	if err := m.Poll(p.poll, devices...); err != nil {
		for _, d := range devices {
			d.Remove()
		}
		return nil, err
	}
	return devices, nil
}

type player struct {
	trajectory *Trajectory
	speed      float64
	loop       bool
	byID       map[device.ID]*device.Device

	playing      bool
	scanner      trajfile.Scanner // holds the next sample
	start, first time.Time        // of this lap, and of the recording
}

func (p *player) poll(now time.Time) error {
	s := &p.scanner.Sample
	if !p.playing {
		p.scanner.Rest = p.trajectory.records
		p.trajectory.next(&p.scanner)
		p.playing, p.start, p.first = true, now, s.Arrival
	}
	for played := float64(now.Sub(p.start)) * p.speed; float64(s.Arrival.Sub(p.first)) <= played; {
		_ = p.byID[s.Device].Send(*s) // the device counts what a full bus refuses
		if !p.trajectory.next(&p.scanner) {
			return p.endLap()
		}
	}
	return nil
}

func (p *player) endLap() error {
	if !p.loop {
		return io.EOF
	}
	for _, id := range p.trajectory.devices {
		p.byID[id].Disconnect(nil)
	}
	p.playing = false
	return nil
}
