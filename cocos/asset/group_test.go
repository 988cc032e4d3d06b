package asset_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/gocos/gocos/cocos/asset"
)

func (w *world) removeAll() int {
	return asset.RemoveFunc(w.Loader, w.kind, func(asset.Entry[*note]) bool { return true })
}

func TestAGroupReportsProgressAndEveryFailure(t *testing.T) {
	w := newWorld(t, asset.Options{}, "map=@tileset", "tileset=@image", "image", "broken=bad", "intro=Hello")
	g := w.NewGroup()
	level, broken := asset.Preload(g, w.kind, "map"), asset.Preload(g, w.kind, "broken")
	intro := asset.Preload(g, dialogue, "intro")
	asset.Preload(g, dialogue, "missing")
	g.OnProgress(func(p asset.Progress) { w.got = append(w.got, fmt.Sprint(p.Fraction(), p.Name, p.Err == nil)) })
	g.Start(t.Context(), func(err error) {
		w.got = append(w.got, "done", level.Value().text, intro.Value()[0])
		wantError(t, err, `note "broken": a bad word`, `dialogue "missing"`)
	})
	wantPanic(t, "has not loaded yet", func() { level.Value() })
	wantPanic(t, "before Start", func() { asset.Preload(g, w.kind, "late") })
	w.drain()
	wantList(t, "callbacks", w.got, "0.25maptrue 0.5brokenfalse 0.75introtrue 1missingfalse done image Hello")
	wantError(t, broken.Err(), "a bad word")
}

func TestAGroupHoldsItsAssetsUntilReleased(t *testing.T) {
	w := newWorld(t, asset.Options{}, "map=@image", "image", "loose")
	w.load(t, "loose")
	loadingScreen, leave := context.WithCancel(t.Context())
	g := w.NewGroup()
	asset.Preload(g, w.kind, "map")
	g.Start(loadingScreen, func(error) { leave() })
	w.drain()
	w.removeAll()
	wantList(t, "cache while held", w.cached(), "image map")
	g.Release()
	g.Release()
	if n := w.removeAll(); n != 2 || asset.Bytes(w.Loader, w.kind) != 0 {
		t.Errorf("removed %d, leaving %d bytes; want 2 and 0", n, asset.Bytes(w.Loader, w.kind))
	}
}

func TestAGroupStoppedPartWayHoldsNothing(t *testing.T) {
	for _, how := range []string{"cancel", "release"} {
		w := newWorld(t, asset.Options{}, "a", "b")
		ctx, cancel := context.WithCancel(t.Context())
		g := w.NewGroup()
		asset.Preload(g, w.kind, "a")
		asset.Preload(g, w.kind, "b")
		stop := map[string]func(){"cancel": cancel, "release": g.Release}[how]
		g.OnProgress(func(p asset.Progress) { w.got = append(w.got, p.Name); stop() })
		g.Start(ctx, func(error) { w.got = append(w.got, "done") })
		w.drain()
		w.removeAll()
		wantList(t, how+": callbacks", w.got, "a")
		wantList(t, how+": cache", w.cached(), "")
		cancel()
	}
}

func TestAnEmptyGroupCompletesAtTheNextDelivery(t *testing.T) {
	w := newWorld(t, asset.Options{})
	g := w.NewGroup()
	g.Start(t.Context(), func(err error) { w.got = append(w.got, fmt.Sprint(g.Progress().Fraction(), err)) })
	wantList(t, "at once", w.got, "")
	w.Deliver(0)
	wantList(t, "later", w.got, "1 <nil>")
}

func TestRemovingAnAssetTakesThoseThatNeedIt(t *testing.T) {
	w := newWorld(t, asset.Options{}, "map=@tileset @other", "tileset=@image", "image", "other")
	w.load(t, "map")
	if !asset.Remove(w.Loader, w.kind, "image") || asset.Remove(w.Loader, w.kind, "image") {
		t.Error("Remove should report true, then false")
	}
	wantList(t, "cache", w.cached(), "other")
	if got := asset.Bytes(w.Loader, w.kind); got != int64(len("other")) {
		t.Errorf("Bytes = %d, want 5", got)
	}
}

func TestLeavingAtRandomMomentsLeaksNothing(t *testing.T) {
	w := newWorld(t, asset.Options{Workers: 3, MaxWaitingBytes: 8, FinishBytes: 4}, "a=@b @c", "b=@c", "c", "d=@c bad", "e=@a")
	asset.SetFinish(w.Loader, w.kind, func(*note, int) (bool, error) { return true, nil })
	names, random := []string{"a", "b", "c", "d", "e", "missing"}, rand.New(rand.NewPCG(1, 2))
	rounds := func(n int) (heap uint64) {
		for range n {
			ctx, leave := context.WithCancel(t.Context())
			late := func(error) {
				if ctx.Err() != nil {
					t.Error("a callback came after its context was cancelled")
				}
			}
			g := w.NewGroup()
			for range 4 {
				asset.Preload(g, w.kind, names[random.IntN(len(names))])
				asset.LoadAsync(ctx, w.Loader, w.kind, names[random.IntN(len(names))], func(_ *note, err error) { late(err) })
			}
			g.Start(ctx, func(err error) { late(err); g.Release() })
			for range random.IntN(12) {
				[]func(){
					runtime.Gosched,
					func() { w.Deliver(0) },
					func() { w.DeliverNext(2) },
					func() { w.Reload("c") },
					func() { w.removeAll() },
				}[random.IntN(5)]()
			}
			leave()
		}
		w.drain()
		w.mu.Lock()
		w.decodes = nil
		w.mu.Unlock()
		w.log.Reset()
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	if before, after := rounds(100), rounds(1000); after > before+64<<10 {
		t.Errorf("the heap grew from %d to %d bytes", before, after)
	}
	w.Close()
	if got := asset.Bytes(w.Loader, w.kind); got != 0 {
		t.Errorf("%d bytes are still counted", got)
	}
}
