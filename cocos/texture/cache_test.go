package texture_test

import (
	"context"
	"image"
	"iter"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/host"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// hooks stands in for a Director.
type hooks struct {
	Upload func(img *render.Image, maxBytes int) (done bool)
	InUse  iter.Seq[*render.Image]
}

func open(t *testing.T, files fstest.MapFS, options hooks) (*asset.Loader, *texture.Cache) {
	loader := asset.NewLoader(asset.Options{FS: files, FinishBytes: 1 << 20, Logger: slog.New(slog.DiscardHandler)})
	t.Cleanup(loader.Close)
	return loader, texture.NewCache(host.Key{}, loader, options.Upload, options.InUse)
}

func text(content string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(content)} }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("error = %v, want one with %q", err, part)
		}
	}
}

func drain(loader *asset.Loader) {
	for loader.Pending() > 0 {
		loader.DeliverNext(1)
	}
}

func TestEveryCallbackRunsOnceWhateverTheFile(t *testing.T) {
	loader, cache := open(t, fstest.MapFS{"good.png": blank(8, 8), "cut.png": {Data: blank(8, 8).Data[:50]}}, hooks{})
	var called []string
	names := []string{"good.png", "missing.png", "cut.png"}
	for _, name := range names {
		cache.LoadAsync(t.Context(), name, func(tex *texture.Texture, err error) {
			called = append(called, name)
			if good := name == "good.png"; good != (tex != nil) || good != (err == nil) {
				t.Errorf("%s: got %v, %v", name, tex, err)
			} else if !good {
				wantError(t, err, name)
			}
		})
	}
	drain(loader)
	loader.Deliver(time.Hour)
	if !slices.Equal(called, names) {
		t.Errorf("callbacks = %q, want %q", called, names)
	}
}

func TestCancellingOneRequestLeavesTheOther(t *testing.T) {
	for _, cancelled := range []int{0, 1} {
		synctest.Test(t, func(t *testing.T) {
			loader, cache := open(t, fstest.MapFS{"a.png": blank(8, 8)}, hooks{})
			ctx, cancel := context.WithCancel(t.Context())
			contexts := []context.Context{t.Context(), t.Context()}
			contexts[cancelled] = ctx
			var got []int
			for i, ctx := range contexts {
				cache.LoadAsync(ctx, "a.png", func(tex *texture.Texture, err error) { got = append(got, i, int(must(tex, err).Size().W)) })
			}
			synctest.Wait()
			cancel()
			drain(loader)
			if want := []int{1 - cancelled, 8}; !slices.Equal(got, want) {
				t.Errorf("request and width = %v, want %v", got, want)
			}
		})
	}
}

func TestALargeUploadIsSpreadOverTicks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		sent, ticks := 0, 0
		loader, cache := open(t, fstest.MapFS{"a.png": blank(1024, 1024)}, hooks{
			Upload: func(_ *render.Image, maxBytes int) bool { sent += maxBytes; return sent >= 4<<20 },
		})
		cache.LoadAsync(t.Context(), "a.png", nil)
		synctest.Wait()
		for ; loader.Pending() > 0; ticks++ {
			loader.Deliver(time.Hour)
		}
		if ticks != 4 || cache.Bytes() != 4<<20 {
			t.Errorf("%d bytes took %d ticks, want 4 MiB in 4", cache.Bytes(), ticks)
		}
		testenv.NoAllocs(t, "Bytes", func() { cache.Bytes() })
	})
}

func TestRemovalSparesWhatIsShownOrHeld(t *testing.T) {
	var shown []*render.Image
	loader, cache := open(t, fstest.MapFS{
		"shown.png": blank(1, 1), "held.png": blank(2, 2), "idle.png": blank(3, 3), "named.png": blank(4, 4),
		"held.xml": text("<TextureAtlas/>"), "idle.xml": text("<TextureAtlas/>"),
	}, hooks{InUse: func(yield func(*render.Image) bool) { slices.Values(shown)(yield) }})
	shown = append(shown, must(cache.Load("shown.png")).Image())
	idle := must(texture.LoadSheet(loader, "idle.xml"))
	must(cache.Load("named.png"))
	level := loader.NewGroup()
	asset.Preload(level, texture.SheetKind, "held.xml")
	level.Start(t.Context(), nil)
	drain(loader)

	if !cache.Remove("named.png") || cache.Remove("held.png") || cache.RemoveUnused() != 1 {
		t.Error("want named.png and idle.png removed, and no more")
	}
	want := "       1 KiB  held.png 2×2 (held)\n       1 KiB  shown.png 1×1\n       1 KiB  in all"
	if got := cache.Report().String(); got != want || cache.Bytes() != 20 {
		t.Errorf("report of %d bytes:\n%s\nwant 20 and:\n%s", cache.Bytes(), got, want)
	}
	if must(texture.LoadSheet(loader, "idle.xml")) == idle {
		t.Error("a sheet stayed cached without its texture")
	}
	level.Release()
	if n := cache.RemoveAll(); n != 3 || cache.Bytes() != 0 {
		t.Errorf("RemoveAll = %d, leaving %d bytes; want 3 and 0", n, cache.Bytes())
	}
}

func TestReloadKeepsTexturesAndFramesTheSameValues(t *testing.T) {
	atlas := func(x string) *fstest.MapFile {
		return text(`<TextureAtlas><SubTexture name="a" x="` + x + `" width="4" height="4"/></TextureAtlas>`)
	}
	files := fstest.MapFS{"s.png": blank(4, 4), "s.xml": atlas("0")}
	loader, cache := open(t, files, hooks{})
	sheet := must(texture.LoadSheet(loader, "s.xml"))
	frame := must(sheet.Frame("a"))
	tex := frame.Texture()
	save := func(name string, file *fstest.MapFile, wantX float32, wantWidth float64) {
		t.Helper()
		files[name] = file
		loader.Reload(name)
		drain(loader)
		if frame.Quad().Src.X0 != wantX || tex.Size() != (geom.Size{W: wantWidth, H: 4}) || cache.Bytes() != int64(16*wantWidth) {
			t.Errorf("frame at %v in %v, want %v in a width of %v", frame.Quad().Src.X0, tex.Size(), wantX, wantWidth)
		}
	}
	save("s.png", &fstest.MapFile{Data: blank(8, 4).Data[:45]}, 0, 4) // half written
	save("s.xml", atlas("4"), 0, 4)                                   // ahead of its picture
	save("s.png", blank(8, 4), 4, 8)
	if must(sheet.Frame("a")) != frame || frame.Quad().Image != tex.Image() || tex.Frame().Texture() != tex {
		t.Error("the reload replaced a value instead of updating it")
	}
}

func TestFromImageAndSubFrame(t *testing.T) {
	tex := texture.FromImage(image.NewGray(image.Rect(5, 5, 15, 25)))
	want := render.Quad{Image: tex.Image(), Dst: render.Box{X1: 3, Y1: 4}, Src: render.Box{X0: 1, Y0: 2, X1: 4, Y1: 6}}
	if got := tex.SubFrame(image.Rect(1, 2, 4, 6)).Quad(); got != want || tex.Size() != (geom.Size{W: 10, H: 20}) {
		t.Errorf("got %+v in %v", got, tex.Size())
	}
	defer func() {
		if recover() == nil {
			t.Error("a frame outside the texture did not panic")
		}
	}()
	tex.SubFrame(image.Rect(5, 5, 11, 6))
}
