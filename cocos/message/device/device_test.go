//go:build !js

package device_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// rig is a manager whose messages are noted in words.
type rig struct {
	*device.Manager
	heard []string
}

func newRig(tb testing.TB, options message.Options) *rig {
	bus := message.New(options)
	tb.Cleanup(bus.Close)
	r := &rig{Manager: device.NewManager(bus, device.Options{})}
	bus.Listen(message.Categories(message.Input), message.Normal, func(m message.Any) { r.heard = append(r.heard, describe(m)) })
	return r
}

func describe(m message.Any) string {
	if p, ok := device.Poses.Payload(m); ok {
		return fmt.Sprint("pose ", p.Device, p.Sensor, p.Position, p.Rotation, p.Time.Unix())
	} else if p, ok := device.Velocities.Payload(m); ok {
		return fmt.Sprint("velocity ", p.Sensor, p.Linear, p.Interval)
	} else if p, ok := device.Accelerations.Payload(m); ok {
		return fmt.Sprint("acceleration ", p.Sensor, p.Linear, p.Interval)
	} else if p, ok := device.Buttons.Payload(m); ok {
		return fmt.Sprint("button ", p.Button, p.Pressed, p.Inferred)
	} else if p, ok := device.Analogs.Payload(m); ok {
		return fmt.Sprint("analog ", p.Channels())
	} else if p, ok := device.Connected.Payload(m); ok {
		return "+" + p.Name
	}
	p, _ := device.Disconnected.Payload(m)
	cause, _, _ := strings.Cut(fmt.Sprint(p.Err), "\n")
	return "-" + p.Name + " " + cause
}

func (r *rig) expect(t *testing.T, want ...string) {
	t.Helper()
	r.Bus().Flush()
	if !slices.Equal(r.heard, want) {
		t.Errorf("messages = %q, want %q", r.heard, want)
	}
	r.heard = nil
}

func send(tb testing.TB, d *device.Device, samples ...device.Sample) {
	tb.Helper()
	for _, s := range samples {
		if err := d.Send(s); err != nil {
			tb.Errorf("Send: %v", err)
		}
	}
}

func poll(tb testing.TB, m *device.Manager, f func(time.Time) error, devices ...*device.Device) {
	tb.Helper()
	if err := m.Poll(f, devices...); err != nil {
		tb.Fatal(err)
	}
}

func TestEachKindOfSampleHasItsTopic(t *testing.T) {
	r := newRig(t, message.Options{Manual: true, Now: func() time.Time { return time.Unix(9, 0) }})
	v := device.Vec3{X: 1, Y: 2, Z: 3}
	send(t, r.Add("Wand"),
		device.Sample{Index: 4, Vector: v, Rotation: device.Quat{W: 1}, Time: time.Unix(0, 0)},
		device.Sample{},
		device.Sample{Kind: device.KindVelocity, Index: 1, Vector: v, Interval: 0.5},
		device.Sample{Kind: device.KindAcceleration, Index: 2, Vector: v, Interval: 0.25},
		device.Sample{Kind: device.KindButton, Index: 3, Pressed: true},
		device.Sample{Kind: device.KindAnalog, Channels: []float64{-1, 0.5}})
	r.expect(t, "+Wand", "pose 1 4 {1 2 3} {0 0 0 1} 0", "pose 1 0 {0 0 0} {0 0 0 0} 9", "velocity 1 {1 2 3} 0.5",
		"acceleration 2 {1 2 3} 0.25", "button 3 true false", "analog [-1 0.5]")
}

func TestDisconnectReleasesButtonsAndTellsEachCauseOnce(t *testing.T) {
	r := newRig(t, message.Options{Manual: true})
	d := r.Add("Pad")
	d.Disconnect(errors.New("unplugged"))
	d.Disconnect(errors.New("unplugged"))
	r.expect(t, "-Pad unplugged")
	for _, button := range []int{7, 2, 5} {
		send(t, d, device.Sample{Kind: device.KindButton, Index: button, Pressed: true})
	}
	send(t, d, device.Sample{Kind: device.KindButton, Index: 5})
	r.expect(t, "+Pad", "button 7 true false", "button 2 true false", "button 5 true false", "button 5 false false")
	d.Disconnect(errors.New("unplugged"))
	r.expect(t, "button 2 false true", "button 7 false true", "-Pad unplugged")
	if s := d.Status(); s.Connected || s.Err == nil {
		t.Errorf("Status = %+v, want disconnected with a cause", s)
	}
}

func TestIDsAreNotReused(t *testing.T) {
	r := newRig(t, message.Options{Manual: true})
	a, b := r.Add("A"), r.Add("B")
	a.Connect()
	a.Remove()
	a.Remove()
	c := r.Add("A")
	r.expect(t, "+A", "-A <nil>")
	if got := r.Devices(); !slices.Equal(got, []*device.Device{b, c}) || c.ID() != 3 {
		t.Errorf("Devices = %v, and the last id is %d", got, c.ID())
	}
	r.Close()
	for _, d := range []*device.Device{a, b, r.Add("late")} {
		if err := d.Send(device.Sample{}); !errors.Is(err, device.ErrRemoved) {
			t.Errorf("%s: Send = %v, want ErrRemoved", d.Name(), err)
		}
	}
}

