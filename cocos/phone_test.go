package cocos_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/transition"
	"github.com/gocos/gocos/cocos/ui"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// startOnPhone launches an App with an empty scene.
func startOnPhone(t *testing.T, app cocos.App) (*cocostest.Game, *cocos.Director) {
	t.Helper()
	app.OnLaunch = func(d *cocos.Director) error {
		d.RunWithScene(node.NewScene())
		return nil
	}
	g := cocostest.New(t, app)
	return g, g.Director()
}

func TestTheSafeAreaChangesSidesWithTheNotch(t *testing.T) {
	g, d := startOnPhone(t, cocos.App{DesignSize: geom.Size{W: 640, H: 360}, Policy: cocos.FixedHeight})
	g.Resize(2400, 1080)
	scene := d.RunningScene()
	var heard []geom.Rect
	scene.OnAreaChange(func() { heard = append(heard, scene.SafeRect()) })

	g.SetSafeInsets(geom.Insets{Left: 132, Bottom: 63})
	turned := make(chan struct{})
	go func() {
		d.SetSafeInsets(geom.Insets{Right: 132, Bottom: 63})
		close(turned)
	}()
	<-turned
	g.Tick()
	want := []geom.Rect{geom.R(44, 21, 756, 339), geom.R(0, 21, 756, 339)}
	if !slices.Equal(heard, want) || d.SafeRect() != want[1] {
		t.Errorf("the scene heard %v and the Director says %v, want %v", heard, d.SafeRect(), want)
	}
	testenv.NoAllocs(t, "a tick with insets", g.Tick)
}

func TestTheSafeAreaIsWhatIsShownAndNotCovered(t *testing.T) {
	for name, c := range map[string]struct {
		policy cocos.Policy
		region image.Rectangle
		insets geom.Insets
		want   geom.Rect
	}{
		"no insets":          {want: geom.R(0, 0, 100, 100)},
		"a notch in the bar": {insets: geom.Insets{Left: 100}, want: geom.R(0, 0, 100, 100)},
		"one past the bar":   {insets: geom.Insets{Right: 120, Top: 10}, want: geom.R(0, 0, 90, 95)},
		"cut off":            {policy: cocos.NoBorder, insets: geom.Insets{Left: 40, Top: 20}, want: geom.R(10, 25, 90, 45)},
		"stretched":          {policy: cocos.ExactFit, insets: geom.Insets{Left: 40, Bottom: 40}, want: geom.R(10, 20, 90, 80)},
		"split screen":       {region: image.Rect(200, 0, 400, 200), insets: geom.Insets{Left: 40, Right: 40}, want: geom.R(0, 0, 80, 100)},
		"negative":           {insets: geom.Insets{Top: -50}, want: geom.R(0, 0, 100, 100)},
		"everything":         {insets: geom.Insets{Left: math.MaxInt32, Right: 200}, want: geom.R(100, 0, 0, 100)},
	} {
		g, d := startOnPhone(t, cocos.App{DesignSize: geom.Size{W: 100, H: 100}, Policy: c.policy})
		g.Resize(400, 200)
		d.SetRegion(c.region)
		g.SetSafeInsets(c.insets)
		if d.SafeRect() != c.want {
			t.Errorf("%s: SafeRect = %v, want %v", name, d.SafeRect(), c.want)
		}
	}
}

func TestBackClosesDialogsThenOverlaysThenAsksTheApp(t *testing.T) {
	var log []string
	g, d := startOnPhone(t, cocos.App{OnBack: func(*cocos.Director) bool {
		log = append(log, "app")
		return len(log) < 5
	}})
	addDialog := func(to *node.Scene, name string, z int) *node.Node {
		dialog := node.New()
		dialog.SetLocalZ(z)
		dialog.OnBack(func(e *node.BackEvent) {
			log = append(log, name)
			dialog.RemoveFromParent()
			e.Consume()
		})
		to.AddChild(dialog)
		return dialog
	}
	d.PushScene(node.NewScene())
	overlay := node.NewScene()
	overlay.OnExit(func() { log = append(log, "overlay") })
	addDialog(overlay, "top", 2)
	addDialog(overlay, "under", 1)
	addDialog(overlay, "hidden", 3).SetVisible(false)
	d.PushOverlay(overlay)
	g.Tick()

	for press := range 5 {
		if handled := g.PressBack(); handled != (press < 4) {
			t.Errorf("press %d: handled = %v", press, handled)
		}
	}
	if want := []string{"top", "under", "overlay", "app", "app"}; !slices.Equal(log, want) || len(d.Scenes()) != 2 {
		t.Errorf("Back reached %v and left %d scenes, want %v and 2", log, len(d.Scenes()), want)
	}
}

func TestBackCancelsTheTopDialogIfItCanBeCancelled(t *testing.T) {
	g, d := startOnPhone(t, cocos.App{})
	stayed := false
	saving := ui.NewDialog(node.New())
	question := ui.NewMessage("Quit?", "", ui.Choice{Text: "Quit"}, ui.Choice{Text: "Stay", Do: func() { stayed = true }})
	saving.Show(d.RunningScene())
	question.Show(d.RunningScene())
	if !g.PressBack() || !stayed || question.Parent() != nil {
		t.Error("Back did not close the message as its last button does")
	}
	if !g.PressBack() || saving.Parent() == nil {
		t.Error("Back got past a dialog that has no OnCancel")
	}
}

func TestADoubleBackGoesBackOnce(t *testing.T) {
	g, d := startOnPhone(t, cocos.App{})
	d.PushOverlay(node.NewScene())
	d.PushOverlay(node.NewScene())
	g.Tick()
	d.WithTransition(transition.CrossFade(0.5)).Back()
	for _, when := range []string{"in the same tick", "during the transition"} {
		if !g.PressBack() || len(d.Scenes()) != 2 {
			t.Errorf("a press %s leaves %d scenes, want 2", when, len(d.Scenes()))
		}
	}
	g.Advance(0.6)
	if !g.PressBack() || g.PressBack() || d.Ended() {
		t.Error("Back should close the last overlay, and then have nothing to do")
	}
}

func TestAKeyCanStandForBack(t *testing.T) {
	g, d := startOnPhone(t, cocos.App{})
	backs, keys := 0, 0
	d.RunningScene().OnKey(func(*node.KeyEvent) { keys++ })
	d.RunningScene().OnBack(func(*node.BackEvent) { backs++ })
	top := node.New()
	top.OnKey(func(e *node.KeyEvent) {
		if e.Pressed {
			d.Back()
		}
	})
	d.RunningScene().AddChild(top)
	g.PressKey(input.KeyEscape)
	if backs != 1 || keys != 1 {
		t.Errorf("the scene got %d Backs and %d keys, want one of each", backs, keys)
	}
}
