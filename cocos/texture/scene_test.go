package texture_test

import (
	"math/rand/v2"
	"runtime"
	"testing"
	"testing/fstest"

	"go.uber.org/goleak"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
)

func TestLeavingScenesPartWayThroughLoadsLeaksNothing(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	g := cocostest.New(t, cocos.App{
		DesignSize: geom.Size{W: 64, H: 64},
		Assets:     fstest.MapFS{"a.png": blank(32, 32), "b.png": blank(8, 8), "b.xml": text("<TextureAtlas/>"), "cut.png": text("\x89PNG")},
		OnLaunch:   func(d *cocos.Director) error { d.RunWithScene(node.NewScene()); return nil },
	})
	d, random := g.Director(), rand.New(rand.NewPCG(1, 2))
	var asked, called int

	visit := func() {
		scene, left := node.NewScene(), false
		scene.OnExit(func() { left = true })
		arrive := func() {
			called++
			if left {
				t.Error("a callback came after its scene was left")
			}
		}
		scene.OnEnter(func() {
			for range 12 {
				name := []string{"a.png", "b.png", "cut.png", "missing.png"}[random.IntN(4)]
				d.Textures().LoadAsync(scene.Context(), name, func(tex *texture.Texture, _ error) { arrive(); scene.AddChild(sprite.New(tex)) })
			}
			group := d.Assets().NewGroup()
			asset.Preload(group, texture.SheetKind, "b.xml")
			group.Start(scene.Context(), func(error) { arrive(); group.Release() })
			asked += 13
		})
		d.PushScene(scene)
		for range 1 + random.IntN(4) {
			g.Tick()
		}
		d.PopScene()
		g.Tick()
		d.Textures().RemoveUnused()
	}
	heapAfter := func(rounds int) uint64 {
		for range rounds {
			visit()
		}
		g.WaitForLoads()
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}

	// The allowance is for what a worker may be decoding at that moment.
	if before, after := heapAfter(50), heapAfter(1000); after > before+256<<10 {
		t.Errorf("the heap grew from %d to %d bytes", before, after)
	}
	if called == 0 || called == asked || d.Textures().Bytes() != 0 {
		t.Errorf("%d of %d callbacks came, leaving %d bytes cached; want some, and none", called, asked, d.Textures().Bytes())
	}
}