func TestBadSamplesAreRefused(t *testing.T) {
	r := newRig(t, message.Options{Manual: true})
	for _, s := range []device.Sample{{Kind: 9}, {Kind: device.KindAnalog, Channels: make([]float64, 129)}} {
		if err := r.Add("Odd").Send(s); err == nil || !strings.Contains(err.Error(), `"Odd"`) {
			t.Errorf("Send = %v, want an error naming the device", err)
		}
	}
	r.expect(t)
}

func TestOnSampleSeesWhatAFullBusRefuses(t *testing.T) {
	r := newRig(t, message.Options{Manual: true, Capacity: 3})
	seen := 0
	tap := r.OnSample(func(device.Sample) { seen++ })
	d := r.Add("Fast")
	for range 5 {
		_ = d.Send(device.Sample{})
	}
	tap.Cancel()
	if err := d.Send(device.Sample{}); !errors.Is(err, message.ErrFull) || seen != 5 || d.Status().Refused != 4 {
		t.Errorf("Send = %v, seen = %d, refused = %d; want ErrFull, 5 and 4", err, seen, d.Status().Refused)
	}
}

func TestPollingFollowsItsRateAndStopsWithItsDevices(t *testing.T) {
	bus := message.New(message.Options{})
	defer bus.Close()
	m := device.NewManager(bus, device.Options{PollRate: 0.001})
	a, b, polled := m.Add("A"), m.Add("B"), make(chan bool)
	signal := func(time.Time) error {
		select {
		case polled <- true:
		default:
		}
		return nil
	}
	poll(t, m, signal, a, b)
	a.Remove()
	began := time.Now()
	if err := m.SetPollRate(200); err != nil {
		t.Fatal(err)
	}
	for range 4 {
		<-polled
	}
	if took := time.Since(began); took < 20*time.Millisecond {
		t.Errorf("four polls at 200 Hz took only %v", took)
	}
	b.Remove()
	poll(t, m, signal, a)
	goleak.VerifyNone(t)
	poll(t, m, signal, m.Add("C"))
	<-polled
}

func TestManualBusPollsAtEachFlushAndAFailingDriverIsRemoved(t *testing.T) {
	r := newRig(t, message.Options{Manual: true})
	done := r.Add("Done")
	done.Connect()
	polls := 0
	poll(t, r.Manager, func(time.Time) error { return errors.New("no power") }, r.Add("Failed"))
	poll(t, r.Manager, func(time.Time) error { panic("oops") }, r.Add("Faulty"))
	poll(t, r.Manager, func(time.Time) error { return io.EOF }, done)
	poll(t, r.Manager, func(time.Time) error { polls++; return message.ErrFull }, r.Add("Sound"))
	r.expect(t, "+Done", "-Failed no power", "-Faulty device: the driver panicked: oops", "-Done <nil>")
	r.expect(t)
	if polls != 2 || len(r.Devices()) != 1 {
		t.Errorf("%d polls and %d devices, want 2 and 1", polls, len(r.Devices()))
	}
	goleak.VerifyNone(t)
}

func TestClosingTheBusEndsDrivers(t *testing.T) {
	r := newRig(t, message.Options{})
	d, started, ended := r.Add("Net"), make(chan bool), false
	r.Go(func(ctx context.Context) error {
		d.Connect()
		close(started)
		<-ctx.Done()
		ended = true
		return ctx.Err()
	}, d)
	poll(t, r.Manager, func(time.Time) error { return nil }, r.Add("Quiet"))
	<-started
	r.Bus().Close()
	r.expect(t, "+Net", "-Net <nil>")
	if !ended {
		t.Error("Close did not wait for the driver")
	}
	goleak.VerifyNone(t)
}

func TestSendingAllocatesNothing(t *testing.T) {
	bus := message.New(message.Options{Manual: true})
	defer bus.Close()
	m := device.NewManager(bus, device.Options{})
	d, channels, latest := m.Add("Rig"), []float64{1, 2}, 0
	m.OnSample(func(device.Sample) {})
	message.InFrame(message.Categories(message.Input), message.FrameOptions{Latest: true}, func(message.Any) { latest++ }).Attach(bus)
	poll(t, m, func(time.Time) error {
		for n := range 20 {
			_ = d.Send(device.Sample{Kind: device.Kind(n % 5), Index: n % 2, Channels: channels, Pressed: n < 10})
		}
		return nil
	}, d)
	bus.DeliverFrame()
	if latest != 10 {
		t.Errorf("%d latest messages, want 10: a connect, an analog, and two of each other kind", latest)
	}
	testenv.NoAllocs(t, "a tick", func() { bus.DeliverFrame() })
}
