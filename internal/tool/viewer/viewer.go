// Package viewer is the window of cocos view. It shows one asset as a game would, with pan
// and zoom.
package viewer

import (
	"cmp"
	"fmt"
	"image/color"
	"io/fs"
	"math"
	"path"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
)

// Options says what to show.
type Options struct {
	Files fs.FS
	Name  string
	// Kind is the word that cocos info has for the file.
	Kind      string
	NoObjects bool
	// Level and Layer choose a part of an LDtk project.
	Level, Layer string
	Skeleton     SkeletonOptions
}

const (
	barHeight   = 28
	mostZoom    = 64
	zoomPerStep = 1.25
	help        = "drag or arrows: pan    wheel or + -: zoom    F: fit    1: actual size    Esc: quit"
)

var backdrop = color.NRGBA{0x24, 0x28, 0x36, 0xff}

// exhibit is an asset, ready to be looked at.
type exhibit struct {
	node.Noder
	bounds geom.Rect
	// The rest are optional.
	leastZoom  float64
	background color.Color
	describe   func(at geom.Vec) string
	replay     func()
	keys       string // in place of the usual help
}

type viewer struct {
	*node.Scene
	exhibit exhibit
	status  *label.Label
	grabbed geom.Vec // the point of the world under a drag
}

// Run opens the window, and returns when it is closed.
func Run(options Options) error { return cocos.Run(App(options)) }

// App returns the viewer as a game.
func App(options Options) cocos.App {
	variants := []asset.Variant{} // so that a point is a pixel
	if options.Kind == "theme" {
		variants = nil
	}
	return cocos.App{
		Title: path.Base(options.Name), ClearColor: backdrop, Window: cocos.Window{Size: geom.Size{W: 960, H: 640}},
		Assets: options.Files, Variants: variants,
		OnLaunch: func(d *cocos.Director) error {
			e, err := load(d, options)
			if err != nil {
				return err
			}
			v := &viewer{Scene: node.NewScene(), exhibit: e}
			v.AddChild(e.Noder)
			v.Camera().SetBackground(e.background)
			v.addBar()
			v.listen(d)
			v.OnEnter(func() { v.fit(8) })
			d.RunWithScene(v)
			return nil
		},
	}
}

func (v *viewer) addBar() {
	bar := shape.NewRect(geom.Size{}, color.NRGBA{0x10, 0x12, 0x1a, 0xe0})
	keys := label.New(cmp.Or(v.exhibit.keys, help), label.Style{Size: 13, Color: quiet})
	if v.exhibit.replay != nil {
		keys.SetText("Space: play again    " + help)
	}
	keys.SetAnchor(geom.V(1, 0.5))
	v.status = label.New("", label.Style{Size: 13})
	v.status.SetName("status")
	v.status.SetAnchor(geom.V(0, 0.5))
	for _, part := range []node.Noder{bar, keys, v.status} {
		v.HUD().AddChild(part)
	}
	v.OnAreaChange(func() {
		screen := v.VisibleRect()
		bar.SetAnchor(geom.Vec{})
		bar.SetContentSize(geom.Size{W: screen.W, H: barHeight})
		v.status.SetPosition(geom.V(10, barHeight/2))
		keys.SetPosition(geom.V(screen.W-10, barHeight/2))
	})
}

func (v *viewer) listen(d *cocos.Director) {
	camera := v.Camera()
	v.OnPointer(func(e *node.PointerEvent) {
		if e.Phase == input.Down {
			v.grabbed = e.World
		}
		v.hold(v.grabbed, e.Position)
	})
	v.OnWheel(func(e *node.WheelEvent) { v.zoomAbout(e.Position, camera.Zoom()*math.Pow(zoomPerStep, e.Delta.Y)) })
	v.OnKey(func(e *node.KeyEvent) {
		switch middle := v.VisibleRect().Center(); {
		case !e.Pressed:
		case e.Key == input.KeyEqual || e.Key == input.KeyNumpadAdd:
			v.zoomAbout(middle, camera.Zoom()*zoomPerStep)
		case e.Key == input.KeyMinus || e.Key == input.KeyNumpadSubtract:
			v.zoomAbout(middle, camera.Zoom()/zoomPerStep)
		case e.Key == input.KeyDigit1:
			v.zoomAbout(middle, 1)
		case e.Key == input.KeyF:
			v.fit(mostZoom)
		case e.Key == input.KeySpace && v.exhibit.replay != nil:
			v.exhibit.replay()
		case e.Key == input.KeyEscape:
			d.End()
		}
	})

	const panSpeed = 600
	pan := d.Input().Control("pan").BindVector(input.FromKey(input.KeyArrowLeft), input.FromKey(input.KeyArrowRight), input.FromKey(input.KeyArrowDown), input.FromKey(input.KeyArrowUp))
	v.ScheduleUpdate(0, func(dt float64) {
		camera.SetPosition(camera.Position().Add(pan.Vector().Mul(panSpeed * dt / camera.Zoom())))
		text := fmt.Sprintf("%.0f%%", 100*camera.Zoom())
		if v.exhibit.describe != nil {
			text += "    " + v.exhibit.describe(camera.ScreenToWorld(d.Input().MousePosition()))
		}
		v.status.SetText(text)
	})
}

// hold moves the camera so that a point of the world is at a point of the screen.
func (v *viewer) hold(world, screen geom.Vec) {
	camera := v.Camera()
	camera.SetPosition(camera.Position().Add(world.Sub(camera.ScreenToWorld(screen))))
}

func (v *viewer) zoomAbout(screen geom.Vec, zoom float64) {
	world := v.Camera().ScreenToWorld(screen)
	v.Camera().SetZoom(min(max(zoom, v.exhibit.leastZoom, 1.0/mostZoom), mostZoom))
	v.hold(world, screen)
}

// fit magnifies only by whole numbers, which keeps pixel art even.
func (v *viewer) fit(most float64) {
	room, bounds := v.VisibleRect().Inset(8), v.exhibit.bounds
	room.Y, room.H = room.Y+barHeight, room.H-barHeight
	zoom := min(room.W/max(bounds.W, 1), room.H/max(bounds.H, 1), most)
	if zoom > 1 {
		zoom = math.Floor(zoom)
	}
	v.zoomAbout(room.Center(), zoom)
	v.hold(bounds.Center(), room.Center())
}
