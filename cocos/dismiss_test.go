package cocos_test

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

var waysBack = map[string]func(*cocostest.Game){
	"escape": func(g *cocostest.Game) {
		g.PressKey(input.KeyEscape)
		g.Advance(1) // long enough to repeat
		g.ReleaseKey(input.KeyEscape)
	},
	"pad":   func(g *cocostest.Game) { g.TapPad(1, input.PadEast) },
	"phone": func(g *cocostest.Game) { g.PressBack() },
}

func TestEachWayBackDismissesOneThingAndIsReplayed(t *testing.T) {
	for name, back := range waysBack {
		t.Run(name, func(t *testing.T) {
			var log []string
			app := cocos.App{DesignSize: geom.Size{W: 800, H: 480}, OnLaunch: func(d *cocos.Director) error {
				base, overlay, panel, hidden := node.NewScene(), node.NewScene(), node.New(), node.New()
				listen := func(n *node.Node, name string, then func()) {
					n.OnDismiss(func() {
						log = append(log, name)
						then()
					})
				}
				listen(base.AsNode(), "base", func() {})
				listen(overlay.AsNode(), "overlay", func() { d.PopScene() })
				listen(panel, "panel", panel.RemoveFromParent)
				listen(hidden, "hidden", func() {})
				hidden.SetVisible(false)
				overlay.AddChild(panel)
				overlay.AddChild(hidden)
				d.RunWithScene(base)
				d.PushOverlay(overlay)
				return nil
			}}
			app.OnBack = func(*cocos.Director) bool {
				log = append(log, "app")
				return true
			}
			recorded := app
			recorded.Record = filepath.Join(t.TempDir(), "back.replay")
			g := cocostest.New(t, recorded)
			want := []string{"panel", "overlay", "base"}
			for i := range want {
				back(g)
				if !slices.Equal(log, want[:i+1]) {
					t.Fatalf("dismissed %q, want %q", log, want[:i+1])
				}
			}
			g.Director().Close()
			log = nil
			cocostest.Replay(t, app, recorded.Record)
			if !slices.Equal(log, want) {
				t.Errorf("the replay dismissed %q, want %q", log, want)
			}
		})
	}
}

func TestDismissingTakesOnlyItsOwnPresses(t *testing.T) {
	g, d := startOnPhone(t, cocos.App{})
	dismissed := 0
	d.RunningScene().OnDismiss(func() { dismissed++ })
	key, pad := input.FromKey, input.FromPad
	back := d.Input().Control("back").Bind(key(input.KeyEscape), pad(input.PadEast))
	jump, fire := d.Input().Control("jump").Bind(key(input.KeyA)), d.Input().Control("fire").Bind(pad(input.PadSouth))
	g.PressKey(input.KeyEscape)
	g.PressKey(input.KeyA)
	g.PressPad(0, input.PadEast)
	g.PressPad(0, input.PadSouth)
	if back.Pressed() || !jump.Pressed() || !fire.Pressed() {
		t.Errorf("back, jump and fire are %t, %t and %t; want all but back", back.Pressed(), jump.Pressed(), fire.Pressed())
	}
	g.LoseFocus()
	g.DisconnectPad(0)
	if dismissed != 2 {
		t.Errorf("two presses and their cancels dismissed %d times", dismissed)
	}
}

func TestWithoutOnDismissOnlyAPhoneGoesBack(t *testing.T) {
	for name, back := range waysBack {
		g, d := startOnPhone(t, cocos.App{})
		overlay, heard := node.NewScene(), false
		overlay.OnDismiss(func() { t.Errorf("%s reached a canceled listener", name) }).Cancel()
		overlay.OnBack(func(*node.BackEvent) { heard = true })
		d.PushOverlay(overlay)
		g.Tick()
		back(g)
		if popped, want := len(d.Scenes()) == 1, name == "phone"; popped != want || heard != want {
			t.Errorf("%s: popped is %t and OnBack heard is %t, want %t", name, popped, heard, want)
		}
	}
	testenv.Panics(t, func() { node.New().OnDismiss(nil) }, "OnDismiss", "nil")
}
