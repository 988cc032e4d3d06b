package glyphcache_test

import (
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/gocos/gocos/cocos/label/internal/glyphcache"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/format/typeface"
)

func TestTheCacheKeepsToItsBudgetAndReusesItsPages(t *testing.T) {
	faces, err := typeface.ParseOutlines(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	var cache glyphcache.Cache
	var canvas render.Canvas
	get := func(em float32) *glyphcache.Entry {
		const capitalM = 48
		return cache.Get(&canvas, faces[0], glyphcache.Key{ID: capitalM, Em: em})
	}
	first := get(20)
	if get(20) != first {
		t.Error("a glyph was drawn twice")
	}
	pages := map[*render.Image]bool{}
	for em := float32(200); em < 500; em += 2 {
		if img := get(em).Quad.Image; img.Size().X == 256 && img.Size().Y == 256 {
			pages[img] = true
		}
		if cache.Bytes() > glyphcache.MaxBytes {
			t.Fatalf("the cache holds %d bytes", cache.Bytes())
		}
	}
	if !first.Gone || get(20).Quad.Image == nil || len(pages) > 64 {
		t.Errorf("the oldest glyph is gone: %v; %d pages", first.Gone, len(pages))
	}
}
