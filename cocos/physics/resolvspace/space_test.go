package resolvspace_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/solarlune/resolv"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics/resolvspace"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

var v = geom.V

type rig struct {
	*cocostest.Game
	*resolvspace.Space
	scene *node.Scene
	world *resolv.Space
}

func start(t *testing.T, options resolvspace.Options) *rig {
	r := &rig{scene: node.NewScene(), world: resolv.NewSpace(640, 480, 16, 16)}
	r.Space = resolvspace.New(r.scene, r.world, options)
	r.Game = cocostest.New(t, cocos.App{DesignSize: geom.Size{W: 640, H: 480}, OnLaunch: func(d *cocos.Director) error {
		d.RunWithScene(r.scene)
		return nil
	}})
	return r
}

func TestAShapeCoversItsNodeWhicheverOfThemIsChanged(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 1))
		r := start(t, resolvspace.Options{YDown: seed%2 == 0})
		r.scene.SetPosition(v(33, -7))
		parent := node.AddAt(r.scene, node.New(), v(300, 200))
		parent.SetRotation(360 * random.Float64())
		parent.SetScaleXY(v(float64(1-2*random.IntN(2)), 1).Mul(0.5 + random.Float64()))
		n := node.AddAt(parent, node.New(), v(20, 10))
		n.SetContentSize(geom.Size{W: 40, H: 20})
		n.SetAnchor(v(random.Float64(), random.Float64()))
		box := resolv.NewRectangle(0, 0, 40, 20)
		r.Tie(n, box)
		for i, change := range []func(){
			func() {},
			func() { n.SetRotation(70) },
			func() { n.SetScaleXY(v(-2, 0.5)) },
			func() { parent.SetPosition(v(250, 260)) },
			func() { box.Move(13, -21) },
			func() { box.Rotate(0.4) },
		} {
			change()
			want := box.Transformed()
			r.Tick()
			for j, corner := range box.Transformed() {
				local := n.ConvertToNodeSpace(r.scene.ConvertToWorldSpace(r.ToOwner(corner)))
				if math.Abs(math.Abs(local.X-20)-20) > 1e-6 || math.Abs(math.Abs(local.Y-10)-10) > 1e-6 || (i >= 4 && corner.Distance(want[j]) > 1e-6) {
					t.Fatalf("seed %d, change %d: the corner %v is at %v of the node, and was at %v", seed, i, corner, local, want[j])
				}
			}
			if side := box.Lines()[0]; side.Normal().Dot(side.Start.Sub(box.Position())) < 0 {
				t.Fatalf("seed %d, change %d: the normals point inwards", seed, i)
			}
		}
	}
}

// bounce is a game for resolv alone, y down. It returns its update and its ball.
func bounce(world *resolv.Space) (func(), resolv.IShape) {
	ball, velocity := resolv.NewCircle(100, 50, 8), resolv.NewVector(1.3, 0)
	world.Add(ball, resolv.NewRectangleFromTopLeft(0, 400, 640, 32), resolv.NewRectangleFromTopLeft(300, 0, 32, 400))
	return func() {
		velocity.Y += 0.1
		ball.MoveVec(velocity)
		ball.IntersectionTest(resolv.IntersectionTestSettings{
			TestAgainst: ball.SelectTouchingCells(1).FilterShapes(),
			OnIntersect: func(set resolv.IntersectionSet) bool {
				ball.MoveVec(set.MTV)
				velocity = velocity.Reflect(set.Intersections[0].Normal).Scale(0.8)
				return true
			},
		})
	}, ball
}

func TestResolvCodeRunsBitForBitAsItDoesAloneInParallelGames(t *testing.T) {
	update, alone := bounce(resolv.NewSpace(640, 480, 16, 16))
	for range 300 {
		update()
	}
	for i := range 4 {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			r := start(t, resolvspace.Options{YDown: true})
			n := node.AddAt(r.scene, node.New(), v(7.7, 3.1))
			var ball resolv.IShape
			var update func()
			resolvspace.Do(func() { update, ball = bounce(r.world) })
			r.TieAtShape(n, ball)
			r.OnUpdate(func(float64) { resolvspace.Do(update) })
			r.Advance(5)
			if at := ball.Position(); at != alone.Position() || n.Position().Dist(v(at.X, 480-at.Y)) > 1e-6 || len(r.world.Shapes()) != 3 {
				t.Errorf("the ball is at %v and its node at %v, want %v", at, n.Position(), alone.Position())
			}
		})
	}
}

