package gallery_test

import (
	"strings"
	"testing"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func wantDevices(t *testing.T, g *cocostest.Game, spheres int, report string) {
	t.Helper()
	g.Advance(0.1)
	got, text := find[*node.Node](t, g, "shelf").ChildCount(), find[*label.Label](t, g, "report").Text()
	if got != spheres || !strings.HasSuffix(text, report) {
		t.Errorf("%d spheres and the report %q, want %d and one that ends in %q", got, text, spheres, report)
	}
}

func TestDevicesPanelConsumesTheButtonOnlyWhileOpen(t *testing.T) {
	g := open(t, "devices")
	wantDevices(t, g, 0, "nothing yet")
	click(t, g, "Press the device's button")
	wantDevices(t, g, 1, `"add sphere" (1)`)

	click(t, g, "Open or close the panel")
	click(t, g, "Press the device's button")
	wantDevices(t, g, 1, "the button itself (1)")

	click(t, g, "Open or close the panel")
	for range 4 {
		g.PressDevice("Wand", 3)
		g.ReleaseDevice("Wand", 3)
	}
	wantDevices(t, g, 5, `"add sphere" (5)`)
	g.Advance(1.5)
	g.MatchGolden("testdata/devices.png")
}

func TestDevicesShelfReusesItsPlaces(t *testing.T) {
	g := open(t, "devices")
	for range 20 {
		click(t, g, "Press the device's button")
	}
	wantDevices(t, g, 9, "(20)")
}

func TestDevicesPlotsEverySampleBesideOneAFrame(t *testing.T) {
	g := open(t, "devices")
	g.Advance(2)
	for name, rate := range map[string]string{"Every sample": "1000", "The latest of each frame": "60"} {
		if got, want := find[*label.Label](t, g, name).Text(), name+": "+rate+" a second"; got != want {
			t.Errorf("caption = %q, want %q", got, want)
		}
	}
	testenv.NoAllocs(t, "a tick of the scene", g.Tick)
}

func TestDevicesRefusesABadAddress(t *testing.T) {
	app, err := gallery.App(gallery.Options{Scene: "devices", VRPN: "no device"})
	if err != nil {
		t.Fatal(err)
	}
	d, err := cocos.NewHeadlessDirector(app)
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	if err := d.Update(); err == nil || !strings.Contains(err.Error(), "no device") {
		t.Errorf("error = %v, want one that names the address", err)
	}
}
