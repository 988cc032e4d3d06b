package sprite

import (
	"iter"
	"math"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

// Pattern is a node that fills its content size with copies of a picture, side by side: a
// backdrop, a wall or a conveyor belt. It may be of any size, since only the copies in view are
// drawn, up to 65,536 of them. A polygon frame is drawn as its rectangle.
type Pattern struct {
	node.Node
	frame  *texture.Frame
	offset geom.Vec
	style  render.Style
}

const mostCopies = 1 << 16

// NewPattern returns a pattern of a size, anchored at its bottom left, where the first copy
// lies. With a nil frame it shows nothing.
func NewPattern(frame *texture.Frame, size geom.Size) *Pattern {
	p := new(Pattern)
	p.SetContentSize(size)
	p.SetFrame(frame)
	return p
}

// Frame returns the picture that is repeated, or nil.
func (p *Pattern) Frame() *texture.Frame { return p.frame }

// SetFrame repeats another frame, keeping the size. A nil one shows nothing.
func (p *Pattern) SetFrame(frame *texture.Frame) {
	p.frame = frame
	if frame == nil {
		node.SetDrawer(p, nil)
	} else {
		node.SetDrawer(p, (*copies)(p))
	}
}

// Offset returns what SetOffset set.
func (p *Pattern) Offset() geom.Vec { return p.offset }

// SetOffset slides the copies by some points, while the node stays where it is.
func (p *Pattern) SetOffset(offset geom.Vec) {
	must.Finite("sprite: SetOffset", offset.X, offset.Y)
	p.offset = offset
}

// Blend returns the blend mode.
func (p *Pattern) Blend() render.Blend { return p.style.Blend }

// Filter returns the filter.
func (p *Pattern) Filter() render.Filter { return p.style.Filter }

// SetBlend sets how the picture mixes with what lies under it.
func (p *Pattern) SetBlend(blend render.Blend) { p.style.Blend = blend }

// SetFilter sets how the picture is sampled when it is scaled or turned.
func (p *Pattern) SetFilter(filter render.Filter) { p.style.Filter = filter }

// copies is a pattern as the drawer of its quads.
type copies Pattern

func (p *copies) Draw(c *render.Canvas, at *render.Placement) {
	toLocal, ok := at.Transform.Inverse()
	size, cell, whole := p.ContentSize(), p.frame.Size(), p.frame.Quad()
	clip := c.Target().Clip
	seen := toLocal.Bounds(geom.R(float64(clip.Min.X), float64(clip.Min.Y), float64(clip.Dx()), float64(clip.Dy())))
	seen = seen.Intersect(size.Rect())
	if !ok || seen.Empty() || cell.Rect().Empty() {
		return
	}
	whole.Style = p.style
	columns := repeats{size.W, cell.W, p.offset.X, float64(whole.Dst.X0), float64(whole.Dst.X1)}
	rows := repeats{size.H, cell.H, p.offset.Y, float64(whole.Dst.Y0), float64(whole.Dst.Y1)}
	firstColumn, across := columns.meeting(seen.X, seen.X+seen.W)
	firstRow, up := rows.meeting(seen.Y, seen.Y+seen.H)
	if across > 0 && up > mostCopies/across { // the longer side gives way first
		const side = 1 << 8
		across = min(across, max(side, mostCopies/up))
		up = min(up, mostCopies/across)
	}
	for row := range up {
		y := rows.band(firstRow + float64(row))
		for column := range across {
			if x := columns.band(firstColumn + float64(column)); x.start < x.end && y.start < y.end {
				q := part(whole, x, y)
				c.Quad(&q, at)
			}
		}
	}
}

func (p *copies) DrawnBounds() geom.Rect { return p.ContentSize().Rect() }

func (p *copies) Images() iter.Seq[*render.Image] { return only(p.frame.Quad().Image) }

// repeats is one side of a pattern.
type repeats struct {
	length, pitch, offset float64
	from, to              float64 // where the trimmed picture lies in a copy
}

// meeting returns the number of the first copy between two places, and how many there are.
func (r repeats) meeting(low, high float64) (first float64, count int) {
	first = math.Floor((low - r.offset) / r.pitch)
	return first, int(min(math.Ceil((high-r.offset)/r.pitch)-first, mostCopies))
}

// band returns what the pattern's edges leave of a copy.
func (r repeats) band(number float64) band {
	from := r.offset + number*r.pitch + r.from
	shown := r.to - r.from
	start, end := max(from, 0), min(from+shown, r.length)
	return band{float32((start - from) / shown), float32((end - from) / shown), float32(start), float32(end)}
}
