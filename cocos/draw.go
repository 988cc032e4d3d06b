package cocos

import (
	"image"
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/transition"
)

// picture is what drawing keeps from frame to frame.
type picture struct {
	canvas      render.Canvas
	painter     node.Painter
	frames      int
	idleSeconds float64 // seconds of ticks in which none of the game's code has run
	from, to    layer   // the two sides of a transition
	small       layer   // the screen, in pixel-art mode
}

// Draw draws the game on screen, which may be a sub-image, or on its region of that.
// With a nil screen it goes through the motions, so that [Director.Stats] can count
// batches with no GPU.
func (d *Director) Draw(screen *ebiten.Image) {
	d.exclusively(func() { d.draw(screen) })
}

func (d *Director) draw(screen *ebiten.Image) {
	if d.life.ended {
		return
	}
	began := time.Now()
	if screen != nil && !screen.Bounds().Empty() {
		d.view.screen = screen.Bounds()
	}
	c := &d.picture.canvas
	d.Scheduler().BeginSpan("drawing")
	d.drawGame(screen)
	d.Scheduler().EndSpan()
	d.meter.noteFrame(began, c.TakeCounts())

	if d.meter.shown {
		d.meter.drawOverlay(c, d.Stats(), d.view.deviceScale)
	}
	d.inspection.draw(screen)
	for _, e := range d.extensions.all {
		e.draw(screen)
	}
	c.SetTarget(render.Target{})
	c.TakeCounts()

	const framesBetweenTrims = 300
	d.picture.frames++
	if d.picture.frames%framesBetweenTrims == 0 {
		c.Trim()
	}
}

// drawGame leaves the canvas aimed at screen.
func (d *Director) drawGame(screen *ebiten.Image) {
	f, c := d.view.fitNow(), &d.picture.canvas
	at := render.Placement{Transform: f.toPixels(), Tint: render.ColorOf(nil)}

	d.setInterpolationProgress()
	c.SetSharp(d.view.policy == PixelArt)
	c.SetDefaultFilter(d.app.Filter)
	c.SetTarget(render.Target{Image: screen, Clip: f.clip()})
	if d.view.policy == PixelArt {
		size := image.Pt(int(f.win.W), int(f.win.H))
		small := d.picture.small.paint(c, size, f.visible, func(at render.Placement) { d.drawScenes(f.visible, at) })
		c.Quad(&small, &at)
	} else {
		d.picture.small.free()
		d.drawScenes(f.visible, at)
	}
	c.Flush()
}

func (d *Director) drawScenes(visible geom.Rect, at render.Placement) {
	p, change := &d.picture, d.stack.change
	if change == nil {
		p.from.free()
		p.to.free()
		d.drawStack(d.stack.shown, d.app.ClearColor, at)
		return
	}

	overlay := len(change.staying) > 0
	var backdrop, sideBackdrop color.Color = d.app.ClearColor, nil
	if !overlay {
		if backdrop == nil {
			backdrop = color.Black
		}
		sideBackdrop = backdrop
	}
	size := p.canvas.Target().Clip.Size()
	from := p.from.paint(&p.canvas, size, visible, func(at render.Placement) { d.drawStack(change.from, sideBackdrop, at) })
	to := p.to.paint(&p.canvas, size, visible, func(at render.Placement) { d.drawStack(change.to, sideBackdrop, at) })
	d.drawStack(change.staying, backdrop, at)
	change.transition.Draw(transition.Frame{
		Progress: change.elapsed / change.transition.Seconds(),
		From:     from, To: to, Overlay: overlay,
		Screen: visible, Canvas: &p.canvas, At: at,
	})
}

func (d *Director) drawStack(scenes []*stackEntry, backdrop color.Color, at render.Placement) {
	p := &d.picture
	if backdrop != nil {
		if surface := p.canvas.Direct(); surface != nil {
			surface.Fill(backdrop)
		}
	}
	firstShown := 0
	for i, s := range scenes {
		if s.alone {
			firstShown = i
		}
	}
	for i, s := range scenes {
		if i >= firstShown || !s.overlay {
			s.stage.Paint(&p.painter, &p.canvas, at)
		}
	}
}

// layer is a picture drawn aside, to be drawn again as a whole.
type layer struct{ surface *render.Offscreen }

// paint clears the layer, has draw fill it with an area, and returns it as a quad there.
func (l *layer) paint(c *render.Canvas, size image.Point, area geom.Rect, draw func(render.Placement)) render.Quad {
	size = image.Pt(max(size.X, 1), max(size.Y, 1))
	if l.surface == nil || l.surface.Image().Size() != size {
		c.Flush()
		l.free()
		l.surface = render.NewOffscreen(size)
	}
	return c.DrawOn(l.surface, area, func(at render.Placement) {
		c.Clear()
		draw(at)
	})
}

func (l *layer) free() {
	if l.surface != nil {
		l.surface.Discard()
		l.surface = nil
	}
}
