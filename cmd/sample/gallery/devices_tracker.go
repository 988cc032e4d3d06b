package gallery

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/message/vrpn"
)

const (
	trackerName = "Tracker0"
	trackerRate = 1000 // samples a second
)

// tracker is where the scene devices gets its samples from.
type tracker struct {
	manager *device.Manager
	server  *vrpn.Server // nil unless it is simulated over loopback
	devices []*device.Device
	about   string
	// send makes a sample come in as if from the tracker, for the button on the screen.
	send func(device.Sample) error
}

// openTracker connects to the real devices at some addresses, or else simulates one.
func openTracker(bus *message.Bus, addresses string) (*tracker, error) {
	t := &tracker{manager: device.NewManager(bus, device.Options{PollRate: 250})}
	var err error
	switch {
	case addresses != "":
		t.about, t.send = addresses, t.manager.Add("Screen").Send
		t.devices, err = vrpn.Open(t.manager, vrpn.Options{}, strings.Split(addresses, ",")...)
	case bus.Manual(): // a headless game must repeat exactly, which no network does
		err = t.simulateInPlace()
	default:
		err = t.simulateOverLoopback()
		if errors.Is(err, errors.ErrUnsupported) {
			err = t.simulateInPlace()
		}
	}
	if err != nil {
		t.close()
		return nil, err
	}
	return t, nil
}

func (t *tracker) simulateOverLoopback() (err error) {
	if t.server, err = vrpn.Serve(vrpn.ServerOptions{Devices: []string{trackerName}}); err != nil {
		return err
	}
	t.about = "Simulated VRPN tracker at " + t.server.Address()
	t.send = func(s device.Sample) error { return t.server.Send(trackerName, s) }
	t.devices, err = vrpn.Open(t.manager, vrpn.Options{}, trackerName+"@"+t.server.Address())
	return errors.Join(err, t.server.Simulate(trackerName, trackerRate, scribble))
}

func (t *tracker) simulateInPlace() error {
	d := t.manager.Add(trackerName)
	t.about, t.send = "Simulated tracker", d.Send
	began, sent := t.manager.Bus().Now(), 0.0
	return t.manager.Poll(func(now time.Time) (err error) {
		due := now.Sub(began).Seconds() * trackerRate
		// A hidden browser tab is not polled, and nobody wants what it missed.
		for sent = max(sent, math.Floor(due)-trackerRate); sent < due && err == nil; sent++ {
			err = d.Send(scribble(sent / trackerRate))
		}
		return err
	}, d)
}

// scribble is a hand that sweeps about while it draws loops too quick for a frame.
func scribble(seconds float64) device.Sample {
	wave := func(perSecond, metres, phase float64) float64 {
		return metres * math.Sin(2*math.Pi*(perSecond*seconds+phase))
	}
	return device.Sample{Rotation: device.Quat{W: 1}, Vector: device.Vec3{
		X: wave(0.5, 0.42, 0) + wave(17, 0.05, 0),
		Y: wave(0.8, 0.2, 0.1) + wave(17, 0.05, 0.25),
	}}
}

// status says what the tracker is, or why a part of it is silent.
func (t *tracker) status() string {
	for _, d := range t.devices {
		if status := d.Status(); status.Err != nil && !status.Connected {
			return fmt.Sprintf("%.110s", status.Err)
		} else if !status.Connected {
			return "Connecting to " + d.Name()
		}
	}
	return t.about
}

// click presses and releases the tracker's button.
func (t *tracker) click() error {
	return errors.Join(t.send(device.Sample{Kind: device.KindButton, Pressed: true}), t.send(device.Sample{Kind: device.KindButton}))
}

func (t *tracker) close() {
	t.manager.Close()
	if t.server != nil {
		t.server.Close()
	}
}
