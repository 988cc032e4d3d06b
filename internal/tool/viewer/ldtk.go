package viewer

import (
	"fmt"
	"path"
	"slices"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/cocos/tilemap/ldtk"
)

// showProject shows one level, or else all those of the first world.
func showProject(d *cocos.Director, o Options) (exhibit, error) {
	project, err := ldtk.Load(d.Assets(), o.Name)
	if err != nil {
		return exhibit{}, err
	}
	levels := project.Levels()
	if o.Level != "" && !project.Has(o.Level) {
		return exhibit{}, fmt.Errorf("%s has no level %q; leave --level out to see them all", o.Name, o.Level)
	}
	var places places
	for _, level := range levels {
		if o.Level == "" && level.World != levels[0].World || o.Level != "" && level != project.Level(o.Level) {
			continue
		}
		m, err := level.Load(d.Assets())
		if err != nil {
			return exhibit{}, err
		}
		m.SetPosition(level.Bounds.Min())
		m.SetLocalZ(level.Depth)
		for layer := range m.Layers() {
			if o.Layer != "" {
				layer.SetVisible(layer.Name() == o.Layer)
			}
		}
		places.add(level.Name, m, o.NoObjects)
	}
	return places.exhibit(), nil
}

func showWorld(d *cocos.Director, o Options) (exhibit, error) {
	world, err := tilemap.LoadWorld(d.Assets(), o.Name)
	if err != nil {
		return exhibit{}, err
	}
	var places places
	for _, listed := range world.Maps {
		m, err := listed.Load(d.Assets())
		if err != nil {
			return exhibit{}, err
		}
		places.add(path.Base(listed.File), m, o.NoObjects)
	}
	return places.exhibit(), nil
}

// places is maps that lie beside each other.
type places []*tilemap.Map

func (p *places) add(name string, m *tilemap.Map, noObjects bool) {
	m.SetName(name)
	if m.Background() != nil {
		ground := shape.NewRect(m.ContentSize(), m.Background())
		ground.SetAnchor(geom.Vec{})
		ground.SetLocalZ(-1)
		m.AddChild(ground)
	}
	markLayers(m, noObjects)
	*p = append(*p, m)
}

func (p places) exhibit() exhibit {
	all, bounds := node.New(), geom.R(0, 0, 1, 1)
	for i, m := range p {
		all.AddChild(m)
		if i == 0 {
			bounds = m.BoundingBox()
		}
		bounds = bounds.Union(m.BoundingBox())
	}
	return exhibit{Noder: all, bounds: bounds, describe: func(at geom.Vec) string {
		for _, m := range slices.Backward(p) {
			if m.BoundingBox().Contains(at) {
				cell := m.CellAt(at.Sub(m.Position()))
				return fmt.Sprintf("%s    cell %d, %d", m.Name(), cell.X, cell.Y)
			}
		}
		return ""
	}}
}
