package tilemap_test

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/physics"
	"github.com/gocos/gocos/cocos/physics/rigid"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/testkit/scenetest"
)

func TestCollisionFollowsSetTileAndAReloadInBothWorlds(t *testing.T) {
	floor := func(cells string) string { return tmx(orthogonal, "", csvLayer("ground", cells)) }
	gravity, whole := geom.V(0, -900), tilemap.Solid{WholeCells: true}
	for name, drop := range map[string]func(*node.Scene, *tilemap.TileLayer, *node.Node){
		"arcade": func(s *node.Scene, l *tilemap.TileLayer, ball *node.Node) {
			world := physics.NewWorld(s, physics.Options{Gravity: gravity})
			tilemap.AddSolid(world, l, whole)
			world.AddDynamic(ball, collide.Box(geom.R(-3, 0, 6, 6)))
		},
		"rigid": func(s *node.Scene, l *tilemap.TileLayer, ball *node.Node) {
			world := rigid.NewWorld(s, rigid.Options{Gravity: gravity})
			tilemap.AddSolid(world, l, whole)
			world.AddDynamic(ball, collide.Box(geom.R(-3, 0, 6, 6)))
		},
	} {
		files := filesWith(floor("1,1,1,1, 1,1,1,1, 1,1,1,1"))
		g, m := play(t, files)
		ball := node.AddAt(m, node.New(), geom.V(24, 60))
		drop(g.Director().RunningScene(), m.TileLayer("ground"), ball)
		restsAt := func(y float64) {
			t.Helper()
			g.Advance(2)
			if got := ball.Position().Y; got < y-0.5 || got > y+0.5 {
				t.Errorf("%s: it rests at %v, want %v", name, got, y)
			}
		}
		restsAt(48)
		m.TileLayer("ground").SetTile(tilemap.Cell{X: 1}, 0)
		restsAt(32)
		files["map.tmx"] = &fstest.MapFile{Data: []byte(floor("0,0,0,0, 0,0,0,0, 1,1,1,1"))}
		g.Director().Assets().Reload("map.tmx")
		g.WaitForLoads()
		restsAt(16)
	}
}

// cave returns a square layer that is all rock.
func cave(tb testing.TB, side int) *tilemap.TileLayer {
	data, err := tilemap.Build(tilemap.Spec{
		Columns: side, Rows: side, CellSize: image.Pt(16, 16),
		Tilesets: []tilemap.TilesetSpec{{Texture: texture.FromImage(image.NewRGBA(image.Rect(0, 0, 16, 16)))}},
		Layers:   []tilemap.LayerSpec{{Name: "rock", Tiles: slices.Repeat([]tilemap.Tile{1}, side*side)}},
	})
	if err != nil {
		tb.Fatal(err)
	}
	return tilemap.New(data).TileLayer("rock")
}

func BenchmarkDigging(b *testing.B) {
	for _, side := range []int{100, 1000} {
		b.Run(fmt.Sprint(side, "×", side), func(b *testing.B) {
			rock := cave(b, side)
			g := scenetest.Show(b, cocos.App{}, rock.Map())
			tilemap.AddSolid(physics.NewWorld(g.Director().RunningScene(), physics.Options{}), rock, tilemap.Solid{WholeCells: true})
			g.Tick()
			for i := 0; b.Loop(); i++ {
				rock.SetTile(tilemap.Cell{X: 50, Y: 50}, tilemap.Tile(i%2))
				g.Tick()
			}
		})
	}
}
