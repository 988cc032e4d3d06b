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
	owner            *Map
	spec             *tiled.Layer
	parallax         geom.Vec
	shifting, mixing event.Handle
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
	l.SetCascadeColor(true)
	l.parallax = geom.V(1, 1)
	l.follow(&tiled.Layer{Visible: true, Opacity: 1, Parallax: l.parallax})
}

// follow takes up what its file says differently than it did, and leaves the rest as the game has it.
func (l *Layer) follow(was *tiled.Layer) {
	now := l.spec
	if now.Name != was.Name {
		l.SetName(now.Name)
	}
	if now.Visible != was.Visible {
		l.SetVisible(now.Visible)
	}
	if tint := render.ColorOf(now.Tint); now.Opacity != was.Opacity || now.Tint != was.Tint {
		l.SetOpacity(now.Opacity * float64(tint.A))
		l.SetRGB(float64(tint.R), float64(tint.G), float64(tint.B))
	}
	if now.Parallax != was.Parallax {
		l.SetParallax(now.Parallax)
	}
	if now.Mode != was.Mode {
		l.applyMode()
	}
}

// ID returns the layer's id in Tiled, or 0 in a file from before layers had them.
func (l *Layer) ID() int { return l.spec.ID }

// Class returns the class that the layer was given in Tiled, or "".
func (l *Layer) Class() string { return l.spec.Class }

// Properties returns the layer's own custom properties.
func (l *Layer) Properties() Properties { return Properties{l.spec.Properties, l.owner} }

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
		shift := geom.Translation(geom.V(away.X*(1-l.parallax.X), away.Y*(1-l.parallax.Y)))
		if scale, origin := l.spec.ParallaxScale, l.origin(); scale != 0 {
			shift = geom.Translation(origin.Neg()).Then(geom.Scaling(scale, scale)).Then(geom.Translation(origin)).Then(shift)
		}
		s.At.Transform = shift.Then(s.At.Transform)
		s.Draw()
	}
}

func (l *parallaxShift) origin() geom.Vec {
	source := l.owner.source
	if own := l.spec.ParallaxOrigin; own != nil {
		return source.toNode.Apply(*own)
	}
	// The editor adds the origin to the middle of the view, though its manual says otherwise.
	return source.toNode.Apply(source.ParallaxOrigin.Neg())
}

// viewFromOrigin returns the way from the parallax origin, as the layer's groups have shifted
// it, to the middle of the view.
func (l *parallaxShift) viewFromOrigin(s node.Subtree) (away geom.Vec, ok bool) {
	origin := l.origin()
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