func TestAShapeIsInTheSpaceWhileItsNodeIsActive(t *testing.T) {
	r := start(t, resolvspace.Options{})
	n, coin := node.AddAt(r.scene, node.New(), v(50, 50)), resolv.NewCircle(0, 0, 5)
	want := func(after string, present bool) {
		t.Helper()
		n.SetPosition(n.Position().Add(v(20, 0)))
		r.Tick()
		found := r.world.FilterCells(resolv.Bounds{Max: resolv.NewVector(640, 480)}).FilterShapes().Count() == 1
		if found != present || (len(r.world.Shapes()) == 1) != present || (r.Node(coin) != nil) != present {
			t.Errorf("after %s: found %v among %d shapes, want %v", after, found, len(r.world.Shapes()), present)
		}
	}
	tie := r.Tie(n, coin)
	want("tying", true)
	testenv.Panics(t, func() { r.Tie(n, coin) }, "already tied")
	testenv.NoAllocs(t, "a tick", func() {
		coin.Move(0, 0.001)
		r.Tick()
	})
	n.SetParked(true)
	want("parking", false)
	n.SetParked(false)
	want("waking", true)
	r.Director().PushScene(node.NewScene())
	want("covering the scene", true)
	r.Director().PopScene()
	r.Tick()
	n.RemoveFromParent()
	want("removing", false)
	r.scene.AddChild(n)
	want("adding", true)
	tie.Cancel()
	want("cancelling", false)
	r.Tie(n, coin)
	r.world.Remove(coin)
	want("resolv's Remove", false)
	r.Tie(n, coin)
	r.Director().ReplaceScene(node.NewScene())
	want("the end of the scene", false)
}

func TestANodeKeepsUpWithAShapeThatAPlainUpdateMoves(t *testing.T) {
	r := start(t, resolvspace.Options{})
	n, ball := node.AddAt(r.scene, node.New(), v(50, 50)), resolv.NewCircle(0, 0, 5)
	r.Tie(n, ball)
	n.ScheduleUpdate(3, func(float64) { ball.Move(1, 0) })
	r.Advance(0.5)
	if n.Position() != v(80, 50) {
		t.Errorf("the node is at %v, and the shape at %v", n.Position(), ball.Position())
	}
}

func TestTilesFillTheSpaceAndMayChangeInAnUpdate(t *testing.T) {
	r := start(t, resolvspace.Options{YDown: true})
	data, err := tilemap.Build(tilemap.Spec{
		Columns: 40, Rows: 30, CellSize: image.Pt(16, 16),
		Tilesets: []tilemap.TilesetSpec{{Texture: texture.FromImage(image.NewRGBA(image.Rect(0, 0, 16, 16)))}},
		Layers:   []tilemap.LayerSpec{{Name: "walls", Tiles: slices.Concat(make([]tilemap.Tile, 80), []tilemap.Tile{1, 1, 1}, make([]tilemap.Tile, 1117))}},
	})
	if err != nil {
		t.Fatal(err)
	}
	const wall resolv.Tags = 4
	layer := node.AddAt(r.scene, tilemap.New(data), geom.Vec{}).TileLayer("walls")
	tiles := r.AddTiles(layer, tilemap.Solid{WholeCells: true}, wall)
	walls := r.world.FilterShapes().ByTags(wall).Shapes()
	if len(walls) != 1 || walls[0].Bounds().Min != resolv.NewVector(0, 32) || walls[0].Bounds().Max != resolv.NewVector(48, 48) {
		t.Fatalf("the walls are %v", walls)
	}
	if set := resolv.NewCircle(24, 30, 4).Intersection(walls[0]); set.IsEmpty() || set.Intersections[0].Normal.Y != -1 {
		t.Errorf("a ball on the wall meets %v, want a normal that points up the screen", set)
	}
	r.OnUpdate(func(float64) { layer.SetTile(tilemap.Cell{X: 1, Y: 2}, 0) })
	r.Tick()
	if len(r.world.Shapes()) != 2 {
		t.Errorf("there are %d walls once the middle is dug out", len(r.world.Shapes()))
	}
	tiles.Cancel()
	if len(r.world.Shapes()) != 0 {
		t.Errorf("%d walls are left", len(r.world.Shapes()))
	}
}

// near returns how many shapes a search by cells finds, which is how resolv code looks for them.
func near(space *resolv.Space) int {
	return space.FilterCells(resolv.Bounds{Max: resolv.NewVector(640, 480)}).FilterShapes().Count()
}

func TestAPooledShapeMayBeMovedWhileItsNodeIsParked(t *testing.T) {
	r := start(t, resolvspace.Options{})
	n, shot := node.AddAt(r.scene, node.New(), v(50, 50)), resolv.NewCircle(0, 0, 2)
	r.Tie(n, shot)
	n.SetParked(true)
	shot.SetPosition(200, 104)
	r.Tick()
	if near(r.world) != 0 {
		t.Error("moving the shape of a parked node put it back in the space")
	}
	n.SetParked(false)
	r.Tick()
	if n.Position() != v(200, 104) || near(r.world) != 1 {
		t.Errorf("the node woke at %v, with %d shapes in the space", n.Position(), near(r.world))
	}

	n.SetParked(true)
	shot.SetPosition(300, 104)
	n.SetPosition(v(72, 72))
	n.SetParked(false)
	r.Tick()
	if n.Position() != v(72, 72) || shot.Position() != resolv.NewVector(72, 72) {
		t.Errorf("a node that was put at (72, 72) woke at %v, with its shape at %v", n.Position(), shot.Position())
	}
}

func TestAShapeMayGoToAnotherSpace(t *testing.T) {
	r := start(t, resolvspace.Options{})
	coin, other := resolv.NewCircle(0, 0, 2), resolv.NewSpace(640, 480, 16, 16)
	r.Tie(node.AddAt(r.scene, node.New(), v(56, 56)), coin)
	r.world.Remove(coin)
	other.Add(coin)
	r.Tick()
	if near(other) != 1 || coin.Space() != other {
		t.Error("the end of its tie took it out of the other space")
	}
}
