package cocos

import (
	"runtime"

	"github.com/gocos/gocos/cocos/internal/process/glyphcaches"
)

// WarnLowMemory is for a host to say that the system is short of memory. Before it
// returns, the App's OnLowMemory runs, the saves are flushed in case the game is killed,
// and the textures that no scene shows are dropped, with the cached glyphs. Any goroutine
// may call it. From inside one of the game's own callbacks, it takes effect at the end of the tick.
func (d *Director) WarnLowMemory() { d.request(d.freeMemory) }

func (d *Director) freeMemory() {
	if !d.life.launched || d.life.ended {
		return
	}
	d.feed.noteHost(memoryLow)
	d.call(d.app.OnLowMemory)
	d.flushSaves()
	runtime.GC() // so that the groups which the game has dropped let go
	d.Textures().RemoveUnused()
	glyphcaches.Clear(&d.picture.canvas)
	runtime.GC() // so that the GPU's memory goes now
}
