package ldtk_test

import (
	"fmt"
	"image/color"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/cocos/tilemap/ldtk"
	"github.com/gocos/gocos/internal/testkit/scenetest"
	"github.com/gocos/gocos/internal/testkit/tiledtest"
)

// The first level is in the project, and the second has a file of its own.
const (
	project = `{"jsonVersion": "1.5.3", "defs": {
	"layers": [{"uid": 1, "intGridValues": [{"value": 1, "identifier": "wall", "color": "#ff0000"}, {"value": 2, "identifier": "water", "color": "#0000ff"}]},
		{"uid": 2}, {"uid": 3, "parallaxFactorX": 0.5, "parallaxFactorY": 0.5, "parallaxScaling": false}],
	"entities": [{"uid": 5, "tags": ["actor"]}], "enums": [{"identifier": "Item", "values": [{"id": "Key"}, {"id": "Gem"}]}],
	"tilesets": [{"uid": 9, "identifier": "Set", "relPath": "set.png", "pxWid": 20, "pxHei": 8, "tileGridSize": 8,
		"enumTags": [{"enumValueId": "Gem", "tileIds": [1]}], "customData": [{"tileId": 1, "data": "foot = 8"}]}]},
"worlds": [{"identifier": "Up", "worldLayout": "LinearHorizontal", "levels": [
	{"identifier": "A", "iid": "a", "worldX": -1, "pxWid": 40, "pxHei": 30, "__neighbours": [{"levelIid": "b", "dir": "e"}],
	"fieldInstances": [{"__identifier": "par", "__type": "Int", "__value": 30}], "layerInstances": [
		{"__identifier": "Things", "__type": "Entities", "__gridSize": 16, "layerDefUid": 2, "entityInstances": [
			{"__identifier": "Door", "iid": "door", "defUid": 5, "px": [8, 16], "__pivot": [0.5, 1], "width": 4, "height": 6, "fieldInstances": [
				{"__identifier": "to", "__type": "EntityRef", "__value": {"entityIid": "exit", "levelIid": "b"}},
				{"__identifier": "at", "__type": "Point", "__value": {"cx": 1, "cy": 0}}]}]},
		{"__identifier": "Walls", "__type": "IntGrid", "__gridSize": 16, "__cWid": 3, "__cHei": 2, "layerDefUid": 1, "intGridCsv": [0, 0, 2, 1, 1, 0]},
		{"__identifier": "Far", "__type": "Tiles", "__gridSize": 8, "layerDefUid": 3, "__tilesetDefUid": 9, "gridTiles": [
			{"px": [8, 0], "src": [0, 0]}, {"px": [8, 0], "src": [8, 0], "f": 1, "a": 0.5}]}]},
	{"identifier": "B", "iid": "b", "pxWid": 16, "pxHei": 16, "externalRelPath": "p/B.ldtkl", "layerInstances": null}]}]}`
	level = `{"identifier": "B", "pxWid": 16, "pxHei": 16, "layerInstances": [
	{"__identifier": "Things", "__type": "Entities", "__gridSize": 16, "layerDefUid": 2, "entityInstances": [{"__identifier": "Exit", "iid": "exit"}]},
	{"__identifier": "Walls", "__type": "IntGrid", "__gridSize": 16, "__cWid": 1, "__cHei": 1, "layerDefUid": 1, "intGridCsv": [1]}]}`
)

var green = color.NRGBA{G: 0xff, A: 0xff}

func files(more ...string) fstest.MapFS {
	picture := tiledtest.PNG(20, 8, func(int, int) color.NRGBA { return green })
	return tiledtest.Files(append([]string{"maps/p.ldtk", project, "maps/p/B.ldtkl", level, "maps/set.png", picture}, more...)...)
}

func want(t *testing.T, what string, got, wanted any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(wanted) {
		t.Errorf("%s = %v, want %v", what, got, wanted)
	}
}

func open(t *testing.T, files fstest.MapFS) (*cocostest.Game, *asset.Loader, *ldtk.Project) {
	g := scenetest.Show(t, cocos.App{Assets: files, DesignSize: geom.Size{W: 40, H: 30}})
	g.Resize(40, 30)
	loader := g.Director().Assets()
	loader.ExpectReloads()
	return g, loader, must(ldtk.Load(loader, "maps/p.ldtk"))
}

