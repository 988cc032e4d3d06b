package vrpn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"runtime"
	"slices"
	"time"

	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/device"
)

// Options describes how a client keeps its connection.
type Options struct {
	_ grow.Room

	// RetryDelay is the pause between tries to connect. Zero means 1 s.
	RetryDelay time.Duration
	// Timeout is how long a server may take to connect, or stay silent in spite of
	// pings, before the client starts again. Zero means 10 s.
	Timeout time.Duration
}

// Texts carries what devices have to say to people, such as "battery low".
var Texts = message.NewTopic[Text](message.Input, 0x810)

// Text is a note from a device's driver.
type Text struct {
	device.Source
	Severity int // 0 is normal, 1 a warning and 2 an error
	Text     string
}

// Open adds the device at each address to a manager, and returns them in that order.
// "Tracker0@host" takes tracker and analog reports over UDP, as VRPN does by default,
// and "Tracker0@tcp://host" takes everything over TCP and loses nothing. The port is
// 3883 unless given. Addresses in one call that share a server share a connection.
//
// Open does not wait. The client connects, and reconnects, until its devices are
// removed; [device.Connected] and [device.Disconnected] say how that goes. The error
// is for a malformed address, and then nothing is added.
func Open(m *device.Manager, options Options, addresses ...string) ([]*device.Device, error) {
	if err := checkPlatform(); err != nil {
		return nil, err
	}
	if options.RetryDelay < 0 || options.Timeout < 0 {
		panic(fmt.Sprintf("vrpn: Open: RetryDelay is %v and Timeout %v; neither may be negative", options.RetryDelay, options.Timeout))
	}
	options = Options{RetryDelay: cmp.Or(options.RetryDelay, time.Second), Timeout: cmp.Or(options.Timeout, 10*time.Second)}
	names, servers := make([]string, len(addresses)), make([]endpoint, len(addresses))
	for i, address := range addresses {
		var err error
		if names[i], servers[i], err = parseAddress(address); err != nil {
			return nil, err
		}
	}
	var clients []*client
	devices := make([]*device.Device, len(addresses))
	for i, server := range servers {
		at := slices.IndexFunc(clients, func(c *client) bool { return c.server == server })
		if at < 0 {
			at, clients = len(clients), append(clients, &client{Options: options, server: server, manager: m})
		}
		devices[i] = clients[at].add(names[i])
	}
	for _, c := range clients {
		m.Go(c.run, c.devices...)
	}
	return devices, nil
}

func checkPlatform() error {
	if runtime.GOOS == "js" {
		return fmt.Errorf("vrpn: a browser has no TCP or UDP sockets; use a desktop or phone build: %w", errors.ErrUnsupported)
	}
	return nil
}

// client keeps one server's devices connected.
type client struct {
	Options
	server  endpoint
	manager *device.Manager
	devices []*device.Device
}

func (c *client) add(name string) *device.Device {
	if i := slices.IndexFunc(c.devices, func(d *device.Device) bool { return d.Name() == name }); i >= 0 {
		return c.devices[i]
	}
	d := c.manager.Add(name)
	c.devices = append(c.devices, d)
	return d
}

func (c *client) run(ctx context.Context) error {
	for {
		conn, err := c.connect(ctx)
		if err == nil {
			err = c.runConnection(ctx, conn)
		}
		if ctx.Err() != nil {
			return nil
		}
		c.disconnect(err)
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(c.RetryDelay):
		}
	}
}

func (c *client) disconnect(cause error) {
	cause = c.explain(cause)
	for _, d := range c.devices {
		d.Disconnect(cause)
	}
}

// explain leaves out our own port, so that one fault reads the same at each try.
func (c *client) explain(cause error) error {
	if op, ok := errors.AsType[*net.OpError](cause); ok {
		cause = op.Err
	}
	if errors.Is(cause, io.EOF) {
		cause = errors.New("the server closed the connection")
	}
	return fmt.Errorf("vrpn: %s: %w", c.server.hostPort, cause)
}
