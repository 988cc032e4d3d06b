package resolvspace

import (
	"math"

	"github.com/solarlune/resolv"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/internal/within"
	"github.com/gocos/gocos/cocos/node"
)

// tie joins a shape to a node. Only the node holds on to it while that is inactive.
type tie struct {
	space  *Space
	node   *node.Node
	shape  resolv.IShape
	watch  event.Handle
	joined bool // the shape is in the space
	index  int
	found  bool // by the latest look through the space
	// base is the shape's form for a node that is neither turned nor scaled.
	base form
	// As they were when the two were last brought together.
	position resolv.Vector
	rotation float64
	placed   geom.Affine // from the middle of the node to the resolv space
}

// form is a polygon's rotation and scale, or has a circle's radius for its scale.
type form struct {
	rotation float64
	scale    resolv.Vector
}

// Tie puts a shape in the space with its position at the middle of a node's content, whatever the
// node's anchor and parents. From then on either one moves or turns the other, and scaling the node
// scales the shape. The shape is out of the space while the node is parked or removed.
//
// Cancelling the handle takes the shape out for good, and so does resolv's own Remove.
func (s *Space) Tie(n node.Noder, shape resolv.IShape) event.Handle {
	t := s.newTie("resolvspace: Tie", n, shape)
	t.start()
	return event.NewHandle(t)
}

// TieAtShape is [Space.Tie] for a shape that is already in its place. The node goes to it, so
// it must have its parent by then.
func (s *Space) TieAtShape(n node.Noder, shape resolv.IShape) event.Handle {
	t := s.newTie("resolvspace: TieAtShape", n, shape)
	placed := t.placement()
	t.shift(geom.Vec(shape.Position()).Sub(geom.V(placed.TX, placed.TY)))
	t.start()
	return event.NewHandle(t)
}

func (s *Space) newTie(call string, n node.Noder, shape resolv.IShape) *tie {
	must.Have(call, n != nil && n.AsNode() != nil && shape != nil, "node or shape")
	if n.AsNode() == s.owner || n.AsNode().IsAncestorOf(s.owner) {
		panic(call + ": the shape would move its own space; tie it to a node under the owner")
	}
	if s.nodes[shape] != nil {
		panic(call + ": the shape is already tied; cancel that tie, or pass shape.Clone()")
	}
	t := &tie{space: s, node: n.AsNode(), shape: shape}
	switch shape := shape.(type) {
	case *resolv.ConvexPolygon:
		if len(shape.Points) == 0 {
			panic(call + ": the polygon has no points; add them first")
		}
		t.base = form{shape.Rotation(), shape.Scale()}
	case *resolv.Circle:
		t.base.scale.X = shape.Radius()
	}
	return t
}

func (t *tie) start() {
	if t.shape.Space() == t.space.space {
		t.space.space.Remove(t.shape) // or it would be there twice
	}
	t.watch = t.node.OnActiveChange(t.follow)
	// It can be tested while a level is being built.
	t.join()
}

func (t *tie) follow(active bool) {
	switch {
	case active && !t.joined:
		// A pooled shape may have been put in its place meanwhile. If the node has been too, that stands.
		if t.placement() == t.placed {
			t.moveNode()
		}
		t.join()
	case !active && t.space.owner.Active():
		t.suspend()
	}
	// Otherwise the whole scene has stopped, as under a pause menu, and keeps its shapes.
}

func (t *tie) join() {
	s := t.space
	t.joined, t.index = true, len(s.ties)
	s.ties, s.nodes[t.shape] = append(s.ties, t), t
	s.space.Add(t.shape)
	t.place(t.placement())
}

func (t *tie) leave() {
	if !t.joined {
		return
	}
	s := t.space
	t.joined, s.ties[t.index] = false, nil
	delete(s.nodes, t.shape)
	// resolv would take the shape out of the cells of any space that the game has since put it in.
	if t.shape.Space() == s.space {
		s.space.Remove(t.shape)
	}
}

