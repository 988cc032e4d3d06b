// Package glyphcaches finds the glyph cache of a canvas. The canvas cannot hold it, as a
// game with no text must link no font code.
package glyphcaches

import (
	"runtime"
	"sync"
	"weak"

	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/glyphcache"
)

var caches sync.Map // weak.Pointer[render.Canvas] to *glyphcache.Cache

// Of returns the cache of a canvas, which lasts as long as the canvas does.
func Of(canvas *render.Canvas) *glyphcache.Cache {
	key := weak.Make(canvas)
	cache, ok := caches.Load(key)
	if !ok {
		cache = new(glyphcache.Cache)
		caches.Store(key, cache)
		runtime.AddCleanup(canvas, func(key weak.Pointer[render.Canvas]) { caches.Delete(key) }, key)
	}
	return cache.(*glyphcache.Cache)
}
