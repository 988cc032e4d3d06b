package tilemap

import (
	"fmt"
	"iter"
	"slices"

	"github.com/gocos/gocos/cocos/internal/nearmiss"
	"github.com/gocos/gocos/cocos/node"
)

// Layers yields the layers that the map was made with, from the back, each group before
// what it holds. [node.Node.Self] gives the [TileLayer] or [ObjectLayer] that one is part of.
func (m *Map) Layers() iter.Seq[*Layer] { return slices.Values(m.layers) }

// Layer returns the first layer of any kind with a name, or nil. If the map has no layer or
// object of that name, but one that is a slip of the keyboard away, it panics and names that. To
// look for what may be missing, ask [Map.Has] first.
func (m *Map) Layer(name string) *Layer {
	found := first(m.Layers(), func(l *Layer) bool { return l.Name() == name })
	if found == nil {
		m.refuseTypo("layer", name, namesOf(m.layers))
	}
	return found
}

// Has reports whether a layer or an object has a name.
func (m *Map) Has(name string) bool {
	return slices.Contains(namesOf(m.layers), name) || slices.Contains(namesOf(slices.Collect(m.Objects())), name)
}

func namesOf[T interface{ Name() string }](named []T) []string {
	names := make([]string, len(named))
	for i, n := range named {
		names[i] = n.Name()
	}
	return names
}

func (m *Map) refuseTypo(what, name string, names []string) {
	if near := nearmiss.Among(names, name); near != nil && !slices.Contains(names, name) && !m.Has(name) {
		panic(fmt.Sprintf("tilemap: %q has no %s %q; did you mean one of %q? If it may be missing, ask Map.Has first", m.source.path, what, name, near))
	}
}

// TileLayer returns the first tile layer with a name, or nil, as [Map.Layer] does.
func (m *Map) TileLayer(name string) *TileLayer { return layerOf[*TileLayer](m, name) }

// ObjectLayer returns the first object layer with a name, or nil, as [Map.Layer] does.
func (m *Map) ObjectLayer(name string) *ObjectLayer { return layerOf[*ObjectLayer](m, name) }

func layerOf[T node.Noder](m *Map, name string) (found T) {
	for _, l := range m.layers {
		if typed, ok := l.Self().(T); ok && l.Name() == name {
			return typed
		}
	}
	m.refuseTypo("layer", name, namesOf(m.layers))
	return found
}

// Objects yields the objects of every layer, in the order that they were drawn at first. An
// object that has been removed from its parent is left out, here and in every lookup. The
// loop may remove objects.
func (m *Map) Objects() iter.Seq[*Object] { return where(m.objects, nil) }

// ObjectsOfClass is [Map.Objects] for those of one class.
func (m *Map) ObjectsOfClass(class string) iter.Seq[*Object] {
	return where(m.objects, func(o *Object) bool { return o.Class() == class })
}

// Object returns the first object with a name, or nil, as [Map.Layer] does.
func (m *Map) Object(name string) *Object {
	found := first(m.Objects(), func(o *Object) bool { return o.Name() == name })
	if found == nil {
		m.refuseTypo("object", name, namesOf(m.objects))
	}
	return found
}

// ObjectByID returns the object with an id, such as a property of the type object holds, or
// nil. No object has the id 0.
func (m *Map) ObjectByID(id int) *Object {
	if m.byID == nil {
		m.byID = map[int]*Object{}
		for _, o := range slices.Backward(m.objects) {
			m.byID[o.ID()] = o
		}
	}
	if o := m.byID[id]; o != nil && id != 0 && o.Parent() != nil {
		return o
	}
	return nil
}

func first[T any](all iter.Seq[*T], wanted func(*T) bool) *T {
	for item := range all {
		if wanted(item) {
			return item
		}
	}
	return nil
}

// where yields the objects that have a parent and, unless wanted is nil, are wanted.
func where(objects []*Object, wanted func(*Object) bool) iter.Seq[*Object] {
	return func(yield func(*Object) bool) {
		for _, o := range objects {
			if o.Parent() != nil && (wanted == nil || wanted(o)) && !yield(o) {
				return
			}
		}
	}
}
