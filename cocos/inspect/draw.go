package inspect

import (
	"image"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/render"
)

func (t tool) Draw(c *render.Canvas) {
	if t.frames != nil {
		t.frames.endFrame(c, t.paused)
	}
	m := t.measure()
	t.drawOutlines(c, m)
	t.font.fit(m.cell)
	patches := t.layOut(m).patches
	for _, p := range patches {
		if p.fill.A > 0 {
			drawImage(c, nil, p.area, p.fill)
		}
	}
	for _, p := range patches {
		t.font.draw(c, p.text, p.area, p.ink)
	}
}

// drawImage fills some of the screen's pixels with an image, or plainly if that is nil.
func drawImage(c *render.Canvas, img *render.Image, area image.Rectangle, tint render.Color) {
	q := render.Quad{
		Image: img, Style: render.Style{Filter: render.FilterNearest},
		Dst: render.Box{X0: float32(area.Min.X), Y0: float32(area.Max.Y), X1: float32(area.Max.X), Y1: float32(area.Min.Y)},
	}
	if img != nil {
		q.Src = img.Box()
	}
	c.Quad(&q, &render.Placement{Transform: geom.Identity(), Tint: tint})
}
