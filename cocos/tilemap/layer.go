package tilemap

import (
	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/format/tiled"
)

// Layer is a group or an image layer, and what the other kinds have in common. Its name,
// visibility, opacity and colour start as those in Tiled, and apply to whatever is added to
// it. Its offset is part of what it shows, so it starts at the map's origin.
type Layer struct {
	node.Node
	owner    *Map
	spec     *tiled.Layer
	parallax geom.Vec
	shifting event.Handle
}

func (m *Map) addLayers(parent *node.Node, specs []*tiled.Layer) {
	for z, spec := range specs {
		var self node.Noder
		switch spec.Kind {
		case tiled.TileLayer:
			self = m.newTileLayer(spec)
		case tiled.ObjectLayer:
			self = m.newObjectLayer(spec)
		default:
			l := new(Layer)
			l.init(m, spec)
			self = l
			if spec.Kind == tiled.ImageLayer {
				node.SetDrawer(l, &imageDrawer{layer: l})
			}
			m.addLayers(&l.Node, spec.Layers)
		}
		self.AsNode().SetLocalZ(z)
		self.AsNode().SetInternal(true)
		parent.AddChild(self)
	}
}

func (l *Layer) init(m *Map, spec *tiled.Layer) {
	l.owner, l.spec = m, spec
	m.layers = append(m.layers, l)
	tint := render.ColorOf(spec.Tint)
	l.SetName(spec.Name)
	l.SetVisible(spec.Visible)
	l.SetOpacity(spec.Opacity * float64(tint.A))
	l.SetRGB(float64(tint.R), float64(tint.G), float64(tint.B))
	l.SetCascadeColor(true)
	l.SetParallax(spec.Parallax)
}

// ID returns the layer's id in Tiled, or 0 in a file from before layers had them.
func (l *Layer) ID() int { return l.spec.ID }

// Class returns the class that the layer was given in Tiled, or "".
func (l *Layer) Class() string { return l.spec.Class }

// Properties returns the layer's own custom properties.
func (l *Layer) Properties() Properties { return Properties{l.spec.Properties} }

// Parallax returns the layer's own parallax factors. Those of its groups multiply them.
func (l *Layer) Parallax() geom.Vec { return l.parallax }

// SetParallax sets how fast the layer and its children scroll, where 1 is with the map and 0
// is not at all. As in Tiled, they are in their own place when the map's parallax origin is
// in the middle of the view, and they zoom with the map. Only drawing is affected.
func (l *Layer) SetParallax(factor geom.Vec) {
	must.Finite("tilemap: SetParallax", factor.X, factor.Y)
	l.shifting.Cancel()
	l.parallax = factor
	if factor != geom.V(1, 1) {
		l.shifting = node.AddEffect(l, (*parallaxShift)(l))
	}
}

// parallaxShift goes by the middle of the view, so it works for each of several cameras,
// and for a map that is scrolled by moving it.
type parallaxShift Layer

func (l *parallaxShift) Apply(s node.Subtree) {
	if away, ok := l.viewFromOrigin(s); ok {
		s.At.Transform = geom.Translation(geom.V(away.X*(1-l.parallax.X), away.Y*(1-l.parallax.Y))).Then(s.At.Transform)
		s.Draw()
	}
}

// viewFromOrigin returns the way from the parallax origin, as the layer's groups have shifted
// it, to the middle of the view.
func (l *parallaxShift) viewFromOrigin(s node.Subtree) (away geom.Vec, ok bool) {
	source := l.owner.source
	// The editor adds the origin to the middle of the view, though its manual says otherwise.
	origin := source.toNode.Apply(source.ParallaxOrigin.Neg())
	middle, ok := s.ViewCenter()
	if !ok { // with no camera, the canvas is the view
		view, ok := viewOf(s.Canvas, s.At.Transform)
		return view.Center().Sub(origin), ok
	}
	away = middle.Sub(origin)
	for above := l.Parent(); above != nil; above = above.Parent() {
		if group, ok := above.Self().(*Layer); ok {
			away = geom.V(away.X*group.parallax.X, away.Y*group.parallax.Y)
		}
	}
	return away, true
}
