//go:build !js

package vrpn_test

import (
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/message/internal/vrpnwire"
	"github.com/gocos/gocos/cocos/message/vrpn"
)

func TestFaultyServerGivesAnErrorAndThenAReconnect(t *testing.T) {
	for name, c := range map[string]struct {
		stream []byte
		want   string
	}{
		"wrong cookie":       {[]byte("SSH-2.0-x\r\n"), "wrong cookie"},
		"absurd length":      {append(opening(), 127, 0, 0, 0), "length 2130706432"},
		"no cookie":          {nil, "silent"},
		"half a message":     {append(opening(), pose(0)[:30]...), "silent"},
		"gone with no close": {append(opening(), pose(0)...), "silent"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			listener, g := closing(t, must(net.Listen("tcp4", "127.0.0.1:0"))), newGame(t)
			g.open(vrpn.Options{RetryDelay: time.Millisecond, Timeout: 400 * time.Millisecond}, "Wand@tcp://"+listener.Addr().String())
			must(closing(t, must(listener.Accept())).Write(c.stream))
			g.awaitFailure(t, c.want)

			conn := closing(t, must(listener.Accept()))
			for _, b := range append(opening(), pose(9)...) {
				must(conn.Write([]byte{b}))
			}
			for next(t, g.poses).Sensor != 9 {
				t.Log("a pose from the first connection")
			}
		})
	}
}

func TestSilentCallBackIsExplained(t *testing.T) {
	g := newGame(t)
	g.open(eager, "Wand@"+listenUDP(t, "127.0.0.1").LocalAddr().String())
	g.awaitFailure(t, "use tcp://")
}

// awaitRequest opens a device, and returns the address that its client asks to be called back at.
func awaitRequest(t *testing.T, g *game) (client string) {
	t.Helper()
	requests := listenUDP(t, "127.0.0.1")
	g.open(vrpn.Options{}, "Wand@"+requests.LocalAddr().String())
	buffer := make([]byte, 4096)
	request, terminated := strings.CutSuffix(string(buffer[:must(requests.Read(buffer))]), "\x00")
	if !terminated || !strings.HasPrefix(request, "127.0.0.1 ") {
		t.Fatalf("request = %q", request)
	}
	return strings.Replace(request, " ", ":", 1)
}

// callBack connects to a client as its server, and returns where it takes datagrams.
func callBack(t *testing.T, client string) *net.UDPAddr {
	t.Helper()
	buffer := make([]byte, 4096)
	conn := closing(t, must(net.Dial("tcp4", client)))
	must(conn.Write(opening()))
	to := &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)}
	decoder := vrpnwire.Decoder{OnReport: func(r *vrpnwire.Report) {
		if r.Kind == vrpnwire.UDPPort {
			to.Port = r.Sample.Index
		}
	}}
	for to.Port == 0 {
		if err := decoder.Stream(buffer[:must(conn.Read(buffer))]); err != nil {
			t.Fatal(err)
		}
	}
	return to
}

func TestClientHearsOnlyTheHostItCalled(t *testing.T) {
	server, otherHost := listenUDP(t, "127.0.0.1"), listenUDP(t, "127.0.0.2")
	must(otherHost.WriteTo([]byte{0}, server.LocalAddr()))
	if _, from, err := server.ReadFromUDP(make([]byte, 1)); err == nil && from.IP.Equal(net.IPv4(127, 0, 0, 1)) {
		t.Skip("this system shows a sender at 127.0.0.2 as 127.0.0.1, as Wine does")
	}
	g := newGame(t)
	client := awaitRequest(t, g)
	stranger := closing(t, must((&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 2)}}).Dial("tcp4", client)))
	if data, _ := io.ReadAll(stranger); len(data) > 0 {
		t.Errorf("the client greeted a stranger with %q", data)
	}

	to := callBack(t, client)
	must(otherHost.WriteTo(pose(66), to))
	must(server.WriteTo(pose(1), to))
	if heard := next(t, g.poses); heard.Sensor != 1 {
		t.Errorf("heard sensor %d, want 1", heard.Sensor)
	}
}

func TestClientHearsOnlyThePortOfTheFirstSoundDatagram(t *testing.T) {
	server, sameHost, g := listenUDP(t, "127.0.0.1"), listenUDP(t, "127.0.0.1"), newGame(t)
	to := callBack(t, awaitRequest(t, g))
	must(sameHost.WriteTo([]byte("noise"), to))
	must(server.WriteTo(pose(1), to))
	must(sameHost.WriteTo(pose(66), to))
	must(server.WriteTo(pose(2)[:40], to))
	must(server.WriteTo(pose(3), to))
	if a, b := next(t, g.poses), next(t, g.poses); a.Sensor != 1 || b.Sensor != 3 {
		t.Errorf("heard sensors %d and %d, want 1 and 3", a.Sensor, b.Sensor)
	}
}

func TestServerDropsAClientThatStopsReading(t *testing.T) {
	s := serve(t, vrpn.ServerOptions{})
	conn := closing(t, must(net.Dial("tcp4", s.Address())))
	must(conn.Read(make([]byte, 1)))
	const samples = 40000
	for range samples {
		send(t, s, "Wide", device.Sample{Kind: device.KindAnalog, Channels: make([]float64, 128)})
	}
	if n, _ := io.Copy(io.Discard, conn); n >= samples*1024 {
		t.Errorf("read all %d bytes, so the server kept them", n)
	}
}

func TestServerRefusesWhatVRPNCannotCarry(t *testing.T) {
	for _, options := range []vrpn.ServerOptions{
		{Replay: []byte("not a capture")}, {Replay: append(opening(), 0)}, {Devices: []string{""}}, {Address: "127.0.0.1:99999"},
	} {
		if s, err := vrpn.Serve(options); err == nil {
			s.Close()
			t.Errorf("Serve(%+v) gave no error", options)
		}
	}
	s := serve(t, vrpn.ServerOptions{})
	for _, sample := range []device.Sample{{Kind: 7}, {Index: -1}, {Kind: device.KindButton, Index: 256}, {Channels: make([]float64, 129)}} {
		if s.Send("Wand", sample) == nil {
			t.Errorf("Send(%+v) gave no error", sample)
		}
	}
	s.Close()
	if s.Send("Wand", device.Sample{}) == nil {
		t.Error("Send after Close gave no error")
	}
}
