// Package glyphcaches finds the glyph cache of a canvas. The canvas cannot hold it, as a
// game with no text must link no font code.
package glyphcaches

import (
	"runtime"
	"sync"
	"weak"

	"github.com/gocos/gocos/cocos/render"
)

var caches sync.Map // weak.Pointer[render.Canvas] to *glyphcache.Cache

// clearer is a glyph cache to those who may not name its type.
type clearer interface{ Clear() }

// Of returns the cache of a canvas, which lasts as long as the canvas does.
func Of[Cache any](canvas *render.Canvas) *Cache {
	key := weak.Make(canvas)
	cache, ok := caches.Load(key)
	if !ok {
		cache = new(Cache)
		caches.Store(key, cache)
		runtime.AddCleanup(canvas, func(key weak.Pointer[render.Canvas]) { caches.Delete(key) }, key)
	}
	return cache.(*Cache)
}

// Clear empties the cache of a canvas, if it has one.
func Clear(canvas *render.Canvas) {
	if cache, ok := caches.Load(weak.Make(canvas)); ok {
		cache.(clearer).Clear()
	}
}
