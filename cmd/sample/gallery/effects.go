package gallery

import (
	"image/color"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

const waveSource = `//kage:unit pixels
package main

var Phase float
var Height float

func Fragment(_ vec4, src vec2, _ vec4, local vec4) vec4 {
	p := src + vec2(Height*sin(Phase+local.y/8)*local.z, 0)
	return mix(imageSrc0At(p-vec2(0.5, 0)), imageSrc0At(p+vec2(0.5, 0)), fract(p.x-0.5))
}
`

var (
	effectCard   = geom.R(0, 0, 140, 128)
	effectColors = []color.Color{opaque(0xff6b81), gold, opaque(0x5ee0a0), opaque(0x5cb8ff), opaque(0xb78cff)}
)

// showcase is a card for each way of drawing.
type showcase struct {
	*node.Scene
	art   *texture.Texture
	cards int
}

func newEffects(g *gallery) (node.Scener, error) {
	art, err := g.Textures().Load("coco@2x.png")
	if err != nil {
		return nil, err
	}
	waveShader, err := effect.Compile([]byte(waveSource))
	if err != nil {
		return nil, err
	}
	s := &showcase{Scene: newPage("Effects"), art: art}
	s.addShapes(s.addCard("Shapes"))
	s.addTrails(s.addCard("Trails"))
	s.addClips(s.addCard("Nested clips"))
	s.addMask(s.addCard("Mask"))
	s.addPainting(s.addCard("Paint here"))

	s.addPulsing("Grey", effect.Gray(), 0)
	s.addPulsing("Outline", effect.Outline(gold, 5), 0.3)
	s.addPulsing("Blur", effect.Blur(4), 0)
	flash := effect.Flash(color.White)
	s.addFiltered("Click to flash", flash).OnPointer(func(e *node.PointerEvent) {
		if e.Phase == input.Down {
			flash.Set(effect.Amount, 1)
			s.RunAction(flash.To(0.4, effect.Amount, 0))
		}
	})
	wave := s.newWave(waveShader)
	wave.Set("Height", 4)
	s.addFiltered("Own shader", wave)

	whole := s.newWave(waveShader)
	addRow(s, geom.V(400, 36), namedButton("Ripple the scene", func() {
		added := node.AddEffect(s, whole)
		s.RunAction(action.Sequence(whole.To(0.3, "Height", 5), whole.To(1, "Height", 0), action.Call(added.Cancel)))
	}))
	return s, nil
}

// addCard adds the next card of the grid, and returns it.
func (s *showcase) addCard(name string) *node.Node {
	card := shape.NewRoundedRect(effectCard.Size(), 12, shape.Style{Fill: opaque(0x343f66), Stroke: opaque(0x4a578a), Width: 1})
	card.SetName(name)
	card.SetPosition(geom.V(22+154*float64(s.cards%5), 276-172*float64(s.cards/5)))
	addCaption(card, name, geom.V(effectCard.W/2, -16))
	s.AddChild(card)
	s.cards++
	return card.AsNode()
}

func (s *showcase) addFiltered(name string, filter *effect.Filter) *node.Node {
	card, coco := s.addCard(name), sprite.New(s.art)
	coco.SetContentSize(geom.Size{W: 100, H: 100})
	coco.SetPosition(effectCard.Center())
	node.AddEffect(coco, filter)
	card.AddChild(coco)
	return card
}

func (s *showcase) addPulsing(name string, filter *effect.Filter, least float64) {
	pulse := action.Sequence(action.Delay(1), filter.To(1, effect.Amount, least), filter.To(1, effect.Amount, 1))
	s.addFiltered(name, filter).RunAction(action.RepeatForever(pulse))
}

func (s *showcase) newWave(shader *effect.Shader) *effect.Filter {
	wave := effect.NewFilter(shader)
	wave.SetMargin(6)
	s.ScheduleUpdate(0, func(dt float64) { wave.Set("Phase", wave.Value("Phase")+6*dt) })
	return wave
}

func spin(n node.Noder, seconds, degrees float64) {
	n.AsNode().RunAction(action.RepeatForever(action.RotateBy(seconds, degrees)))
}

func starPoints(center geom.Vec, radius float64) (points []geom.Vec) {
	for i := range 10 {
		points = append(points, center.Add(geom.V(0, radius/float64(1+i%2)).Rotate(36*float64(i))))
	}
	return points
}

func stripes() *shape.Drawing {
	d := shape.NewDrawing()
	for i := range 20 {
		d.Rect(geom.R(float64(i)*14-70, -40, 15, 220), shape.Style{Fill: effectColors[i%5]})
	}
	d.RunAction(action.RepeatForever(action.Sequence(action.MoveBy(2, geom.V(-70, 0)), action.Place(geom.Vec{}))))
	return d
}

func (s *showcase) addShapes(card *node.Node) {
	d, c := shape.NewDrawing(), effectColors
	d.Polygon(starPoints(geom.V(40, 88), 26), shape.Style{Fill: c[1], Stroke: color.White, Width: 2})
	d.Circle(geom.V(102, 90), 20, shape.Style{Stroke: slate, Width: 8})
	d.Arc(geom.V(102, 90), 20, -90, 250, shape.Style{Stroke: c[2], Width: 8, Round: true})
	d.Arc(geom.V(36, 34), 20, 30, 300, shape.Style{Fill: c[0]})
	d.Bezier(geom.V(66, 30), geom.V(90, 90), geom.V(100, -10), geom.V(126, 50), shape.Style{Stroke: c[3], Width: 5, Round: true})
	d.Polyline([]geom.Vec{{X: 66, Y: 12}, {X: 80, Y: 22}, {X: 94, Y: 12}, {X: 108, Y: 22}, {X: 126, Y: 12}}, shape.Style{Stroke: c[4], Width: 2})
	card.AddChild(d)
}

func (s *showcase) addTrails(card *node.Node) {
	for i, fill := range effectColors[1:4] {
		arm, comet := node.New(), shape.NewCircle(5, shape.Style{Fill: color.White})
		arm.SetPosition(effectCard.Center())
		arm.SetRotation(120 * float64(i))
		spin(arm, 1+0.3*float64(i), 360)
		comet.SetPosition(geom.V(20+15*float64(i), 0))
		arm.AddChild(comet)
		trail := shape.NewTrail(comet, shape.TrailStyle{Seconds: 0.9, Width: 11, Taper: true})
		trail.SetColor(fill)
		card.AddChild(trail)
		card.AddChild(arm)
	}
}

func (s *showcase) addClips(card *node.Node) {
	outer, inner := shape.NewRect(geom.Size{W: 112, H: 100}, night), node.New()
	outer.SetPosition(geom.V(14, 14))
	inner.SetContentSize(geom.Size{W: 136, H: 56})
	inner.SetAnchor(geom.V(0.5, 0.5))
	inner.SetPosition(geom.V(56, 50))
	spin(inner, 10, 360)
	node.SetClip(outer, true)
	node.SetClip(inner, true)
	inner.AddChild(stripes())
	outer.AddChild(inner)
	card.AddChild(outer)
}

func (s *showcase) addMask(card *node.Node) {
	star := shape.NewDrawing()
	star.Polygon(starPoints(geom.Vec{}, 50), shape.Style{Fill: color.White, Stroke: color.White, Width: 10, Round: true})
	star.SetPosition(effectCard.Center())
	star.RunAction(action.RepeatForever(action.Ease(action.RotateBy(2, 144), ease.InOutCubic)))
	mask := effect.NewMask(star)
	mask.AddChild(stripes())
	card.AddChild(mask)
}

func (s *showcase) addPainting(card *node.Node) {
	painting := effect.NewPainting(effectCard.Inset(8).Size(), 2)
	painting.SetPosition(geom.V(8, 8))
	card.AddChild(painting)

	brush, strokes := shape.NewCircle(4, shape.Style{Fill: color.White}), 0
	var last geom.Vec
	paintTo := func(to geom.Vec) {
		steps := min(int(last.Dist(to)), 500) + 1
		for i := range steps {
			painting.Stamp(brush, effect.Stamp{Position: to.Lerp(last, float64(i)/float64(steps)), Color: effectColors[strokes%5]})
		}
		last = to
	}
	last = geom.V(62, 56)
	for turn := range 90 {
		paintTo(geom.V(62, 56).Add(geom.V(0.5*float64(turn), 0).Rotate(11 * float64(turn))))
	}
	painting.OnPointer(func(e *node.PointerEvent) {
		if e.Phase == input.Down {
			last, strokes = e.Local, strokes+1
		}
		paintTo(e.Local)
	})
}