// suspend takes the shape out while its node is inactive. A shape remembers its last space, and
// goes back into that one's cells when it is moved, so it is passed through a space that has none.
func (t *tie) suspend() {
	t.leave()
	if s := t.space; t.shape.Space() == s.space {
		s.empty.Add(t.shape)
		s.empty.Remove(t.shape)
	}
}

// Cancel makes it an [event.Handle].
func (t *tie) Cancel() {
	t.watch.Cancel()
	t.leave()
}

func (t *tie) placement() geom.Affine {
	middle := geom.Translation(t.node.ContentSize().Rect().Center())
	return middle.Then(within.Space(t.node, t.space.owner)).Then(t.space.toResolv)
}

// moveNode gives the node whatever has been done to the shape.
func (t *tie) moveNode() {
	if !t.node.Active() && t.space.owner.Active() {
		t.suspend() // it was tied while it was out of the scene, and has stayed out
		return
	}
	by := geom.Vec(t.shape.Position().Sub(t.position))
	if polygon, ok := t.shape.(*resolv.ConvexPolygon); ok && polygon.Rotation() != t.rotation {
		by = by.Sub(t.turn(polygon.Rotation() - t.rotation))
		t.rotation = polygon.Rotation()
	}
	if by != (geom.Vec{}) && by.IsFinite() {
		t.shift(by)
		t.position = t.shape.Position()
	}
}

// turn turns the node as resolv would by some radians, and returns how far that moved its middle.
func (t *tie) turn(radians float64) geom.Vec {
	degrees, before := radians*180/math.Pi, t.placement()
	if parent := within.Space(t.node.Parent(), t.space.owner).Then(t.space.toResolv); parent.A*parent.D < parent.B*parent.C {
		degrees = -degrees
	}
	t.node.SetRotation(t.node.Rotation() + degrees)
	after := t.placement()
	return geom.V(after.TX-before.TX, after.TY-before.TY)
}

// shift moves the node by an offset in the resolv space.
func (t *tie) shift(by geom.Vec) {
	owner := t.space.owner
	by.Y *= t.space.toOwner.D
	within.SetPosition(t.node, owner, within.Position(t.node, owner).Add(by))
}

// moveShape gives the shape whatever has been done to the node.
func (t *tie) moveShape() {
	if placed := t.placement(); placed != t.placed {
		t.place(placed)
	}
}

func (t *tie) place(m geom.Affine) {
	// Reshaping allocates, so a plain move leaves it out.
	if was := t.placed; m.A != was.A || m.B != was.B || m.C != was.C || m.D != was.D {
		t.reshape(m)
	}
	t.placed = m
	// The game's own position stands if only rounding differs, so that its code runs as it would alone.
	if to := geom.V(m.TX, m.TY); to.IsFinite() && !(to.Dist(geom.Vec(t.shape.Position())) < 1e-9) {
		t.shape.SetPosition(to.X, to.Y)
	} else {
		t.shape.Move(0, 0) // which files it under the cells of its new form
	}
	t.position = t.shape.Position()
}

// reshape turns and scales the shape as the node is.
func (t *tie) reshape(m geom.Affine) {
	// The shape's own points are already the way up that the space is.
	flip := t.space.toOwner.D
	x, y := geom.V(m.A, m.B), geom.V(m.C, m.D).Mul(flip)
	width, height := x.Len(), x.Unit().Cross(y)
	switch shape := t.shape.(type) {
	case *resolv.Circle:
		shape.SetRadius(t.base.scale.X * max(width, math.Abs(height)))
	case *resolv.ConvexPolygon:
		scale := resolv.NewVector(t.base.scale.X*width, t.base.scale.Y*height)
		if (scale.X*scale.Y < 0) != (shape.Scale().X*shape.Scale().Y < 0) {
			shape.ReverseVertexOrder() // or mirroring would turn its normals inwards
		}
		shape.SetScaleVec(scale)
		shape.SetRotation(math.Copysign(1, height)*t.base.rotation - math.Atan2(x.Y, x.X))
		t.rotation = shape.Rotation()
	}
}
