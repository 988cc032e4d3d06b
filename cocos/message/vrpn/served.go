package vrpn

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/message/internal/metronome"
	"github.com/gocos/gocos/cocos/message/internal/vrpnwire"
)

// firstSender keeps the server's own ids clear of those in a replayed stream.
const firstSender = 1000

// served is one of a server's devices.
type served struct {
	id      int
	buttons []bool
}

// Send gives every client a sample from the named device. The zero Time means now.
// It does not wait for the network.
func (s *Server) Send(name string, sample device.Sample) error {
	if sample.Kind > device.KindAnalog || len(sample.Channels) > device.MaxChannels || sample.Index < 0 ||
		sample.Kind == device.KindButton && sample.Index >= vrpnwire.MaxButtons {
		return fmt.Errorf("vrpn: %q cannot send a %v sample with index %d and %d channels; the limits are %d buttons and %d channels",
			name, sample.Kind, sample.Index, len(sample.Channels), vrpnwire.MaxButtons, device.MaxChannels)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ctx.Err() != nil {
		return fmt.Errorf("vrpn: send: %w", net.ErrClosed)
	}
	d, err := s.device(name)
	if err != nil {
		return err
	}
	if sample.Kind == device.KindButton {
		for len(d.buttons) <= sample.Index {
			d.buttons = append(d.buttons, false)
		}
		d.buttons[sample.Index] = sample.Pressed
	}
	s.scratch = vrpnwire.AppendReport(s.scratch[:0], d.id, &vrpnwire.Report{Kind: vrpnwire.Kind(sample.Kind), Sample: sample})
	for p := range s.peers {
		p.send(s.scratch, sample.Kind != device.KindButton)
	}
	return nil
}

// Simulate has the named device send at a steady rate, from 0.001 to 100,000 samples
// a second, until the server closes. The function runs on a goroutine of its own and is
// given the seconds since Simulate was called.
func (s *Server) Simulate(name string, perSecond float64, sample func(seconds float64) device.Sample) error {
	if !(perSecond >= 1e-3 && perSecond <= 1e5) {
		panic(fmt.Sprintf("vrpn: Simulate: the rate is %v; use 0.001 to 100000 samples a second", perSecond))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ctx.Err() != nil {
		return fmt.Errorf("vrpn: simulate: %w", net.ErrClosed)
	}
	if _, err := s.device(name); err != nil {
		return err
	}
	start, beat := time.Now(), metronome.New(time.Duration(float64(time.Second)/perSecond))
	context.AfterFunc(s.ctx, beat.Stop)
	s.running.Go(func() {
		beat.Run(func(due time.Time) {
			next := sample(due.Sub(start).Seconds())
			if next.Time.IsZero() {
				next.Time = due
			}
			if err := s.Send(name, next); err != nil && !errors.Is(err, net.ErrClosed) {
				panic(err) // the function made a sample that VRPN cannot carry
			}
		})
	})
	return nil
}

// device returns the named device, describing it if it is new. The mutex is held.
func (s *Server) device(name string) (*served, error) {
	if d := s.devices[name]; d != nil {
		return d, nil
	}
	if !validName(name) {
		return nil, fmt.Errorf("vrpn: device name %q must have 1 to %d bytes", name, vrpnwire.MaxName)
	}
	d := &served{id: firstSender + len(s.devices)}
	if d.id > vrpnwire.MaxID {
		return nil, fmt.Errorf("vrpn: no room for device %q; a server holds %d", name, len(s.devices))
	}
	s.devices[name] = d
	description := vrpnwire.AppendSender(nil, d.id, name)
	s.opening = append(s.opening, description...)
	for p := range s.peers {
		p.send(description, false)
	}
	return d, nil
}

// loadReplay makes a capture the opening of each stream, and has its devices answer pings.
func (s *Server) loadReplay(stream []byte, datagrams [][]byte) error {
	var failure error
	s.opening = vrpnwire.AppendTypes(bytes.Clone(stream))
	decoder := vrpnwire.Decoder{OnReport: func(r *vrpnwire.Report) {
		if failure == nil && r.Kind != vrpnwire.UDPPort {
			_, failure = s.device(r.Sample.Name)
		}
	}}
	if err := decoder.Stream(stream); err != nil {
		return err
	}
	if decoder.Midway() {
		return errors.New("the capture ends inside a message")
	}
	for _, datagram := range datagrams {
		if err := decoder.Datagram(datagram); err != nil {
			return err
		}
		s.datagrams = append(s.datagrams, bytes.Clone(datagram))
	}
	return failure
}

// answerPing runs with the mutex held.
func (s *Server) answerPing(p *peer, name string) {
	d := s.devices[name]
	if d == nil {
		return
	}
	s.scratch = s.scratch[:0]
	if len(d.buttons) > 0 {
		s.scratch = vrpnwire.AppendReport(s.scratch, d.id, &vrpnwire.Report{Kind: vrpnwire.States, States: d.buttons})
	}
	s.scratch = vrpnwire.AppendReport(s.scratch, d.id, &vrpnwire.Report{Kind: vrpnwire.Pong})
	p.send(s.scratch, false)
}
