package conformance

import (
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
)

type resolutionCase struct {
	header
	Frame, Design pair
	Policy        string
	Expected      struct{ WinSize, VisibleSize, VisibleOrigin, Scale, Viewport []float64 }
}

var policies = map[string]cocos.Policy{
	"exactFit": cocos.ExactFit, "noBorder": cocos.NoBorder, "showAll": cocos.ShowAll,
	"fixedHeight": cocos.FixedHeight, "fixedWidth": cocos.FixedWidth,
}

func TestResolution(t *testing.T) {
	replay(t, "resolution.json", func(t *testing.T, c resolutionCase) {
		policy, ok := policies[c.Policy]
		if !ok {
			t.Fatalf("unknown policy %q", c.Policy)
		}
		d := cocostest.New(t, cocos.App{
			DesignSize: c.Design.size(), Policy: policy, Window: cocos.Window{Size: c.Frame.size()},
			OnLaunch: func(*cocos.Director) error { return nil },
		}).Director()
		if !c.compared(0) {
			return
		}
		want, viewport := c.Expected, d.ViewportInPixels()
		expect(t, "win size", coarse, want.WinSize, d.WinSize().W, d.WinSize().H)
		expect(t, "visible size", coarse, want.VisibleSize, d.VisibleSize().W, d.VisibleSize().H)
		expect(t, "visible origin", coarse, want.VisibleOrigin, d.VisibleOrigin().X, d.VisibleOrigin().Y)
		expect(t, "scale", medium, want.Scale, d.Scale().X, d.Scale().Y)
		expect(t, "viewport", coarse, want.Viewport, viewport.X, viewport.Y, viewport.W, viewport.H)
	})
}
