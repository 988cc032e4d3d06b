package windowtest

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/message/vrpn"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/dev/desktop"
)

const addressVariable = "GOCOS_WINDOWTEST_VRPN"

// playDevices runs the gallery's scene, and prints its state at each change once the
// tracker is connected.
func playDevices() error {
	app, err := gallery.App(gallery.Options{Scene: "devices", VRPN: os.Getenv(addressVariable)})
	if err != nil {
		return err
	}
	onLaunch, last := app.OnLaunch, ""
	app.OnLaunch = func(d *cocos.Director) error {
		d.Input().OnTick(func() {
			scene := d.RunningScene()
			if scene == nil {
				return
			}
			text := func(name string) string {
				l, _ := node.Find[*label.Label](scene, name)
				return l.Text()
			}
			var rate int
			if last == "" {
				_, err := fmt.Sscanf(text("Every sample"), "Every sample: %d", &rate)
				if err != nil || rate == 0 || strings.Contains(text("status"), "Connecting") {
					return
				}
				fmt.Println("ready")
			}
			panel, _ := node.Find[node.Noder](scene, "panel")
			shelf, _ := node.Find[*node.Node](scene, "shelf")
			if state := devicesState(!panel.AsNode().Parked(), shelf.ChildCount(), text("report")); state != last {
				fmt.Println(state)
				last = state
			}
		})
		return onLaunch(d)
	}
	return cocos.Run(app)
}

func devicesState(open bool, spheres int, report string) string {
	return fmt.Sprintf("panel open %v, %d spheres: %s", open, spheres, report)
}

func tryDevices(w *desktop.Window, pressButton func()) {
	const ordered = `The engine listener heard "add sphere" (1)`
	w.Expect(devicesState(true, 0, "The engine listener has heard nothing yet"))
	pressButton()
	w.Expect(devicesState(true, 1, ordered))
	w.Click(500, 450)
	w.Expect(devicesState(false, 1, ordered))
	pressButton()
	w.Expect(devicesState(false, 1, "The engine listener heard the button itself (1)"))
}

func TestDevicesWithRealClicksOverLoopback(t *testing.T) {
	w := play(t, "devices")
	tryDevices(w, func() { w.Click(300, 450) })
}

func TestDevicesWithAServerOfItsOwn(t *testing.T) {
	server, err := vrpn.Serve(vrpn.ServerOptions{})
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	if err := server.Simulate("Wand", 100, func(seconds float64) device.Sample {
		return device.Sample{Index: 2, Vector: device.Vec3{X: 3 + seconds/10, Y: 1.7}}
	}); err != nil {
		t.Fatal(err)
	}
	tryDevices(play(t, "devices", addressVariable+"=Wand@"+server.Address()), func() {
		for _, pressed := range []bool{true, false} {
			if err := server.Send("Wand", device.Sample{Kind: device.KindButton, Pressed: pressed}); err != nil {
				t.Fatal(err)
			}
		}
	})
}
