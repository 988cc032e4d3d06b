package windowtest

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"github.com/gocos/gocos/dev/desktop"
)

// An X server has no fingers or pads to offer, so here the game runs as the guest of
// Ebitengine's virtual machine, whose host makes them up.

const guestVariable = "GOCOS_WINDOWTEST_GUEST"

// host plays a script to the guest within its first Update.
type host struct{ conn net.Conn }

func playHost() error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	if err != nil {
		return err
	}
	guest := exec.Command(os.Getenv(guestVariable))
	guest.Env, guest.Stdout = append(os.Environ(), "EBITENGINE_VM_ENDPOINT="+endpoint), os.Stdout
	if err := guest.Start(); err != nil {
		return err
	}
	conn, err := listener.Accept()
	if err != nil {
		return err
	}
	return ebiten.RunGame(host{conn})
}

func (host) Draw(*ebiten.Image)         {}
func (host) Layout(w, h int) (int, int) { return w, h }

func (h host) Update() error {
	g, err := vmhost.NewGuestSession(h.conn, &vmhost.NewGuestSessionOptions{
		OnGamepadVibration: func(v vmhost.GamepadVibration) {
			fmt.Println("rumble", v.GamepadID, v.Duration, v.StrongMagnitude, v.WeakMagnitude)
		},
		OnVibration: func(v vmhost.Vibration) { fmt.Println("vibration", v.Duration, v.Magnitude) },
	})
	if err != nil {
		return err
	}
	defer g.Close()
	if err := g.SetOutsideScreen(ebiten.NewImage(400, 200)); err != nil {
		return err
	}
	standard := vmhost.GamepadState{
		ID: 7, Name: "standard",
		StandardAxes: map[ebiten.StandardGamepadAxis]float64{ebiten.StandardGamepadAxisLeftStickVertical: -1},
		StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{
			ebiten.StandardGamepadButtonRightTop:         {Pressed: true, Value: 1},
			ebiten.StandardGamepadButtonFrontBottomRight: {Value: 0.3},
		},
	}
	odd := vmhost.GamepadState{ID: 8, Name: "odd", Axes: []float64{-1}, Buttons: []bool{false, true}}
	for _, step := range []func(){
		func() {},
		func() { g.PressTouch(0, 150, 50) },
		func() { g.PressTouch(1, 20, 50); g.PressTouch(2, 200, 100) }, // the first is on a black bar
		func() { g.MoveTouch(0, 250, 150) },
		func() { g.ReleaseTouch(0); g.ReleaseTouch(1); g.ReleaseTouch(2) },
		func() { g.UpdateGamepads([]vmhost.GamepadState{standard}) },
		func() { g.UpdateGamepads([]vmhost.GamepadState{standard, odd}) },
		func() { g.UpdateGamepads([]vmhost.GamepadState{odd}) },
		func() { g.UpdateGamepads([]vmhost.GamepadState{odd, {ID: 9, Name: "late"}}) },
		func() { // a Shift that comes and goes within a tick is over by the next
			g.PressKey(ebiten.KeyShiftLeft)
			g.ReleaseKey(ebiten.KeyShiftLeft)
			g.AdvanceTicks(1)
			g.PressKey(ebiten.KeyTab)
		},
		func() { g.PressKey(ebiten.KeyR) },
		func() { g.PressKey(ebiten.KeyV) },
	} {
		step()
		g.AdvanceTicks(2)
		if !g.WaitTicks() {
			return g.Err()
		}
	}
	return ebiten.Termination
}

func TestFingersAndPadsFromEbitengine(t *testing.T) {
	screen := desktop.NewBare(t)
	guest := desktop.Build(t, "guest", "ebitenginevmguest")
	screen.Start(asGame("host", guestVariable+"="+guest)).Expect(
		"finger 1 down {25 75}", "finger 3 down {50 50}", "finger 1 move {75 25}", "finger 1 up {75 25}", "finger 3 up {50 50}",
		"{0 standard true}", "0 pad:North true false", "0 pad:LeftStickUp true false", "0 pad:RightTrigger true false",
		"{1 odd true}", "1 pad:East true false", "1 pad:LeftStickLeft true false",
		"0 pad:North false true", "0 pad:LeftStickUp false true", "0 pad:RightTrigger false true", "{0 standard false}",
		"{0 late true}",
		"ShiftLeft shifted true", "Tab shifted false",
		"R shifted false", "rumble 8 250ms 1 0.5", // the pad that is number 1
		"V shifted false", "vibration 100ms 0.75",
	)
}