func TestLevelsKnowTheirPlacesBeforeTheyLoad(t *testing.T) {
	g, loader, p := open(t, files())
	a, b := p.Level("A"), p.Level("Up/B")
	want(t, "the bounds", []geom.Rect{a.Bounds, b.Bounds}, []geom.Rect{geom.R(0, -30, 40, 30), geom.R(40, -16, 16, 16)})
	want(t, "the rest", []any{a.Neighbours[0].Name, a.Neighbours[0].Way, a.Properties.Int("par"), p.Enum("Item"), p.LevelAt("Up", 0, geom.V(41, -1)).Name}, "[B e 30 [Key Gem] B]")

	door := must(a.Load(loader)).Object("Door")
	var f struct {
		To ldtk.Ref
		At geom.Vec
	}
	want(t, "the door", []any{door.Properties().Decode(&f), f.At, door.BoundingBox(), ldtk.Tags(door)}, []any{nil, geom.V(24, 22), geom.R(6, 14, 4, 6), "[actor]"})
	var exit *tilemap.Object
	p.Level(f.To.Level).LoadAsync(t.Context(), loader, func(m *tilemap.Map, _ error) { exit = f.To.Find(m) })
	g.WaitForLoads()
	want(t, "where it leads", exit.Class(), "Exit")
}

func TestAnIntGridGivesMergedShapesAndFollowsSetValue(t *testing.T) {
	_, loader, p := open(t, files())
	walls := must(p.Level("A").Load(loader)).TileLayer("Walls")
	shapes := func(values ...int) (all []string) {
		for _, s := range walls.ValueShapes(values...) {
			all = append(all, fmt.Sprint(s.Name, s.Bounds()))
		}
		return all
	}
	want(t, "all", shapes(), []string{fmt.Sprint("water", geom.R(32, 14, 16, 16)), fmt.Sprint("wall", geom.R(0, -2, 32, 16))})
	walls.SetValue(walls.CellAt(geom.V(36, 5)), walls.ValueNamed("wall"))
	want(t, "the walls", shapes(1), []string{fmt.Sprint("wall", geom.R(0, -2, 48, 16))})
	want(t, "the tile", walls.Tile(tilemap.Cell{X: 2, Y: 1}), walls.Tile(tilemap.Cell{Y: 1}))
	want(t, "another map's value", must(p.Level("A").Load(loader)).TileLayer("Walls").Value(tilemap.Cell{X: 2, Y: 1}), 0)
}

func TestALayerHasItsOwnGridStacksAndParallax(t *testing.T) {
	g, loader, p := open(t, files())
	m := node.AddAt(g.Director().RunningScene(), must(p.Level("A").Load(loader)), geom.Vec{})
	far, cell := m.TileLayer("Far"), tilemap.Cell{X: 1}
	stack := slices.Collect(far.Stack(cell))
	info := m.TileInfo(stack[1])
	want(t, "the stack", []any{len(stack), stack[1].Has(tilemap.FlipX), info.Class, info.Properties.Int("foot"), far.CellCenter(cell)}, []any{2, true, "Gem", 8, geom.V(12, 26)})
	greenFrom := func() int {
		screen := g.Screenshot()
		for x := range 40 {
			if screen.RGBAAt(x, 2).G == 0xff {
				return x
			}
		}
		return -1
	}
	want(t, "with the view in the middle", greenFrom(), 8)
	m.SetPosition(geom.V(-8, 0))
	want(t, "scrolled by 8", greenFrom(), 4)
	far.SetTile(cell, 0)
	want(t, "emptied", greenFrom(), -1)
}

func TestSavingEitherFileChangesARunningMap(t *testing.T) {
	disk := files()
	g, loader, p := open(t, disk)
	a, b, reloads := must(p.Level("A").Load(loader)), must(p.Level("B").Load(loader)), 0
	b.OnReload(func() { reloads++ })
	g.Director().RunningScene().AddChild(a)
	g.Director().RunningScene().AddChild(b)
	runtime.GC()
	for name, text := range map[string]string{"maps/p.ldtk": strings.Replace(project, "[0, 0, 2,", "[2, 0, 2,", 1), "maps/p/B.ldtkl": strings.Replace(level, "[1]", "[2]", 1)} {
		disk[name] = &fstest.MapFile{Data: []byte(text)}
		loader.Reload(name)
		g.WaitForLoads()
	}
	want(t, "the values and the reloads", []int{a.TileLayer("Walls").Value(tilemap.Cell{}), b.TileLayer("Walls").Value(tilemap.Cell{}), reloads}, []int{2, 2, 2})
}

func loadAll(disk fstest.MapFS) error {
	loader := asset.NewLoader(asset.Options{FS: disk})
	defer loader.Close()
	p, err := ldtk.Load(loader, "maps/p.ldtk")
	for i := 0; err == nil && i < len(p.Levels()); i++ {
		_, err = p.Levels()[i].Load(loader)
	}
	return err
}

