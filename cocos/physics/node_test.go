package physics_test

import (
	"runtime"
	"testing"
	"weak"

	"github.com/gocos/gocos/cocos/action"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
)

func TestStaticBodyMovesWithItsLayer(t *testing.T) { both(t, movedLayer, movedLayer) }

func movedLayer[B body[B]](r *rig[B]) {
	r.SetGravity(down)
	layer := r.at(0, 0)
	ledge := childAt(layer, 10, 0)
	r.AddStatic(ledge, box(40, 10))
	r.game.Tick()
	layer.SetPosition(v(100, 0))
	missing, landing := r.AddDynamic(r.at(10, 50), box(10, 10)), r.AddDynamic(r.at(110, 50), box(10, 10))
	r.run(1)
	r.nearVec("local position", ledge.Position(), v(10, 0), 0)
	r.nearVec("the crate where it is drawn", landing.Position(), v(110, 10), 0.2)
	if missing.Position().Y > -100 {
		r.Errorf("a crate rests at %v, where the ledge used to be", missing.Position())
	}
}

func TestShapesLieWhereTheirNodesAreDrawn(t *testing.T) { both(t, transforms, transforms) }

func transforms[B body[B]](r *rig[B]) {
	parent := r.at(30, -20)
	n := childAt(parent, 11, 13)
	n.SetContentSize(geom.Size{W: 40, H: 20})
	b := r.AddDynamic(n, collide.Box(n.ContentSize().Rect()))
	b.SetVelocity(v(60, 0))
	for i, change := range []func(){
		func() {},
		func() { n.SetAnchor(v(0.25, 1)) },
		func() { n.SetRotation(30) },
		func() { parent.SetRotation(-110) },
		func() { parent.SetScale(2) },
		func() { n.SetScaleXY(v(-1, 0.5)) },
		func() { parent.SetScaleXY(v(-2, 3)) },
		func() { n.SetIgnoreAnchorForPosition(true) },
		func() { n.SetSkew(v(20, 5)) },
		func() { n.SetScale(0); r.game.Tick(); n.SetScale(1) },
		func() { n.Reparent(childAt(parent, 5, 5)) },
		func() { r.scene.SetScale(3) },
	} {
		change()
		inScene := func(p geom.Vec) geom.Vec { return r.scene.ConvertToNodeSpace(n.ConvertToWorldSpace(p)) }
		from := inScene(v(0, 0))
		r.run(0.5)
		r.nearVec("the corner's move", inScene(v(0, 0)).Sub(from), v(30, 0), 1e-6)
		for _, corner := range []geom.Vec{v(0, 0), v(40, 0), v(40, 20), v(0, 20)} {
			if r.bodyAt(inScene(corner.Lerp(v(20, 10), 0.01))) != b || r.bodyAt(inScene(corner.Lerp(v(20, 10), -0.01))) == b {
				r.Errorf("after change %d the shape does not end at the corner %v", i, corner)
			}
		}
	}
}

func TestBodiesUnderBodiesMoveOnTheirOwn(t *testing.T) { both(t, nesting, nesting) }

func nesting[B body[B]](r *rig[B]) {
	parent := r.at(0, 0)
	child := childAt(parent, 0, 100)
	grandchild, shield := childAt(child, 0, 100), childAt(parent, 0, -100)
	r.AddDynamic(grandchild, ball(5)).SetVelocity(v(0, 60))
	r.AddDynamic(child, ball(5)).SetVelocity(v(-60, 0))
	r.AddDynamic(parent, ball(5)).SetVelocity(v(60, 0))
	held := r.AddKinematic(shield, sensor(ball(5)))
	r.run(1)
	r.nearVec("child", child.WorldPosition(), v(-60, 100), 1e-6)
	r.nearVec("grandchild", grandchild.WorldPosition(), v(0, 260), 1e-6)
	if r.bodyAt(v(64.9, -100)) != held {
		r.Error("a kinematic child did not go with its parent")
	}
}

func TestActionCarriesAndSetPositionTeleports(t *testing.T) { both(t, carrying, carrying) }

func carrying[B body[B]](r *rig[B]) {
	r.SetGravity(down)
	for i, add := range []func(node.Noder, ...collide.Shape) B{r.AddKinematic, r.AddStatic} {
		for j := range 2 {
			x := float64(2*i+j) * 2000
			group := r.at(x, 0)
			deck := childAt(group, 0, 0)
			add(deck, box(100, 10))
			rider := r.AddDynamic(r.at(x, 10), made(box(20, 10), 1, 0))
			r.run(0.2)
			moved := []*node.Node{deck, group}[j]
			want := moved.Position().Add(v(60, 40))
			moved.RunAction(action.MoveTo(2, want))
			r.run(4)
			r.nearVec("the platform", moved.Position(), want, 0)
			r.nearVec("the rider", rider.Position(), v(x+60, 50), 1.5) // a rigid one skids as the platform stops

			moved.RunAction(action.MoveBy(1, v(1, 0)))
			r.run(0.1)
			moved.SetPosition(want.Add(v(500, 0)))
			r.run(1)
			if at := rider.Position(); at.X > x+65 || at.Y > -100 {
				r.Errorf("the rider of a teleported platform is at %v, want it to have fallen", at)
			}
		}
	}
}

