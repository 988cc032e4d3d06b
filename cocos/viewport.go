package cocos

import (
	"fmt"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
)

var defaultWindowSize = geom.Size{W: 800, H: 600}

// view is all that decides how the game fits the screen.
type view struct {
	design      geom.Size
	policy      Policy
	laidOut     image.Point     // what Layout last returned
	screen      image.Rectangle // what Layout or Draw last told of
	region      image.Rectangle // empty for the whole screen
	deviceScale float64

	fullscreen      bool
	fullscreenAsked bool // the game has set it, and the window is yet to hear

	fit          fit // as the game was last told
	safe         geom.Rect
	onAreaChange event.List[func()]
}

func newView(design geom.Size, policy Policy) view {
	v := view{design: design, policy: policy, deviceScale: 1}
	if design == (geom.Size{}) {
		design = defaultWindowSize
	}
	v.screen = image.Rect(0, 0, int(math.Ceil(design.W)), int(math.Ceil(design.H)))
	v.fit = v.fitNow()
	v.safe = v.fit.visible
	return v
}

func (v *view) fitNow() fit {
	frame, design := v.screen, v.design
	if !v.region.Empty() {
		frame = v.region
	}
	if design == (geom.Size{}) {
		design = geom.Size{W: float64(frame.Dx()) / v.deviceScale, H: float64(frame.Dy()) / v.deviceScale}
	}
	return newFit(frame, design, v.policy)
}

func (v *view) area() (win geom.Size, visible, safe geom.Rect) {
	return v.fit.win, v.fit.visible, v.safe
}

// syncScreen tells the game of what its host has done to the screen.
func (d *Director) syncScreen() {
	d.feed.noteHost(screenChecked)
	d.refit()
}

// refit tells the game of any change in how it fits.
func (d *Director) refit() {
	v := &d.view
	win, visible, safe := v.area()
	v.fit = v.fitNow()
	v.safe = v.fit.safeRect(v.screen, d.insets.Load())
	if v.policy == PixelArt {
		d.Assets().SetScale(1)
	} else {
		d.Assets().SetScale(max(v.fit.scale.X, v.fit.scale.Y))
	}
	if v.fit.win == win && v.fit.visible == visible && v.safe == safe {
		return
	}
	d.markDirtyIf(true)
	for _, s := range d.stack.all() {
		s.stage.SetArea(v.area())
	}
	for f := range v.onAreaChange.All() {
		f()
	}
}

// Layout makes the screen width by height pixels, and returns them. A host that keeps
// its own screen size calls it, or [Director.SetRegion], instead of LayoutF. An empty
// size, as a minimised window may have, changes nothing.
func (d *Director) Layout(width, height int) (int, int) {
	v := &d.view
	if size := image.Pt(width, height); width > 0 && height > 0 && size != v.laidOut {
		v.laidOut, v.screen = size, image.Rectangle{Max: size}
	}
	return max(v.laidOut.X, 1), max(v.laidOut.Y, 1)
}

// LayoutF takes the window's size in device-independent pixels, and returns it in real
// ones, so that the game is drawn sharp.
func (d *Director) LayoutF(outsideWidth, outsideHeight float64) (float64, float64) {
	scale := d.view.deviceScale
	if !d.headless {
		if monitor := ebiten.Monitor(); monitor != nil {
			scale = monitor.DeviceScaleFactor()
			d.view.deviceScale = pixelRatio(scale)
		}
	}
	w, h := d.Layout(wholePixels(outsideWidth*scale), wholePixels(outsideHeight*scale))
	return float64(w), float64(h)
}

// SetRegion confines the Director to a part of the screen, in pixels, as if that were
// its window: for split screen, or a game inside a game. Empty means all of it.
func (d *Director) SetRegion(pixels image.Rectangle) {
	d.view.region = pixels
	d.refit()
}

// SetDesignResolution changes the App's DesignSize and Policy.
func (d *Director) SetDesignResolution(size geom.Size, policy Policy) {
	if err := checkDesign(size, policy); err != nil {
		panic(fmt.Sprintf("cocos: SetDesignResolution: %v", err))
	}
	d.view.design, d.view.policy = size, policy
	d.refit()
}

// OnAreaChange calls f after each change of the visible or safe area, as when the window
// is resized. A scene has one of its own, which goes with it.
func (d *Director) OnAreaChange(f func()) event.Handle {
	must.Have("cocos: OnAreaChange", f != nil, "function")
	return d.view.onAreaChange.Add(f)
}

// WinSize returns the design size, with one side changed under FixedWidth, FixedHeight or
// Expand.
func (d *Director) WinSize() geom.Size { return d.view.fit.win }

// WinSizeInPixels returns the real pixels that the win size covers.
func (d *Director) WinSizeInPixels() geom.Size { return d.view.fit.viewport.Size() }

// VisibleRect returns the part of the win size that is on the screen. Only NoBorder cuts
// any off.
func (d *Director) VisibleRect() geom.Rect { return d.view.fit.visible }

// VisibleSize returns the size of [Director.VisibleRect].
func (d *Director) VisibleSize() geom.Size { return d.view.fit.visible.Size() }

// VisibleOrigin returns the bottom left corner of [Director.VisibleRect].
func (d *Director) VisibleOrigin() geom.Vec { return d.view.fit.visible.Min() }

// FrameSize returns the real pixels of the window, or of the Director's region.
func (d *Director) FrameSize() image.Point { return d.view.fit.frame.Size() }

// Scale returns the pixels that a point covers on each axis.
func (d *Director) Scale() geom.Vec { return d.view.fit.scale }

// ViewportInPixels returns where the win size lies in the frame, in pixels from its bottom left.
// It may stick out.
func (d *Director) ViewportInPixels() geom.Rect { return d.view.fit.viewport }

// PointsToPixels returns the transform from design points to the screen's pixels, whose
// origin is the top left.
func (d *Director) PointsToPixels() geom.Affine { return d.view.fit.toPixels() }
