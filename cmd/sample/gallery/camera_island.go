package gallery

import (
	"image/color"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
)

var (
	// The island is about an ellipse round the origin.
	islandRadii = geom.V(600, 300)
	// The cameras stay inside this.
	islandSky = geom.R(-820, -560, 1640, 1060)
)

// skyIsland is the world of the camera scene, in layers from back to front.
type skyIsland struct {
	node.Node
	sky, standing, clouds *node.Node
	random                *rand.Rand
}

func newSkyIsland() *skyIsland {
	s := &skyIsland{sky: node.New(), standing: node.New(), clouds: node.New(), random: rand.New(rand.NewPCG(5, 8))}
	backdrop := shape.NewGradient(geom.Size{W: 1200, H: 900}, shape.Gradient{From: opaque(0x2f6fd0), To: opaque(0xbfe3f5)})
	backdrop.SetPosition(geom.V(-200, -210))
	node.SetParallax(backdrop, geom.Vec{})
	s.sky.AddChild(backdrop)
	s.sky.AddChild(s.cloudLayer(0.2, 0.4, 40, opaque(0xa9d0f2)))
	s.sky.AddChild(s.cloudLayer(0.5, 0.8, 30, opaque(0xdcedfb)))
	s.clouds.AddChild(s.cloudLayer(1.5, 1.4, 9, color.White))

	node.SetSortByY(s.standing, true)
	var planted []geom.Vec
	for range 120 {
		at := s.somewhere()
		offRoad := math.Abs(at.Y-0.35*at.X+30) > 105
		if offRoad && !slices.ContainsFunc(planted, func(other geom.Vec) bool { return other.Dist(at) < 55 }) {
			planted = append(planted, at)
			s.standing.AddChild(s.tree(at))
		}
	}
	for _, layer := range []node.Noder{s.sky, s.ground(), s.standing, s.clouds} {
		s.AddChild(layer)
	}
	return s
}

func opaque(rgb uint32) color.Color {
	return color.NRGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
}

// ontoIsland returns a point, or the shore on the way to it.
func ontoIsland(p geom.Vec) geom.Vec {
	return p.Mul(1 / max(geom.V(p.X/islandRadii.X, p.Y/islandRadii.Y).Len()/0.92, 1))
}

func (s *skyIsland) somewhere() geom.Vec {
	p := geom.V(0.9*math.Sqrt(s.random.Float64()), 0).Rotate(360 * s.random.Float64())
	return geom.V(p.X*islandRadii.X, p.Y*islandRadii.Y)
}

func (s *skyIsland) ground() *shape.Drawing {
	var shore []geom.Vec
	for i := range 24 {
		p := geom.V(1+0.08*s.random.Float64(), 0).Rotate(15 * float64(i))
		shore = append(shore, geom.V(p.X*islandRadii.X, p.Y*islandRadii.Y))
	}
	shore = append(shore, shore[0])

	d := shape.NewDrawing()
	for i, rock := range []uint32{0x4a3a44, 0x6b4f48, 0x8d6a52} {
		depth := float64(3 - i)
		var stratum []geom.Vec
		for _, p := range shore {
			stratum = append(stratum, p.Mul(1-0.035*depth).Sub(geom.V(0, 42*depth)))
		}
		d.Spline(stratum, shape.Style{Fill: opaque(rock)})
	}
	d.Spline(shore, shape.Style{Fill: opaque(0x7cc461), Stroke: opaque(0x5aa24e), Width: 10})
	for range 30 {
		d.Ellipse(s.somewhere().Mul(0.92), geom.V(2, 1).Mul(12+22*s.random.Float64()), shape.Style{Fill: opaque(0x88cd6a)})
	}
	for i := range 160 {
		d.Circle(s.somewhere(), 2.5, shape.Style{Fill: opaque([]uint32{0xffffff, 0xffd166, 0xf7a1b5}[i%3])})
	}
	road := []geom.Vec{{X: -450, Y: -150}, {X: -250, Y: -120}, {X: -60, Y: 10}, {X: 170, Y: 30}, {X: 430, Y: 160}}
	d.Spline(road, shape.Style{Stroke: opaque(0xcdb27c), Width: 50, Round: true})
	d.Spline(road, shape.Style{Stroke: opaque(0xe8d3a0), Width: 42, Round: true})
	return d
}

// tree has its foot at its position, which is what sorting by y goes by.
func (s *skyIsland) tree(at geom.Vec) *shape.Drawing {
	d := shape.NewDrawing()
	d.SetPosition(at)
	d.SetScale(0.85 + 0.4*s.random.Float64())
	d.Ellipse(geom.Vec{}, geom.V(28, 9), shape.Style{Fill: color.NRGBA{A: 0x30}})
	d.Line(geom.V(0, 4), geom.V(0, 36), shape.Style{Stroke: opaque(0x7a5238), Width: 10, Round: true})
	if s.random.IntN(2) == 0 {
		for i, leaves := range []uint32{0x1f6b4d, 0x27805a, 0x339668} {
			y, half := 22+20*float64(i), 30-6*float64(i)
			style := shape.Style{Fill: opaque(leaves), Stroke: opaque(leaves), Width: 6, Round: true}
			d.Polygon([]geom.Vec{{X: -half, Y: y}, {X: half, Y: y}, {Y: y + 36}}, style)
		}
		return d
	}
	leaves := [][2]uint32{{0x3c9a4c, 0x56b45c}, {0xe07f9c, 0xf7a1b5}}[s.random.IntN(3)/2]
	d.Circle(geom.V(0, 56), 32, shape.Style{Fill: opaque(leaves[0])})
	d.Circle(geom.V(-6, 63), 22, shape.Style{Fill: opaque(leaves[1])})
	return d
}

func (s *skyIsland) cloudLayer(parallax, size float64, count int, fill color.Color) *shape.Drawing {
	d, style := shape.NewDrawing(), shape.Style{Fill: fill}
	node.SetParallax(d, geom.V(parallax, parallax))
	for range count {
		at := geom.R(-1100, -750, 2200, 1400).At(s.random.Float64(), s.random.Float64())
		d.RoundedRect(geom.R(at.X-70*size, at.Y, 140*size, 32*size), 16*size, style)
		d.Circle(at.Add(geom.V(-22, 30).Mul(size)), 24*size, style)
		d.Circle(at.Add(geom.V(16, 36).Mul(size)), 32*size, style)
	}
	return d
}
