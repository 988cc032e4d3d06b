package bench

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Side is the width and height of a sprite of the workload.
const Side = 8

// Mover is a sprite of the workload, in screen pixels and radians, y down.
type Mover struct{ X, Y, VX, VY, Angle, Spin float64 }

// NewMovers spreads n movers over the screen, the same way every time.
func NewMovers(n int) []Mover {
	seed := int64(1)
	next := func() float64 {
		seed = seed * 16807 % 2147483647
		return float64(seed) / 2147483647
	}
	movers := make([]Mover, n)
	for i := range movers {
		movers[i] = Mover{next() * Width, next() * Height, next()*200 - 100, next()*200 - 100, 0, next()*6 - 3}
	}
	return movers
}

// Step moves and turns m by one tick, and bounces it off the edges.
func (m *Mover) Step() {
	m.X += m.VX * DT
	m.Y += m.VY * DT
	m.Angle += m.Spin * DT
	if m.X < 0 || m.X > Width {
		m.VX = -m.VX
	}
	if m.Y < 0 || m.Y > Height {
		m.VY = -m.VY
	}
}

// Plain is n movers on bare Ebitengine, with one DrawImage call each.
func Plain(n int) Contender {
	return Contender{"plain DrawImage", func() (Game, error) { return newPlain(n), nil }}
}

// HandBatched is n movers on bare Ebitengine, in one vertex buffer that is filled by hand.
func HandBatched(n int) Contender {
	return Contender{"hand-batched", func() (Game, error) { return newBatched(n), nil }}
}

// HandBatchedStill is the least that n sprites can cost: a vertex buffer that is filled once.
func HandBatchedStill(n int) Contender {
	return Contender{"hand-batched, filled once", func() (Game, error) {
		b := newBatched(n)
		b.fill()
		return frozen{b}, nil
	}}
}

type frozen struct{ *batched }

func (frozen) Update() error { return nil }

func (f frozen) Draw(screen *ebiten.Image) { screen.DrawTriangles32(f.vertices, f.indices, f.img, nil) }

type plain struct {
	movers []Mover
	img    *ebiten.Image
}

func newPlain(n int) *plain {
	img := ebiten.NewImage(Side, Side)
	img.Fill(color.White)
	return &plain{NewMovers(n), img}
}

func (p *plain) Update() error {
	for i := range p.movers {
		p.movers[i].Step()
	}
	return nil
}

func (p *plain) Draw(screen *ebiten.Image) {
	var op ebiten.DrawImageOptions
	for i := range p.movers {
		m := &p.movers[i]
		op.GeoM.Reset()
		op.GeoM.Translate(-Side/2, -Side/2)
		op.GeoM.Rotate(m.Angle)
		op.GeoM.Translate(m.X, m.Y)
		screen.DrawImage(p.img, &op)
	}
}

// batched rewrites only the corners each frame: texture coordinates, colours and indices never change.
type batched struct {
	*plain
	vertices []ebiten.Vertex
	indices  []uint32
}

func newBatched(n int) *batched {
	b := &batched{plain: newPlain(n)}
	for i := range uint32(n) {
		for c := range 4 {
			b.vertices = append(b.vertices, ebiten.Vertex{
				SrcX: float32(c % 2 * Side), SrcY: float32(c / 2 * Side),
				ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1,
			})
		}
		b.indices = append(b.indices, 4*i, 4*i+1, 4*i+2, 4*i+1, 4*i+3, 4*i+2)
	}
	return b
}

func (b *batched) Draw(screen *ebiten.Image) {
	b.fill()
	screen.DrawTriangles32(b.vertices, b.indices, b.img, nil)
}

func (b *batched) fill() {
	for i := range b.movers {
		m := &b.movers[i]
		sin, cos := math.Sincos(m.Angle)
		x, y, s, c := float32(m.X), float32(m.Y), float32(sin)*Side/2, float32(cos)*Side/2
		v := b.vertices[4*i : 4*i+4]
		v[0].DstX, v[0].DstY = x-c+s, y-s-c
		v[1].DstX, v[1].DstY = x+c+s, y+s-c
		v[2].DstX, v[2].DstY = x-c-s, y-s+c
		v[3].DstX, v[3].DstY = x+c-s, y+s+c
	}
}
