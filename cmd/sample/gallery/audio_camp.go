package gallery

import (
	"errors"
	"image/color"
	"math/rand/v2"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/audio"
	"github.com/gocos/gocos/cocos/audio/spatial"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
)

var campSize = geom.Size{W: 300, H: 360}

// camp is where Coco, who is the listener, walks among things that make sound.
type camp struct {
	*shape.Rounded
	listener *spatial.Listener
	coco     *sprite.Sprite
	goal     geom.Vec
	steps    *audio.Variations
	stride   float64 // points walked since the last footstep
}

func addCamp(g *gallery, scene *node.Scene) error {
	art, err := g.Textures().Load("coco.png")
	load := func(name string) *audio.Sound {
		sound, loadErr := g.Audio().LoadSound("sounds/" + name + ".wav")
		err = errors.Join(err, loadErr)
		return sound
	}
	fire, buzz := load("campfire"), load("bee")
	steps := audio.NewVariations(rand.NewPCG(3, 4), audio.Spread{Pitch: 0.1, Volume: 0.3}, load("step1"), load("step2"), load("step3"))
	if err != nil {
		return err
	}

	c := &camp{
		Rounded:  shape.NewRoundedRect(campSize, 12, shape.Style{Fill: render.Hex(0x1f4038)}),
		listener: spatial.NewListener(g.Audio(), scene),
		goal:     geom.V(60, 50),
		steps:    steps,
	}
	c.SetAnchor(geom.Vec{})
	node.AddAt(scene, c, geom.V(20, 48))
	addCaption(scene, "Click to walk Coco, who is the listener", geom.V(170, 30))

	c.addLoop("campfire", node.AddAt(c, newCampfire(), geom.V(187, 115)), fire, 105)
	orbit := node.AddAt(c, node.New(), geom.V(125, 240))
	orbit.RunAction(action.RepeatForever(action.RotateBy(5, 360)))
	c.addLoop("bee", node.AddAt(orbit, newBee(), geom.V(0, 32)), buzz, 80)

	c.coco = node.AddAt(c, sprite.New(art), c.goal)
	c.coco.SetScale(44 / c.coco.ContentSize().H)
	c.listener.Follow(c.coco)
	c.OnPointer(func(e *node.PointerEvent) {
		if e.Phase == input.Down {
			c.goal = campSize.Rect().Inset(22).Clamp(e.Local)
		}
	})
	c.ScheduleUpdate(0, c.walk)
	return nil
}

// addLoop plays a loop at a node, and rings its earshot, brightly while it takes a voice.
func (c *camp) addLoop(name string, source node.Noder, sound *audio.Sound, radius float64) {
	voice := c.listener.At(source, radius).Near(20).PlayWith(sound, audio.PlayOptions{Loop: true, Bus: "world"})
	ring := shape.NewDrawing()
	ring.Circle(geom.Vec{}, radius, shape.Style{Fill: color.NRGBA{0xff, 0xd1, 0x66, 0x20}, Stroke: gold, Width: 2})
	ring.SetName(name)
	ring.SetLocalZ(-1)
	source.AsNode().AddChild(ring)
	show := func(float64) { ring.SetOpacity(onOrOff(voice.Heard(), 1, 0.25)) }
	show(0)
	ring.ScheduleUpdate(0, show)
}

func (c *camp) walk(dt float64) {
	const speed, strideLength = 110, 30
	way := c.goal.Sub(c.coco.Position())
	step := min(speed*dt, way.Len())
	c.coco.SetPosition(c.coco.Position().Add(way.Unit().Mul(step)))
	c.stride += step
	if c.stride >= strideLength {
		c.stride = 0
		c.listener.At(c.coco, 100).PlayWith(c.steps.Next(audio.PlayOptions{Bus: "world"}))
	}
}

func newCampfire() *shape.Drawing {
	d := shape.NewDrawing()
	log := shape.Style{Stroke: render.Hex(0x8a5a3b), Width: 7, Round: true}
	d.Line(geom.V(-16, -14), geom.V(16, -6), log)
	d.Line(geom.V(-16, -6), geom.V(16, -14), log)
	flame := func(size float64, fill color.Color) {
		d.Circle(geom.V(0, size-9), size, shape.Style{Fill: fill})
		d.Polygon([]geom.Vec{geom.V(-0.87*size, 1.5*size-9), geom.V(0.87*size, 1.5*size-9), geom.V(0, 3*size-9)}, shape.Style{Fill: fill})
	}
	flame(11, render.Hex(0xf2703a))
	flame(6, gold)
	return d
}

func newBee() *shape.Drawing {
	d := shape.NewDrawing()
	for _, side := range []float64{-8, 8} {
		d.Ellipse(geom.V(0, side), geom.V(4, 6), shape.Style{Fill: render.Hex(0xdfeaff)})
	}
	d.Ellipse(geom.Vec{}, geom.V(11, 7), shape.Style{Fill: gold})
	for _, x := range []float64{-4, 2} {
		d.Line(geom.V(x, -6.5), geom.V(x, 6.5), shape.Style{Stroke: night, Width: 3})
	}
	return d
}
