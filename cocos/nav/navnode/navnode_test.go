package navnode_test

import (
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/nav"
	"github.com/gocos/gocos/cocos/nav/navnode"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/physics/rigid"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestMain(m *testing.M) { cocostest.Main(m) }

var pt, v = image.Pt, geom.V

func launch(t *testing.T, app cocos.App) (*cocostest.Game, *node.Scene) {
	scene := node.NewScene()
	app.DesignSize = geom.Size{W: 800, H: 480}
	app.OnLaunch = func(d *cocos.Director) error {
		d.RunWithScene(scene)
		return nil
	}
	return cocostest.New(t, app), scene
}

func build(t *testing.T, orientation tilemap.Orientation, layer tilemap.LayerSpec) *tilemap.TileLayer {
	layer.Name = "walls"
	data, err := tilemap.Build(tilemap.Spec{
		Orientation: orientation, Columns: 12, Rows: 12, CellSize: pt(32, 32), HexSide: 16,
		Tilesets: []tilemap.TilesetSpec{{Texture: texture.FromImage(image.NewRGBA(image.Rect(0, 0, 64, 32)))}},
		Layers:   []tilemap.LayerSpec{layer},
	})
	if err != nil {
		t.Fatal(err)
	}
	return tilemap.New(data).TileLayer("walls")
}

// checkCells fails unless a grid's cells lie where a layer's do, and are blocked where it has tiles.
func checkCells(t *testing.T, layer *tilemap.TileLayer, grid *nav.Grid) {
	t.Helper()
	random, cells := rand.New(rand.NewPCG(1, 1)), grid.Bounds()
	for range 500 {
		cell := cells.Min.Add(pt(random.IntN(cells.Dx()), random.IntN(cells.Dy())))
		middle := layer.CellCenter(tilemap.Cell(cell))
		off := middle.Add(v(layer.CellSize().H/4, 0).Rotate(360 * random.Float64()))
		if grid.CellCenter(cell).Dist(middle) > 1e-6 || grid.CellAt(off) != cell || grid.Blocked(cell) != (layer.Tile(tilemap.Cell(cell)) != 0) {
			t.Fatalf("cell %v is at %v, blocked %v; want it at %v", cell, grid.CellCenter(cell), grid.Blocked(cell), middle)
		}
	}
}

func TestAGridFollowsALayerOfAnyOrientation(t *testing.T) {
	for _, orientation := range []tilemap.Orientation{tilemap.Orthogonal, tilemap.Isometric, tilemap.Staggered, tilemap.Hexagonal} {
		t.Run(orientation.String(), func(t *testing.T) {
			game, scene := launch(t, cocos.App{})
			layer := build(t, orientation, tilemap.LayerSpec{Tiles: make([]tilemap.Tile, 144), Offset: v(5, 9)})
			scene.AddChild(layer.Map())
			layer.Map().SetPosition(v(100, 30))
			grid := navnode.FromLayer(layer, navnode.Rules{})
			for y := range 12 {
				layer.SetTile(tilemap.Cell{X: 6, Y: y}, 1)
			}
			checkCells(t, layer, grid)

			hero := node.AddAt(layer, node.New(), grid.CellCenter(pt(10, 2)))
			enemy := node.AddAt(scene, node.New(), grid.CellCenter(pt(1, 2)).Add(v(100, 30)))
			crowd := navnode.NewCrowd(layer.Map(), grid)
			agent := crowd.Add(enemy, nav.AgentOptions{Speed: 200, Radius: 6})
			agent.Chase(crowd.Target(hero))
			game.Advance(4)
			if agent.Arrived() {
				t.Fatal("it went through the wall")
			}
			layer.SetTile(tilemap.Cell{X: 6, Y: 9}, 0)
			layer.SetTile(tilemap.Cell{X: 6, Y: 10}, 0)
			game.Advance(6)
			if enemy.WorldPosition().Dist(hero.WorldPosition()) > 1 {
				t.Errorf("it got to %v, want %v", enemy.WorldPosition(), hero.WorldPosition())
			}
			testenv.NoAllocs(t, "a tick", game.Tick)
		})
	}
}

func TestGridsLieOnTheCellsOfRealMaps(t *testing.T) {
	folder := filepath.Join(testenv.Corpus(t), "maps")
	names, _ := filepath.Glob(filepath.Join(folder, "[his]*", "*.tm[xj]"))
	game, _ := launch(t, cocos.App{Assets: os.DirFS(folder)})
	for _, name := range names {
		name, _ = filepath.Rel(folder, name)
		t.Run(name, func(t *testing.T) {
			level, err := tilemap.Load(game.Director().Assets(), filepath.ToSlash(name))
			if err != nil {
				t.Fatal(err)
			}
			for layer := range node.All[*tilemap.TileLayer](level) {
				checkCells(t, layer, navnode.FromLayer(layer, navnode.Rules{}))
			}
		})
	}
}

func TestAnIntGridGivesWallsOrCosts(t *testing.T) {
	layer := build(t, tilemap.Orthogonal, tilemap.LayerSpec{Values: make([]int, 144)})
	plain := navnode.FromLayer(layer, navnode.Rules{})
	muddy := navnode.FromLayer(layer, navnode.Rules{
		Blocked: func(c tilemap.Cell) bool { return layer.Value(c) == 1 },
		Cost:    func(c tilemap.Cell) float64 { return 1 + float64(layer.Value(c)) },
	})
	layer.SetValue(tilemap.Cell{X: 3, Y: 4}, 2)
	if cell := pt(3, 4); !plain.Blocked(cell) || muddy.Blocked(cell) || muddy.Cost(cell) != 3 {
		t.Errorf("blocked %v and %v, at a cost of %v", plain.Blocked(cell), muddy.Blocked(cell), muddy.Cost(cell))
	}
}

type body interface {
	navnode.Body
	Kind() collide.Kind
	SetKind(collide.Kind)
}

type world[B body] interface {
	navnode.World[B]
	AddStatic(node.Noder, ...collide.Shape) B
	AddDynamic(node.Noder, ...collide.Shape) B
}

func TestAGridFollowsTheStaticShapesOfEitherWorld(t *testing.T) {
	game, scene := launch(t, cocos.App{})
	followsScenery(t, game, physics.NewWorld(scene, physics.Options{}))
	followsScenery(t, game, rigid.NewWorld(scene, rigid.Options{}))
}

func followsScenery[B body](t *testing.T, game *cocostest.Game, w world[B]) {
	crate := node.AddAt(w.Owner(), node.New(), v(10, 10))
	crateBody := w.AddStatic(crate, collide.Box(geom.R(0, 0, 20, 10)))
	w.AddDynamic(node.AddAt(w.Owner(), node.New(), v(75, 75)), collide.Circle(geom.Vec{}, 3))
	grid := navnode.FromWorld(w, geom.R(0, 0, 100, 100), 10, collide.Query{})
	want := func(after string, cells ...image.Point) {
		t.Helper()
		game.Tick()
		var got []image.Point
		for i := range 100 {
			if grid.Blocked(pt(i%10, i/10)) {
				got = append(got, pt(i%10, i/10))
			}
		}
		if !slices.Equal(got, cells) {
			t.Errorf("%T after %s: %v are blocked, want %v", w, after, got, cells)
		}
	}
	want("building", pt(1, 1), pt(2, 1))
	crate.SetPosition(v(45, 30))
	want("a move", pt(4, 3), pt(5, 3), pt(6, 3))
	crate.SetParked(true)
	want("parking")
	crate.SetParked(false)
	want("waking", pt(4, 3), pt(5, 3), pt(6, 3))
	crateBody.SetKind(collide.Dynamic)
	want("a change of kind")
	w.AddStatic(w.Owner(), collide.Segment(v(20, 2), v(20, 18)))
	want("a line on an edge", pt(2, 0), pt(2, 1))
}

func TestBodiesChaseThroughADoorInEitherWorld(t *testing.T) {
	game, scene := launch(t, cocos.App{})
	chases(game, physics.NewWorld(scene, physics.Options{}))
	chases(game, rigid.NewWorld(scene, rigid.Options{}))
}

func chases[B body](game *cocostest.Game, w world[B]) {
	w.AddStatic(w.Owner(), collide.Box(geom.R(192, -100, 16, 292)), collide.Box(geom.R(192, 224, 16, 300)))
	crowd := navnode.NewCrowd(w.Owner(), navnode.FromWorld(w, geom.R(0, 0, 400, 400), 16, collide.Query{}))
	hero, left := node.AddAt(w.Owner(), node.New(), v(350, 40)), 100
	for i := range left {
		enemy := node.AddAt(w.Owner(), node.New(), v(20+14*float64(i%10), 20+14*float64(i/10)))
		agent := crowd.AddBody(w.AddDynamic(enemy, collide.Circle(geom.Vec{}, 6)), nav.AgentOptions{Speed: 90, Radius: 6, ArriveWithin: 12})
		agent.Chase(crowd.Target(hero))
		enemy.ScheduleUpdate(1, func(float64) {
			if agent.Arrived() {
				left--
				enemy.RemoveFromParent()
			}
		})
	}
	game.AdvanceUntil(30, func() bool { return left == 0 })
}

func TestAnAgentWaitsWhileItsNodeIsParked(t *testing.T) {
	game, scene := launch(t, cocos.App{})
	crowd := navnode.NewCrowd(scene, nav.New(nav.Squares(geom.R(0, 0, 400, 400), 16)))
	enemy := node.New()
	enemy.SetPosition(v(40, 40))
	agent := crowd.Add(enemy, nav.AgentOptions{Speed: 100})
	agent.GoTo(v(300, 40))
	game.Advance(1)
	scene.AddChild(enemy)
	game.Advance(1)
	enemy.SetParked(true)
	game.Advance(1)
	if x := enemy.Position().X; x < 130 || x > 141 {
		t.Errorf("after a second in the scene it is at %v", x)
	}
	enemy.SetParked(false)
	game.Advance(3)
	if enemy.Position().Dist(v(300, 40)) > 0.2 {
		t.Errorf("it got only to %v", enemy.Position())
	}
	agent.SetEnabled(false)
	enemy.SetParked(true)
	enemy.SetParked(false)
	if agent.Enabled() {
		t.Error("waking the node switched its agent back on")
	}
	agent.Remove()
	agent.SetEnabled(true)
	if agent.Enabled() {
		t.Error("a removed agent came back")
	}
}

func TestChasersWaitWhileTheirTargetIsOutOfTheScene(t *testing.T) {
	game, scene := launch(t, cocos.App{})
	level := node.AddAt(scene, node.New(), v(100, 50))
	crowd := navnode.NewCrowd(level, nav.New(nav.Squares(geom.R(0, 0, 400, 400), 16)))
	hero, enemy := node.AddAt(level, node.New(), v(300, 300)), node.AddAt(level, node.New(), v(40, 300))
	agent := crowd.Add(enemy, nav.AgentOptions{Speed: 100})
	agent.Chase(crowd.Target(hero))
	game.Advance(1)
	hero.RemoveFromParent()
	before := enemy.Position()
	game.Advance(2)
	if enemy.Position() != before || agent.Arrived() {
		t.Errorf("it went from %v to %v after a target that is gone", before, enemy.Position())
	}
	level.AddChild(hero)
	game.AdvanceUntil(3, agent.Arrived)
}
