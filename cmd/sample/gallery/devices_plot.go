package gallery

import (
	"fmt"
	"image/color"
	"slices"
	"time"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/shape"
)

const (
	plotMemory = time.Second
	plotShades = 8 // the trail fades in this many steps
)

var plotSize = geom.Size{W: 372, H: 236}

// plot draws the last second of the first sensor that it hears of, seen along its z axis.
type plot struct {
	*shape.Rounded
	title   string
	caption *label.Label
	rate    int // as the caption has it
	drawing *shape.Drawing
	shades  [plotShades]shape.Style

	first   device.Pose
	view    geom.Rect // in metres; it grows to hold the trail
	samples []plotted
	points  []geom.Vec
}

type plotted struct {
	arrival time.Time
	metres  geom.Vec
}

func newPlot(title string, tint color.NRGBA, options message.FrameOptions) *plot {
	p := &plot{
		Rounded: shape.NewRoundedRect(plotSize, 10, shape.Style{Fill: night, Stroke: slate, Width: 2}),
		title:   title, drawing: shape.NewDrawing(), view: geom.R(-0.5, -0.3, 1, 0.6),
	}
	p.AddChild(p.drawing)
	p.caption = addCaption(p, title, geom.V(plotSize.W/2, -14))
	p.caption.SetName(title)
	for i := range p.shades {
		tint.A = uint8(0xff * (i + 1) / plotShades)
		p.shades[i] = shape.Style{Stroke: tint, Width: 1.5}
	}
	p.Listen(device.Poses.InFrame(options, p.add))
	p.ScheduleUpdate(0, func(float64) { p.redraw() })
	return p
}

func (p *plot) add(m message.Message[device.Pose]) {
	at := geom.V(m.Payload.Position.X, m.Payload.Position.Y)
	if !(at.Len() < 1e6) { // a tracker that has lost sight of its sensor may send anything
		return
	}
	if p.first.Name == "" {
		p.first = m.Payload
		if !p.view.Contains(at) {
			p.view.X, p.view.Y = at.X-p.view.W/2, at.Y-p.view.H/2
		}
	}
	if m.Payload.Device == p.first.Device && m.Payload.Sensor == p.first.Sensor {
		p.view = p.view.Union(geom.R(at.X, at.Y, 0, 0))
		p.samples = append(p.samples, plotted{m.Time, at})
	}
}

func (p *plot) redraw() {
	now, old := p.Scene().Services().Bus.Now(), 0
	for old < len(p.samples) && now.Sub(p.samples[old].arrival) >= plotMemory {
		old++
	}
	p.samples = slices.Delete(p.samples, 0, old)

	room := plotSize.Rect().Inset(10)
	scale := min(room.W/p.view.W, room.H/p.view.H)
	p.points = p.points[:0]
	for _, s := range p.samples {
		p.points = append(p.points, room.Center().Add(s.metres.Sub(p.view.Center()).Mul(scale)))
	}

	p.drawing.Clear()
	if last := len(p.points) - 1; last >= 0 {
		for i, style := range p.shades {
			p.drawing.Polyline(p.points[last*i/plotShades:last*(i+1)/plotShades+1], style)
		}
		p.drawing.Circle(p.points[last], 4, shape.Style{Fill: p.shades[plotShades-1].Stroke})
	}
}

func (p *plot) showRate() {
	if p.rate != len(p.samples) {
		p.rate = len(p.samples)
		p.caption.SetText(fmt.Sprintf("%s: %d a second", p.title, p.rate))
	}
}

// head returns where the sensor is shown, in the world.
func (p *plot) head() geom.Vec {
	if len(p.points) == 0 {
		return p.WorldBoundingBox().Center()
	}
	return p.ToWorld().Apply(p.points[len(p.points)-1])
}