func TestBadFilesNameTheFileAndThePart(t *testing.T) {
	for _, c := range [][3]string{
		{`"set.png"`, `"gone.png"`, `tileset "Set"`},
		{`p/B.ldtkl`, `p/C.ldtkl`, `level "B"`},
		{`"pxWid": 40`, `"pxWid": 4000000`, `level "A": it is 4000000×30`},
		{`"pxWid": 40, "pxHei": 30`, `"pxWid": 900000, "pxHei": 900000`, `past the limit`},
		{`2, 1, 1, 0]`, `2]`, `layer "Walls": it has 3 values`},
		{`"__tilesetDefUid": 9`, `"__tilesetDefUid": 8`, `layer "Far"`},
		{`{"cx": 1, "cy": 0}`, `"here"`, `entity "Door" at 8, 16: field "at"`},
		{`"pxHei": 8, `, `"pxHei": `, `line 5`},
		{project[200:], ``, `line`},
	} {
		got := fmt.Sprint(loadAll(files("maps/p.ldtk", strings.Replace(project, c[0], c[1], 1))))
		if !strings.Contains(got, "p.ldtk") || !strings.Contains(got, c[2]) {
			t.Errorf("with %s, the error is %s; want %s", c[1], got, c[2])
		}
	}
}

func FuzzProject(f *testing.F) {
	f.Add(project, level)
	f.Fuzz(func(t *testing.T, project, level string) {
		if err := loadAll(files("maps/p.ldtk", project, "maps/p/B.ldtkl", level)); err != nil && strings.Contains(err.Error(), "runtime error") {
			t.Error(err)
		}
	})
}

func TestAPointAndAReferenceAreNotTakenForEachOther(t *testing.T) {
	_, loader, p := open(t, files())
	fields := must(p.Level("A").Load(loader)).Object("Door").Properties()
	for _, into := range []any{new(struct{ To geom.Vec }), new(struct{ At ldtk.Ref }), new(struct{ To tilemap.Object }), new(struct{ At geom.Size })} {
		got := fmt.Sprint(fields.Decode(into))
		if !strings.Contains(got, "does not fit") {
			t.Errorf("into a %T, the error is %s", into, got)
		}
	}
}

// tally is a world of physics that only keeps the shapes of its one body.
type tally struct{ shapes []collide.Shape }

func (w *tally) AddStatic(_ node.Noder, shapes ...collide.Shape) *tally {
	w.shapes = shapes
	return w
}

func (w *tally) SetShapes(shapes ...collide.Shape) { w.shapes = shapes }

func (w *tally) Remove() { w.shapes = nil }

func (w *tally) String() string {
	var all []geom.Rect
	for _, s := range w.shapes {
		all = append(all, s.Bounds())
	}
	return fmt.Sprint(all)
}

func TestTheCollisionOfAnIntGridFollowsSetTile(t *testing.T) {
	_, loader, p := open(t, files())
	walls := must(p.Level("A").Load(loader)).TileLayer("Walls")
	world := new(tally)
	tilemap.AddSolid(world, walls, tilemap.Solid{Values: []int{1}})
	walls.SetTile(tilemap.Cell{X: 1, Y: 1}, 0)
	want(t, "after digging", world, []geom.Rect{geom.R(0, -2, 16, 16)})
	walls.SetTile(tilemap.Cell{}, walls.Tile(tilemap.Cell{Y: 1}))
	want(t, "after building", world, []geom.Rect{geom.R(0, -2, 16, 32)})
}

func TestWholeCellsKeepToTheValuesThatAreListed(t *testing.T) {
	_, loader, p := open(t, files())
	world := new(tally)
	tilemap.AddSolid(world, must(p.Level("A").Load(loader)).TileLayer("Walls"), tilemap.Solid{WholeCells: true, Values: []int{2}})
	want(t, "the water", world, []geom.Rect{geom.R(32, 14, 16, 16)})
}

func TestATileHigherInAStackCanBeSolid(t *testing.T) {
	_, loader, p := open(t, files())
	m := must(p.Level("A").Load(loader))
	world := new(tally)
	isGem := func(tile tilemap.Tile) bool { return m.TileInfo(tile).Class == "Gem" }
	tilemap.AddSolid(world, m.TileLayer("Far"), tilemap.Solid{WholeCells: true, Tiles: isGem})
	want(t, "the gem", world, []geom.Rect{geom.R(8, 22, 8, 8)})
}

func TestALevelFromBeforeAReloadLoadsItsNewFile(t *testing.T) {
	disk := files("maps/p/C.ldtkl", strings.Replace(level, "[1]", "[2]", 1))
	g, loader, p := open(t, disk)
	b := p.Level("B")
	running := node.AddAt(g.Director().RunningScene(), must(b.Load(loader)), geom.Vec{})
	disk["maps/p.ldtk"] = &fstest.MapFile{Data: []byte(strings.Replace(project, "p/B.ldtkl", "p/C.ldtkl", 1))}
	loader.Reload("maps/p.ldtk")
	g.WaitForLoads()
	want(t, "a new map's value", must(b.Load(loader)).TileLayer("Walls").Value(tilemap.Cell{}), 2)
	want(t, "the running map's", running.TileLayer("Walls").Value(tilemap.Cell{}), 2)
}
