package tilemap

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/internal/nearmiss"
	"github.com/gocos/gocos/cocos/node"
)

// Classes says what the objects of each class become. The zero Class leaves them as they are.
type Classes map[string]Class

// Class makes a game's own things out of objects. Get one from [ClassOf].
type Class struct {
	// prepare decodes an object's fields, and returns the function that makes its node.
	prepare func(*Object) (func() node.Noder, error)
}

// ClassOf returns a class that decodes an object's properties into a struct, as [Properties.Decode]
// does, and gives that to a function. A nil result leaves the object as it is.
func ClassOf[Fields any, N node.Noder](build func(o *Object, fields Fields) N) Class {
	must.Have("tilemap: ClassOf", build != nil, "function")
	return Class{func(o *Object) (func() node.Noder, error) {
		var fields Fields
		err := o.Properties().Decode(&fields)
		return func() node.Noder { return build(o, fields) }, err
	}}
}

// Spawn makes a node for each object that has a class, in the order of [Map.Objects]. The node
// takes the object's place in the world and its rotation, its name if it has none, and its layer if
// it has no parent. The object is hidden, and can still be looked up.
//
// If any object has an unknown class or a field that does not fit, nothing is made, and the error
// names each with its place.
func (m *Map) Spawn(classes Classes) error {
	var objects []*Object
	var builds []func() node.Noder
	var problems []error
	for o := range m.Objects() {
		build, err := classes.prepare(o)
		switch {
		case err != nil:
			problems = append(problems, fmt.Errorf("tilemap: %q: %s: %w", m.source.path, o.place(), err))
		case build != nil:
			objects, builds = append(objects, o), append(builds, build)
		}
	}
	if problems != nil {
		return errors.Join(problems...)
	}
	for i, o := range objects {
		o.replaceWith(builds[i]())
	}
	return nil
}

func (c Classes) prepare(o *Object) (func() node.Noder, error) {
	class, known := c[o.Class()]
	switch {
	case class.prepare != nil:
		return class.prepare(o)
	case known || o.Class() == "":
		return nil, nil
	}
	names := slices.Sorted(maps.Keys(c))
	if near := nearmiss.Among(names, o.Class()); near != nil {
		return nil, fmt.Errorf("its class %q is unknown; did you mean %q?", o.Class(), near[0])
	}
	return nil, fmt.Errorf("its class %q is unknown; add it to the classes, which are %s", o.Class(), strings.Join(names, ", "))
}

// place tells the artist where to find the object.
func (o *Object) place() string {
	at := o.spec.Position
	return fmt.Sprintf("layer %q, object %d %q at %v, %v", o.layer.Name(), o.ID(), o.Name(), at.X, at.Y)
}

func (o *Object) replaceWith(made node.Noder) {
	if v := reflect.ValueOf(made); !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil() || made.AsNode() == &o.Node {
		return
	}
	n := made.AsNode()
	o.SetVisible(false)
	n.SetName(cmp.Or(n.Name(), o.Name()))
	n.SetPosition(o.positionIn(n.Parent()))
	n.SetRotation(o.Rotation())
	if n.Parent() == nil {
		o.layer.AddChild(made)
	}
}

// positionIn returns where the object lies in the space of a node, or with nil in that of its layer.
func (o *Object) positionIn(space *node.Node) geom.Vec {
	if space == nil || space.ToWorld() == o.layer.ToWorld() {
		return o.Position()
	}
	return space.ConvertToNodeSpace(o.layer.ConvertToWorldSpace(o.Position()))
}
