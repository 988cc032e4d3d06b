package tilemap

import (
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/internal/format/tiled"
)

// OnReload calls f after a hot reload has changed the map. Its layers have then taken up the new
// file, and this is the time to make it anew if objects or layers that the artist has added or
// moved should show too. A map that is not running waits until it next enters a scene, so one that
// has been replaced is not heard from again.
func (m *Map) OnReload(f func()) event.Handle {
	must.Have("tilemap: OnReload", f != nil, "function")
	return m.onReload.Add(f)
}

// refresh follows a file that has been reloaded, and tells the game once the map is running.
func (m *Map) refresh() {
	if m.source != m.data.source {
		m.takeReloaded()
		m.reloadUntold = true
	}
	if !m.reloadUntold || !m.Running() {
		return
	}
	m.reloadUntold = false
	for f := range m.onReload.All() {
		f()
	}
}

// takeReloaded takes up the new tiles and images. A layer that the file no longer has is left empty.
func (m *Map) takeReloaded() {
	m.take(m.data.source)
	for _, l := range m.layers {
		was := l.spec
		l.spec = first(m.source.AllLayers(), func(now *tiled.Layer) bool {
			return now.Kind == was.Kind && now.ID == was.ID && (now.ID != 0 || now.Name == was.Name)
		})
		if l.spec == nil {
			empty := *was
			empty.Cells, empty.Image, empty.Built = new(tiled.Cells), tiled.Image{}, tiled.Built{}
			l.spec = &empty
		}
		l.follow(was)
		if tiles, ok := l.Self().(*TileLayer); ok {
			tiles.takeCells()
		}
	}
	for _, l := range m.layers {
		if tiles, ok := l.Self().(*TileLayer); ok {
			tiles.announce(Change{All: true})
		}
	}
}
