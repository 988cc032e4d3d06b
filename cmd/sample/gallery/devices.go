package gallery

import (
	"fmt"
	"image/color"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/ease"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/scheduler"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

// addSphere is how the panel asks the engine for a sphere, without knowing it.
var addSphere = message.NewTopic[sphereOrder](message.Engine, 0x1000)

type sphereOrder struct{ color color.NRGBA }

var sphereColors = [...]color.NRGBA{gold, {0xff, 0x7b, 0x72, 0xff}, {0x6e, 0xe7, 0xb7, 0xff}, {0x7c, 0xc4, 0xff, 0xff}, {0xd2, 0xa8, 0xff, 0xff}}

const shelfPlaces = 9

// devices shows a 1000 Hz tracker, and listeners of two priorities that share its button.
type devices struct {
	*node.Scene
	sphereArt *texture.Texture
	fine      *plot
	shelf     *node.Node
	report    *label.Label

	spheres, presses int
}

func newDevices(g *gallery) (node.Scener, error) {
	sphereArt, err := g.Textures().Load("devices/sphere.png")
	if err != nil {
		return nil, err
	}
	tracker, err := openTracker(g.Bus(), g.options.VRPN)
	if err != nil {
		return nil, err
	}
	s := &devices{Scene: newPage("Devices"), sphereArt: sphereArt}
	s.OnCleanup(tracker.close)
	s.addStatus(tracker)
	s.addPlots()
	s.addEngine()
	panel := s.addPanel()
	addRow(s, geom.V(400, 30),
		namedButton("Press the device's button", func() { s.logIf(tracker.click()) }),
		namedButton("Open or close the panel", func() { panel.SetParked(!panel.Parked()) }))
	return s, nil
}

func (s *devices) logIf(err error) {
	if err != nil {
		s.Services().Logger.Error("a message was not sent", "error", err)
	}
}

// addStatus asks the tracker how it is, since it may connect before the scene can listen.
func (s *devices) addStatus(t *tracker) {
	status := addCaption(s, t.about, geom.V(400, 418))
	status.SetName("status")
	s.Schedule(scheduler.Timing{Interval: 0.25}, func(float64) { status.SetText(t.status()) })
}

func (s *devices) addPlots() {
	s.fine = newPlot("Every sample", gold, message.FrameOptions{})
	coarse := newPlot("The latest of each frame", sphereColors[3], message.FrameOptions{Latest: true})
	for i, p := range []*plot{s.fine, coarse} {
		p.SetAnchor(geom.Vec{})
		p.SetPosition(geom.V(20+388*float64(i), 168))
		p.Schedule(scheduler.Timing{Interval: 0.5}, func(float64) { p.showRate() })
		s.AddChild(p)
	}
}

// addPanel adds the UI listener. A parked node's listener is dormant, so closing the
// panel is all it takes to let the button through.
func (s *devices) addPanel() *shape.Rounded {
	panel := shape.NewRoundedRect(geom.Size{W: 250, H: 72}, 10, shape.Style{Fill: slate, Stroke: gold, Width: 1.5})
	panel.SetName("panel")
	panel.SetAnchor(geom.Vec{})
	panel.SetPosition(geom.V(530, 62))
	addCaption(panel, "UI listener, at High priority", geom.V(125, 50)).SetColor(gold)
	addCaption(panel, "The button adds a sphere", geom.V(125, 24))
	s.AddChild(panel)

	orders := 0
	panel.Listen(device.Buttons.InFrame(message.FrameOptions{Priority: message.High}, func(m message.Message[device.Button]) {
		m.Consume()
		if m.Payload.Pressed {
			s.logIf(addSphere.Post(s.Services().Bus, sphereOrder{sphereColors[orders%len(sphereColors)]}))
			orders++
		}
	}))
	return panel
}

// addEngine adds the engine listener, which hears orders and any button that gets to it.
func (s *devices) addEngine() {
	s.shelf = node.New()
	s.shelf.SetName("shelf")
	s.AddChild(s.shelf)
	s.report = addCaption(s, "The engine listener has heard nothing yet", geom.V(268, 70))
	s.report.SetName("report")

	heard := message.Types(addSphere.Type(), device.Buttons.Type())
	s.Listen(message.InFrame(heard, message.FrameOptions{}, func(m message.Any) {
		if order, ok := addSphere.Payload(m); ok {
			s.addSphere(order)
		} else if button, _ := device.Buttons.Payload(m); button.Pressed {
			s.markPress()
		}
	}))
}

func (s *devices) addSphere(order sphereOrder) {
	place := s.spheres % shelfPlaces
	if old := s.shelf.ChildByTag(place + 1); old != nil {
		old.AsNode().RemoveFromParent()
	}
	sphere := sprite.New(s.sphereArt)
	sphere.SetTag(place + 1)
	sphere.SetColor(order.color)
	sphere.SetScale(0.1)
	sphere.SetPosition(s.fine.head())
	sphere.RunAction(action.Spawn(
		action.Ease(action.MoveTo(0.6, geom.V(48+55*float64(place), 110)), ease.OutBounce), action.ScaleTo(0.3, 0.5)))
	s.shelf.AddChild(sphere)
	s.spheres++
	s.report.SetText(fmt.Sprintf("The engine listener heard \"add sphere\" (%d)", s.spheres))
}

// markPress sends a ripple out from the sensor.
func (s *devices) markPress() {
	ripple := shape.NewCircle(10, shape.Style{Stroke: color.White, Width: 1})
	ripple.SetAnchor(geom.V(0.5, 0.5))
	ripple.SetPosition(s.fine.head())
	ripple.RunAction(action.Sequence(action.Spawn(action.ScaleTo(0.5, 5), action.FadeOut(0.5)), action.Call(ripple.RemoveFromParent)))
	s.AddChild(ripple)
	s.presses++
	s.report.SetText(fmt.Sprintf("The engine listener heard the button itself (%d)", s.presses))
}
