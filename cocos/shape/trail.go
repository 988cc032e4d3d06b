package shape

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

// TrailStyle says how a trail looks.
type TrailStyle struct {
	_ grow.Room

	// Seconds is how long each part takes to fade away. Zero means half a second.
	Seconds float64
	// Width is in points. Zero means 8.
	Width float64
	// Taper makes it narrow as it fades.
	Taper bool
	// Texture, unless nil, is stretched along it, with its right edge at the head.
	Texture *texture.Texture
	Blend   render.Blend
}

// Trail is a node that shows a fading ribbon, in its own colour, where another node has
// been. The ribbon stays in the trail's space, so add it beside that node, not to it.
type Trail struct {
	node.Node
	leader *node.Node
	ribbon ribbon
}

// NewTrail returns a trail behind the position of leader. It grows after the other
// updates of each tick, while the leader is active. When the leader comes back from being
// parked or removed, it starts afresh.
func NewTrail(leader node.Noder, style TrailStyle) *Trail {
	must.Have("shape: NewTrail", leader != nil && leader.AsNode() != nil, "leader")
	must.Seconds("shape: NewTrail", style.Seconds)
	Style{Width: style.Width}.check()
	style.Seconds, style.Width = cmp.Or(style.Seconds, 0.5), cmp.Or(style.Width, 8)
	t := &Trail{leader: leader.AsNode(), ribbon: ribbon{TrailStyle: style}}
	node.SetDrawer(t, &t.ribbon)
	t.ScheduleUpdate(math.MaxInt, t.update)
	return t
}

// Reset removes the ribbon, as is wanted when the leader jumps to another place.
func (t *Trail) Reset() { t.ribbon.marks = t.ribbon.marks[:0] }

func (t *Trail) update(dt float64) {
	r := &t.ribbon
	r.age(dt)
	wasLed := r.led
	r.led = t.leader.Active()
	if !r.led {
		return
	}
	if !wasLed {
		t.Reset()
	}
	r.extend(t.ConvertToNodeSpace(t.leader.WorldPosition()))
}

type ribbon struct {
	TrailStyle
	marks []mark // the oldest first
	led   bool
	mesh  render.Mesh
}

type mark struct {
	at   geom.Vec
	life float64 // from 1 down to 0
}

func (r *ribbon) age(dt float64) {
	for i := range r.marks {
		r.marks[i].life -= dt / r.Seconds
	}
	dead := 0
	for dead+1 < len(r.marks) && r.marks[dead+1].life <= 0 {
		dead++
	}
	// The tail slides along its last segment, so that it does not go in jumps.
	r.marks = slices.Delete(r.marks, 0, dead)
	if len(r.marks) > 1 && r.marks[0].life < 0 {
		tail, next := r.marks[0], r.marks[1]
		r.marks[0] = mark{at: tail.at.Lerp(next.at, tail.life/(tail.life-next.life))}
	}
}

func (r *ribbon) extend(to geom.Vec) {
	// Closer marks would give the ribbon no clear direction, so the head moves instead.
	closest := r.Width / 4
	switch n := len(r.marks); {
	case n == 1 && r.marks[0].at == to:
		r.marks[0].life = 1
	case n > 1 && r.marks[n-1].at == to:
	case n > 1 && r.marks[n-1].at.Dist(r.marks[n-2].at) < closest:
		r.marks[n-1] = mark{to, 1}
	default:
		r.marks = append(r.marks, mark{to, 1})
	}
}

func (r *ribbon) Draw(c *render.Canvas, at *render.Placement) {
	stretch, ok := stretchOf(at.Transform)
	if !ok || len(r.marks) < 2 {
		return
	}
	m := &r.mesh
	*m = render.Mesh{Style: render.Style{Blend: r.Blend}, Vertices: m.Vertices[:0], Indices: m.Indices[:0]}
	if r.Texture != nil {
		m.Image, m.Src = r.Texture.Image(), r.Texture.Frame().Quad().Src
	}
	pixel, bounds := 1/math.Sqrt(stretch.A*stretch.D), geom.Rect{X: r.marks[0].at.X, Y: r.marks[0].at.Y}
	for i, k := range r.marks {
		before, after := r.marks[max(i-1, 0)].at, r.marks[min(i+1, len(r.marks)-1)].at
		normal := leftOf(k.at.Sub(before).Unit().Add(after.Sub(k.at).Unit()).Unit())
		r.addRib(k, normal, pixel)
		if i > 0 {
			m.Indices = appendBands(m.Indices, uint32(4*i-4), uint32(4*i), 3)
		}
		bounds = bounds.Union(geom.Rect{X: k.at.X, Y: k.at.Y})
	}
	if c.Sees(bounds.Inset(-r.Width-pixel), at) {
		c.Mesh(m, at)
	}
}

func (r *ribbon) addRib(k mark, normal geom.Vec, pixel float64) {
	half := r.Width / 2
	if r.Taper {
		half *= k.life
	}
	src, core := r.mesh.Src, max(half-pixel/2, 0)
	opacity := float32(k.life * min(2*half/pixel, 1))
	for i, offset := range [...]float64{core + pixel, core, -core, -core - pixel} {
		p := k.at.Add(normal.Mul(offset))
		v := render.Vertex{
			X: float32(p.X), Y: float32(p.Y),
			U:     float32(geom.Lerp(float64(src.X0), float64(src.X1), k.life)),
			V:     [...]float32{src.Y0, src.Y1}[i/2],
			Color: render.Color{R: 1, G: 1, B: 1},
		}
		if i == 1 || i == 2 {
			v.Color.A = opacity
		}
		r.mesh.Vertices = append(r.mesh.Vertices, v)
	}
}

func (r *ribbon) Images() iter.Seq[*render.Image] {
	return func(yield func(*render.Image) bool) {
		if r.Texture != nil {
			yield(r.Texture.Image())
		}
	}
}
