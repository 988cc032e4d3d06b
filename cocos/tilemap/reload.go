package tilemap

import "github.com/gocos/gocos/internal/format/tiled"

// refresh takes up the tiles and images of a file that has been reloaded. A layer that the
// file no longer has is left empty.
func (m *Map) refresh() {
	if m.source == m.data.source {
		return
	}
	m.take(m.data.source)
	for _, l := range m.layers {
		was := l.spec
		l.spec = first(m.source.AllLayers(), func(now *tiled.Layer) bool {
			return now.Kind == was.Kind && now.ID == was.ID && (now.ID != 0 || now.Name == was.Name)
		})
		if l.spec == nil {
			l.spec = &tiled.Layer{Kind: was.Kind, ID: was.ID, Name: was.Name, Cells: new(tiled.Cells)}
		}
		if tiles, ok := l.Self().(*TileLayer); ok {
			tiles.cells, tiles.reach = l.spec.Cells, l.spec.Reach
		}
	}
}
