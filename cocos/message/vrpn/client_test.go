//go:build !js

package vrpn_test

import (
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/message/vrpn"
	"github.com/gocos/gocos/internal/testkit/vrpntest"
)

func TestRecordingsReachTheManager(t *testing.T) {
	for _, name := range vrpntest.Names {
		t.Run(name, func(t *testing.T) {
			want, mode := vrpntest.Lines(t, name+".expected.json"), modes["tcp"]
			if name == "udp" {
				mode = modes["udp"]
			}
			s := serve(t, vrpn.ServerOptions{Replay: vrpntest.File(t, name+".server.bin"), ReplayDatagrams: vrpntest.Datagrams(t, name)})
			g, lines := newGame(t), make(chan vrpntest.Line, 2*len(want))
			g.OnSample(func(s device.Sample) {
				if !s.Inferred {
					lines <- vrpntest.LineOf(s)
				}
			})
			var addresses []string
			for _, line := range want {
				addresses = append(addresses, line.Device+mode+s.Address())
			}
			g.open(vrpn.Options{}, addresses...)
			got := make([]vrpntest.Line, len(want))
			for i := range got {
				got[i] = next(t, lines)
			}
			vrpntest.Compare(t, got, want)
		})
	}
}

func TestOnlyNamedDevicesAreHeardWithTheirTextsAndHeldButtons(t *testing.T) {
	s, g := serve(t, vrpn.ServerOptions{Replay: vrpntest.File(t, "edge.server.bin")}), newGame(t)
	texts := channel(g.Bus(), vrpn.Texts)
	devices := g.open(eager, "Console@tcp://"+s.Address(), "Button256@tcp://"+s.Address())
	if b := next(t, g.buttons); b.Device != devices[1].ID() || b.Button != 7 || !b.Pressed || !b.Inferred {
		t.Errorf("first button = %+v, want 7 held", b)
	}
	next(t, texts)
	if text := next(t, texts); text.Name != "Console" || text.Severity != 1 || text.Text != "battery low" {
		t.Errorf("second text = %+v", text)
	}
	if len(g.poses) > 0 {
		t.Errorf("heard %+v", <-g.poses)
	}
}

func TestClientReconnectsToARestartedServer(t *testing.T) {
	for mode, at := range modes {
		t.Run(mode, func(t *testing.T) {
			first, g := serve(t, vrpn.ServerOptions{Devices: []string{"Wand"}}), newGame(t)
			wand := g.open(eager, "Wand"+at+first.Address())[0]
			next(t, g.up)
			send(t, first, "Wand", device.Sample{Kind: device.KindButton, Index: 2, Pressed: true})
			next(t, g.buttons)

			first.Close()
			if b := next(t, g.buttons); b.Button != 2 || b.Pressed || !b.Inferred {
				t.Errorf("on losing the server: %+v, want a release of 2", b)
			}
			g.awaitFailure(t, first.Address())

			// The new server numbers its devices differently.
			second := serve(t, vrpn.ServerOptions{Address: first.Address(), Devices: []string{"Other", "Wand"}})
			next(t, g.up)
			send(t, second, "Other", device.Sample{Index: 1})
			send(t, second, "Wand", device.Sample{Index: 5})
			if p := next(t, g.poses); p.Device != wand.ID() || p.Sensor != 5 {
				t.Errorf("after reconnecting: %+v", p)
			}
		})
	}
}

func TestAbsentDeviceIsReportedAndFoundWhenItAppears(t *testing.T) {
	s, g := serve(t, vrpn.ServerOptions{}), newGame(t)
	g.open(vrpn.Options{Timeout: 100 * time.Millisecond, RetryDelay: time.Millisecond}, "Late@tcp://"+s.Address())
	g.awaitFailure(t, `no device named "Late"`)
	send(t, s, "Late", device.Sample{Kind: device.KindButton, Pressed: true})
	if link := next(t, g.up); link.Name != "Late" {
		t.Errorf("connected: %+v", link)
	}
}

func TestIdleDeviceIsKeptAliveByPings(t *testing.T) {
	s, g := serve(t, vrpn.ServerOptions{Devices: []string{"Wand"}}), newGame(t)
	g.open(vrpn.Options{Timeout: 600 * time.Millisecond}, "Wand@tcp://"+s.Address())
	next(t, g.up)
	select {
	case link := <-g.down:
		t.Errorf("disconnected: %v", link.Err)
	case <-time.After(time.Second):
	}
}

func TestSimulatedTrackerArrivesInOrderUntilRemoved(t *testing.T) {
	for mode, at := range modes {
		t.Run(mode, func(t *testing.T) {
			s, g, sent := serve(t, vrpn.ServerOptions{Devices: []string{"Wand"}}), newGame(t), 0
			wand := g.open(eager, "Wand"+at+s.Address())[0]
			next(t, g.up)
			if err := s.Simulate("Wand", 1000, func(seconds float64) device.Sample {
				sent++
				return device.Sample{Index: sent, Vector: device.Vec3{X: seconds}}
			}); err != nil {
				t.Fatal(err)
			}
			for n, last := 1, 0.0; n <= 50; n++ {
				p := next(t, g.poses)
				if p.Sensor != n || p.Position.X < last+0.00099 {
					t.Fatalf("sample %d = %+v", n, p)
				}
				last = p.Position.X
			}
			wand.Remove()
			s.Close()
			goleak.VerifyNone(t, goleak.IgnoreAnyFunction("github.com/gocos/gocos/cocos/message.(*Bus).run"),
				goleak.IgnoreAnyFunction("testing.(*T).Run"))
		})
	}
}

func TestBadAddressAddsNothing(t *testing.T) {
	g := newGame(t)
	if _, err := vrpn.Open(g.Manager, eager, "Wand@127.0.0.1", "Wand"); err == nil || len(g.Devices()) > 0 {
		t.Errorf("Open = %v, with %d devices", err, len(g.Devices()))
	}
}
