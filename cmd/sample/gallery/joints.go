package gallery

import (
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/input"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics/rigid"
	"github.com/gocos/gocos/cocos/shape"
)

// workshop shows each kind of joint on a card of its own.
type workshop struct {
	*node.Scene
	world *rigid.World
	// fittings holds what never moves, and cords what is drawn afresh each tick.
	fittings, cords *shape.Drawing
	ropes, springs  []*rigid.Joint
	drags           map[int]rigid.DragJoint // by pointer
	coil            []geom.Vec
}

func newJoints(*gallery) (node.Scener, error) {
	w := &workshop{Scene: newPage("Joints"), fittings: shape.NewDrawing(), cords: shape.NewDrawing(), drags: map[int]rigid.DragJoint{}}
	w.world = rigid.NewWorld(w, rigid.Options{Gravity: geom.V(0, -700), Damping: 0.15, Step: 1.0 / 240, Iterations: 20})
	w.AddChild(w.fittings)
	w.AddChild(w.cords)
	for i, card := range w.cards() {
		r := geom.R(14+194*float64(i%4), 298-122*float64(i/4), 190, 118).Inset(2)
		w.fittings.RoundedRect(r, 10, shape.Style{Fill: opaque(0x303a5e)})
		addCaption(w, card.name, r.At(0.5, 0).Add(geom.V(0, 12)))
		card.build(r.At(0.5, 0.6))
	}
	addCaption(w, "Drag anything. Pull hard on the last one.", geom.V(400, 28))
	addRow(w, geom.V(724, 28), outlinesButton(w.world.SetDebugDraw))
	w.OnPointer(w.drag)
	w.ScheduleUpdate(0, func(float64) { w.drawCords() })
	w.drawCords()
	return w, nil
}

func (w *workshop) drag(e *node.PointerEvent) {
	held, holding := w.drags[e.ID]
	switch {
	case e.Phase == input.Down:
		for hit := range w.world.QueryShape(collide.Circle(e.World, 8), collide.Query{}) {
			held = rigid.Drag(hit.Body, e.World)
			held.SetMaxForce(9000) // weak enough that no joint is torn open
			w.drags[e.ID] = held
			break
		}
	case !holding:
	case e.Phase == input.Move:
		held.MoveTo(e.World)
	default:
		held.Remove()
		delete(w.drags, e.ID)
	}
}

// Putting a colour in a style allocates, so this one is made once.
var cord = shape.Style{Stroke: mist, Width: 2, Round: true}

func (w *workshop) drawCords() {
	w.cords.Clear()
	for _, j := range w.ropes {
		if from, to := j.Anchors(); !j.Removed() {
			w.cords.Line(from, to, cord)
		}
	}
	for _, j := range w.springs {
		const turns = 12
		from, to := j.Anchors()
		side := to.Sub(from).Unit().Rotate(90).Mul(6)
		w.coil = append(w.coil[:0], from)
		for i := range turns {
			side = side.Neg()
			w.coil = append(w.coil, from.Lerp(to, (float64(i)+1.5)/(turns+2)).Add(side))
		}
		w.coil = append(w.coil, to)
		w.cords.Polyline(w.coil, cord)
	}
}

func (w *workshop) addPiece(name string, at geom.Vec, outline collide.Shape) (*shape.Drawing, *rigid.Body) {
	d := shape.NewDrawing()
	d.SetName(name)
	d.SetPosition(at)
	w.AddChild(d)
	outline.Friction, outline.Bounce = new(0.5), new(0.6)
	return d, w.world.AddDynamic(d, outline)
}

func (w *workshop) addBall(name string, at geom.Vec, rgb uint32) *rigid.Body {
	d, body := w.addPiece(name, at, collide.Circle(geom.Vec{}, 12))
	d.Circle(geom.Vec{}, 12, shape.Style{Fill: opaque(rgb), Stroke: night, Width: 2})
	d.Circle(geom.V(-4, 4), 2.5, shape.Style{Fill: opaque(0xffffff)})
	return body
}

// addBar adds a bar from one point to another, with a rivet at the first.
func (w *workshop) addBar(name string, from, to geom.Vec, rgb uint32) *rigid.Body {
	r := geom.R(-6, -6, from.Dist(to)+12, 12)
	d, body := w.addPiece(name, from, collide.Box(r))
	d.SetRotation(to.Sub(from).Angle())
	d.RoundedRect(r, 6, shape.Style{Fill: opaque(rgb), Stroke: night, Width: 2})
	d.Circle(geom.Vec{}, 2.5, shape.Style{Fill: night})
	return body
}

// addCog adds a toothed wheel on an axle.
func (w *workshop) addCog(name string, at geom.Vec, teeth int, rgb uint32) *rigid.Body {
	radius := 2 * float64(teeth)
	d, body := w.addPiece(name, at, collide.Circle(geom.Vec{}, radius))
	var rim []geom.Vec
	for i := range 4 * teeth {
		reach := radius + [...]float64{3, -3, -3, 3}[i%4]
		rim = append(rim, geom.V(reach, 0).Rotate((float64(i)+0.5)*90/float64(teeth)))
	}
	d.Polygon(rim, shape.Style{Fill: opaque(rgb), Stroke: night, Width: 1.5})
	d.Circle(geom.Vec{}, 3.5, shape.Style{Fill: night})
	d.Circle(geom.V(radius*0.55, 0), 2.5, shape.Style{Fill: opaque(0xffffff)})
	rigid.Pin(nil, body, at)
	return body
}

// addNail marks a point of the world that something hangs from.
func (w *workshop) addNail(at geom.Vec) geom.Vec {
	w.fittings.Circle(at, 4, shape.Style{Fill: mist})
	return at
}
