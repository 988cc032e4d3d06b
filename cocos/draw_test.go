package cocos_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/internal/testkit/gputest"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

var (
	black = color.RGBA{A: 255}
	red   = color.RGBA{R: 255, A: 255}
	green = color.RGBA{G: 255, A: 255}
	blue  = color.RGBA{B: 255, A: 255}
)

func addRect(parent node.Noder, r geom.Rect, fill color.Color) *shape.Rect {
	rect := shape.NewRect(r.Size(), fill)
	rect.SetPosition(r.Min())
	parent.AsNode().AddChild(rect)
	return rect
}

func wantColors(t *testing.T, screen *image.RGBA, want map[image.Point]color.RGBA) {
	t.Helper()
	apart := func(a, b uint8) bool { return max(a, b)-min(a, b) > 2 }
	for at, w := range want {
		if g := screen.RGBAAt(at.X, at.Y); apart(g.R, w.R) || apart(g.G, w.G) || apart(g.B, w.B) || apart(g.A, w.A) {
			t.Errorf("pixel %v = %v, want %v", at, g, w)
		}
	}
}

func TestShowAllKeepsItsBarsClearAndYPointsUp(t *testing.T) {
	p := newPlayhouse(t, cocos.App{ClearColor: blue})
	addRect(p.first, geom.R(-50, 0, 60, 10), red)
	p.Resize(400, 200)
	wantColors(t, p.Game.Screenshot(), map[image.Point]color.RGBA{
		{99, 190}: black, {100, 180}: red, {119, 199}: red, {120, 190}: blue, {110, 179}: blue, {299, 0}: blue, {300, 0}: black,
	})
}

func TestDrawingIsAtRealResolutionUnlessItIsPixelArt(t *testing.T) {
	for policy, want := range map[cocos.Policy]color.RGBA{cocos.ShowAll: black, cocos.PixelArt: red} {
		p := newPlayhouse(t, cocos.App{Policy: policy})
		addRect(p.first, geom.R(0, 0, 10.75, 100), red)
		p.Resize(400, 400)
		wantColors(t, p.Game.Screenshot(), map[image.Point]color.RGBA{{42, 9}: red, {43, 9}: want, {44, 9}: black})
	}
}

func TestTintAndOpacityCascadeAsDisplayed(t *testing.T) {
	p := newPlayhouse(t, cocos.App{})
	parent := addRect(p.first, geom.R(0, 0, 10, 100), color.RGBA{255, 255, 0, 255})
	addRect(parent, geom.R(10, 0, 10, 100), color.RGBA{0, 255, 255, 255})
	parent.SetOpacity(0.5)
	wantColors(t, p.Game.Screenshot(), map[image.Point]color.RGBA{{5, 5}: {128, 128, 0, 255}, {15, 5}: {0, 128, 128, 255}})
	parent.SetCascadeColor(true)
	parent.SetCascadeOpacity(false)
	wantColors(t, p.Game.Screenshot(), map[image.Point]color.RGBA{{15, 5}: green})
}

func TestAGradientRunsFromCornerToCorner(t *testing.T) {
	p := newPlayhouse(t, cocos.App{})
	p.first.AddChild(shape.NewGradient(p.WinSize(), shape.Gradient{From: red, To: blue, Direction: geom.V(1, 1)}))
	half := color.RGBA{128, 0, 128, 255}
	wantColors(t, p.Game.Screenshot(), map[image.Point]color.RGBA{{0, 99}: red, {99, 0}: blue, {0, 0}: half, {99, 99}: half})
}

func TestAnOverlayIsDrawnOverTheSceneBeneath(t *testing.T) {
	p := newPlayhouse(t, cocos.App{ClearColor: blue})
	addRect(p.first, geom.R(0, 0, 20, 100), red)
	overlay := node.NewScene()
	addRect(overlay, geom.R(10, 0, 20, 100), green)
	p.PushOverlay(overlay)
	p.Tick()
	wantColors(t, p.Game.Screenshot(), map[image.Point]color.RGBA{{5, 5}: red, {15, 5}: green, {35, 5}: blue})
}

func TestACustomNodeDrawsInItsTurn(t *testing.T) {
	p := newPlayhouse(t, cocos.App{})
	gputest.Need(t)
	square := ebiten.NewImage(20, 20)
	square.Fill(color.White)
	custom := node.NewCustom(func(s node.Surface) {
		s.Image.DrawImage(square, &ebiten.DrawImageOptions{GeoM: s.GeoM, ColorScale: s.ColorScale})
	})
	custom.SetPosition(geom.V(10, 80))
	custom.SetColor(green)
	addRect(p.first, geom.R(0, 0, 100, 100), red)
	p.first.AddChild(custom)
	addRect(p.first, geom.R(20, 0, 80, 100), blue)
	wantColors(t, p.Game.Screenshot(), map[image.Point]color.RGBA{{5, 5}: red, {15, 5}: green, {15, 25}: red, {25, 5}: blue})
}

func TestSeveralDirectorsShareAScreen(t *testing.T) {
	left, right := newPlayhouse(t, cocos.App{}), newPlayhouse(t, cocos.App{Policy: cocos.NoBorder})
	gputest.Need(t)
	addRect(left.first, geom.R(-500, 0, 1000, 50), red)
	addRect(right.first, geom.R(-500, 50, 1000, 50), green)
	screen := ebiten.NewImage(120, 50)
	screen.Fill(blue)
	left.SetRegion(image.Rect(0, 0, 50, 50))
	left.Draw(screen)
	right.Draw(screen.SubImage(image.Rect(60, 0, 100, 50)).(*ebiten.Image))
	wantColors(t, gputest.Read(screen), map[image.Point]color.RGBA{
		{49, 40}: red, {50, 40}: blue, {10, 10}: blue, {59, 10}: blue, {60, 10}: green, {99, 24}: green, {99, 25}: blue, {100, 10}: blue,
	})

	left.End()
	left.Tick()
	right.Tick()
	if !left.Ended() || right.Ended() || right.VisibleSize() != (geom.Size{W: 80, H: 100}) {
		t.Errorf("ended: %v and %v, with %v visible", left.Ended(), right.Ended(), right.VisibleSize())
	}
}

func TestTheStatsOverlayIsInTheCorner(t *testing.T) {
	p := newPlayhouse(t, cocos.App{DesignSize: geom.Size{W: 300, H: 300}, ClearColor: red})
	p.SetShowStats(true)
	screen, white := p.Game.Screenshot(), 0
	for i := 2; i < len(screen.Pix); i += 4 {
		white += int(screen.Pix[i] / 255)
	}
	wantColors(t, screen, map[image.Point]color.RGBA{{1, 298}: {77, 0, 0, 255}, {200, 298}: red, {1, 100}: red})
	if white < 1000 {
		t.Errorf("%d pixels of text, want over 1000", white)
	}
}
