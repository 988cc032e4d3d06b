package cocos

// WarnLowMemory is for a host to say that the system is short of memory. Before it
// returns, the App's OnLowMemory runs, the saves are flushed in case the game is killed,
// and the textures that no scene shows are dropped. Any goroutine may call it, but not
// from inside the game's own callbacks.
func (d *Director) WarnLowMemory() {
	d.visit()
	defer d.leave()
	if !d.life.launched || d.life.ended {
		return
	}
	d.call(d.app.OnLowMemory)
	d.flushSaves()
	d.Textures().RemoveUnused()
}
