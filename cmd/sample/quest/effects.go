package quest

import (
	"image/color"
	"strconv"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/particle"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/ui/pixel"
)

var rise = action.Sequence(action.Show(), action.Ease(action.MoveBy(0.55, geom.V(0, 16)), ease.OutCubic), action.Hide())

// effects is what a blow looks like. All of it lies over the lit world, and is used again and again.
type effects struct {
	stage        *stage
	soot, sparks *particle.Emitter
	numbers      [40]*label.Label
	next         int // of the numbers
}

func about(mean, variance float64) particle.Range {
	return particle.Range{Mean: mean, Variance: variance}
}

func newEffects(s *stage) *effects {
	spray := func(speed float64, from, to color.Color) *particle.Emitter {
		return node.AddAt(s, particle.New(particle.Config{
			Frame: s.game.frame("spark"), Max: 600, Life: about(0.45, 0.2), Angle: about(0, 180), Speed: about(speed, speed/2), Drag: 5,
			StartSize: about(3, 1), EndSize: about(1, 0), StartColor: particle.ColorRange{Mean: from}, EndColor: particle.ColorRange{Mean: to},
		}), geom.Vec{})
	}
	e := &effects{stage: s, soot: spray(60, render.Hex(0xf08ca8), violet), sparks: spray(260, gold, blood)}
	for i := range e.numbers {
		e.numbers[i] = node.AddAt(s, label.New("", label.Style{Font: pixel.Font(), Outline: label.Outline{Width: 1, Color: ink}}), geom.Vec{})
	}
	return e
}

func (e *effects) number(at geom.Vec, damage int, tint color.NRGBA) {
	n := e.numbers[e.next]
	e.next = (e.next + 1) % len(e.numbers)
	n.SetText(strconv.Itoa(damage))
	n.SetColor(tint)
	n.StopAllActions()
	n.SetPosition(at.Add(geom.V(0, 8)))
	n.RunAction(rise)
}

func (e *effects) puff(at geom.Vec) {
	e.soot.SetPosition(at.Add(geom.V(0, 5)))
	e.soot.Burst(7)
}

// blast is a ring, sparks and a flash of light.
func (e *effects) blast(at geom.Vec, tint color.NRGBA, radius float64) {
	ring := node.AddAt(e.stage, shape.NewDrawing(), at)
	ring.Circle(geom.Vec{}, radius, shape.Style{Stroke: tint, Width: 4})
	ring.SetScale(0.2)
	ring.RunAction(action.Sequence(action.Spawn(action.Ease(action.ScaleTo(0.4, 1), ease.OutCubic), action.FadeOut(0.4)), action.RemoveSelf()))
	glare := shine(e.stage.lit, tint, 2*radius, 1.6)
	glare.SetPosition(at)
	glare.RunAction(action.Sequence(action.FadeOut(0.6), action.RemoveSelf()))
	e.sparks.SetPosition(at)
	e.sparks.Burst(int(radius))
	e.shake(4)
}

func (e *effects) shake(distance float64) {
	if e.stage.game.settings.Shake {
		e.stage.Camera().Shake(node.Shake{Seconds: 0.25, Distance: distance})
	}
}

func (g *game) newFireflies(over geom.Rect) node.Noder {
	flies := particle.New(particle.Config{
		Frame: g.frame("spark"), Max: 120, Rate: 24, Prewarm: 4, Life: about(4, 1), Area: over.Size().Vec().Mul(0.5), Angle: about(-90, 120), Speed: about(6, 3),
		StartSize: about(2, 0), EndSize: about(1, 0), StartColor: particle.ColorRange{Mean: render.Hex(0xe8ff9c)}, EndColor: particle.ColorRange{Mean: color.NRGBA{R: 0xff, G: 0xcf, B: 0x5c}},
	})
	flies.SetPosition(over.Center())
	return flies
}
