//go:build !js

package vrpn_test

import (
	"net"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/message/internal/vrpnwire"
	"github.com/gocos/gocos/cocos/message/vrpn"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var (
	eager = vrpn.Options{RetryDelay: 50 * time.Millisecond}
	modes = map[string]string{"udp": "@", "tcp": "@tcp://"}
)

// game is a bus whose device messages can be waited for.
type game struct {
	*device.Manager
	up, down <-chan device.Link
	poses    <-chan device.Pose
	buttons  <-chan device.Button
}

func newGame(tb testing.TB) *game {
	bus := message.New(message.Options{})
	tb.Cleanup(bus.Close)
	return &game{
		device.NewManager(bus, device.Options{}),
		channel(bus, device.Connected), channel(bus, device.Disconnected), channel(bus, device.Poses), channel(bus, device.Buttons),
	}
}

func channel[T any](bus *message.Bus, topic message.Topic[T]) <-chan T {
	c := make(chan T, 1<<14)
	topic.Listen(bus, message.Normal, func(m message.Message[T]) { c <- m.Payload })
	return c
}

func next[T any](tb testing.TB, c <-chan T) T {
	tb.Helper()
	select {
	case value := <-c:
		return value
	case <-time.After(20 * time.Second):
		tb.Fatalf("no %T came", *new(T))
		panic("unreachable")
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (g *game) open(options vrpn.Options, addresses ...string) []*device.Device {
	return must(vrpn.Open(g.Manager, options, addresses...))
}

// awaitFailure skips other causes, since a busy machine may time out a try.
func (g *game) awaitFailure(tb testing.TB, want string) {
	tb.Helper()
	for {
		link := next(tb, g.down)
		if link.Err != nil && strings.Contains(link.Err.Error(), want) {
			return
		}
		tb.Logf("waiting for %q, got %v", want, link.Err)
	}
}

func serve(tb testing.TB, options vrpn.ServerOptions) *vrpn.Server {
	s := must(vrpn.Serve(options))
	tb.Cleanup(s.Close)
	return s
}

func send(tb testing.TB, s *vrpn.Server, name string, sample device.Sample) {
	tb.Helper()
	if err := s.Send(name, sample); err != nil {
		tb.Fatal(err)
	}
}

func closing[T interface{ Close() error }](tb testing.TB, c T) T {
	tb.Cleanup(func() { c.Close() })
	return c
}

func listenUDP(tb testing.TB, ip string) *net.UDPConn {
	socket, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.ParseIP(ip)})
	if err != nil {
		tb.Skipf("this system has no %s: %v", ip, err)
	}
	return closing(tb, socket)
}

func opening() []byte {
	return vrpnwire.AppendSender(vrpnwire.AppendTypes([]byte(vrpnwire.Cookie)), 0, "Wand")
}

func pose(sensor int) []byte {
	return vrpnwire.AppendReport(nil, 0, &vrpnwire.Report{Sample: device.Sample{Index: sensor}})
}