func TestActionSweepsASensor(t *testing.T) { both(t, sweptByAction, sweptByAction) }

func sweptByAction[B body[B]](r *rig[B]) {
	r.AddStatic(r.at(333, 0), box(1, 10))
	for _, add := range []func(node.Noder, ...collide.Shape) B{r.AddKinematic, r.AddDynamic} {
		n := r.at(0, 0)
		b := add(n, sensor(ball(1)))
		seen := count(b)
		r.game.Tick()
		n.RunAction(action.Sequence(action.MoveBy(0.1, v(2000, 0)), action.Delay(0.1), action.Call(func() { b.Teleport(v(0, 0)) })))
		r.run(0.3)
		r.wantContacts(seen, 1, 1)
		r.nearVec("position", b.Position(), v(0, 0), 0)
		b.Remove()
	}
}

func TestPlatformPushesWhatIsInItsWay(t *testing.T) { both(t, pushing, pushing) }

func pushing[B body[B]](r *rig[B]) {
	r.AddKinematic(r.at(0, 0), box(20, 100)).SetVelocity(v(100, 0))
	first, second := r.AddDynamic(r.at(50, 0), box(20, 20)), r.AddDynamic(r.at(80, 0), box(20, 20))
	r.run(2)
	r.near("the first crate", first.Position().X, 220, 100*step+0.1)
	r.near("the second", second.Position().X, 240, 100*step+0.1)
}

func TestBodyWaitsWhileItsNodeIsInactive(t *testing.T) { both(t, waiting, waiting) }

func waiting[B body[B]](r *rig[B]) {
	n := node.New()
	b := r.AddDynamic(n, ball(5))
	b.SetVelocity(v(60, 0))
	for _, c := range []struct {
		change func()
		active bool
		x      float64
	}{
		{func() {}, false, 0},
		{func() { r.scene.AddChild(n) }, true, 60},
		{func() { n.SetParked(true) }, false, 60},
		{func() { n.SetParked(false); n.SetPosition(v(500, 0)) }, true, 560},
		{n.RemoveFromParent, false, 560},
		{func() { r.scene.AddChild(n) }, true, 620},
		{func() { b.SetKind(collide.Static) }, true, 620},
		{func() { b.SetKind(collide.Kinematic) }, true, 680},
		{func() { b.SetKind(collide.Dynamic) }, true, 740},
		{func() { b.Remove(); n.Detach(); r.scene.AddChild(n) }, false, 740},
	} {
		c.change()
		r.run(1)
		r.near("position", n.Position().X, c.x, 1e-6)
		if (r.bodyAt(v(c.x, 0)) == b) != c.active {
			r.Errorf("at %v, being in the world is not %v", c.x, c.active)
		}
	}
}

func TestDroppedNodeIsCollected(t *testing.T) { both(t, collecting, collecting) }

func collecting[B body[B]](r *rig[B]) {
	r.SetGravity(down)
	r.floor()
	count(r)
	var dropped []weak.Pointer[node.Node]
	for i, add := range []func(node.Noder, ...collide.Shape) B{r.AddStatic, r.AddKinematic, r.AddDynamic} {
		n := r.at(float64(i)*100, 5)
		add(n, box(10, 10), sensor(ball(9))).SetGravityScale(2)
		r.AddDynamic(r.at(float64(i)*100, 15), box(10, 10))
		r.run(0.2)
		r.bodyAt(n.Position())
		n.RemoveFromParent()
		dropped = append(dropped, weak.Make(n))
	}
	r.game.Tick()
	runtime.GC()
	for i, n := range dropped {
		if n.Value() != nil {
			r.Errorf("the node of kind %d is still reachable", i)
		}
	}
	runtime.KeepAlive(r)
}

func TestDebugDrawingShowsShapes(t *testing.T) { both(t, debugging, debugging) }

func debugging[B body[B]](r *rig[B]) {
	r.AddStatic(r.scene, collide.Box(geom.R(10, 10, 100, 10)))
	r.AddStatic(r.at(-1000, 0), box(10, 10))
	d := r.game.Director()
	for _, c := range []struct {
		on       bool
		vertices int
	}{{true, 16}, {true, 16}, {false, 0}} {
		r.SetDebugDraw(c.on)
		r.game.Tick()
		d.Draw(nil)
		if d.Stats().Vertices != c.vertices {
			r.Errorf("%d vertices, want %d", d.Stats().Vertices, c.vertices)
		}
	}
}
