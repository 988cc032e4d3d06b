package apiguard

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
)

// Games may write the structs of this package with no field names, so none can be added or moved.
const valuesPackage = "geom"

// listing gathers the features of one build.
type listing struct {
	*build
	features map[string]feature
	declared map[types.Object]string // a line that each name is on
	current  *types.Package          // whose lines are being written

	exposed  []*types.TypeName // the aliases that give hidden types a public name
	reached  []*types.TypeName // the hidden types that have none, yet are handed out
	concrete []*types.TypeName
	sealed   []*types.TypeName // interfaces that only the module can implement
	shadows  []shadow
}

func list(b *build) *listing {
	l := &listing{build: b, features: map[string]feature{}, declared: map[types.Object]string{}}
	var exported []types.Object
	for _, p := range b.public {
		l.features["pkg "+b.short(p.PkgPath)] = feature{}
		for _, name := range p.Types.Scope().Names() {
			if object := p.Types.Scope().Lookup(name); object.Exported() {
				exported = append(exported, object)
				l.noteExposure(object)
			}
		}
	}
	for _, object := range exported {
		l.object(object)
	}
	for i := 0; i < len(l.reached); i++ { //nolint:intrange // each may reach more
		l.object(l.reached[i])
	}
	l.implementations()
	l.addShadows()
	return l
}

func (l *listing) line(format string, args ...any) string {
	return "pkg " + l.short(l.current.Path()) + ", " + fmt.Sprintf(format, args...)
}

// add lists a feature, which declares an object unless that is nil.
func (l *listing) add(object types.Object, line string) {
	l.features[line] = (feature{})
	if object != nil && l.declared[object] == "" {
		l.declared[object] = line
	}
}

func (l *listing) imply(line string) {
	if _, listed := l.features[line]; !listed {
		l.features[line] = feature{implied: true}
	}
}

func (l *listing) object(object types.Object) {
	l.current = object.Pkg()
	switch o := object.(type) {
	case *types.Const:
		l.add(o, l.line("const %s %s = %s", o.Name(), l.spell(o.Type()), o.Val().ExactString()))
	case *types.Var:
		l.add(o, l.line("var %s %s", o.Name(), l.spell(o.Type())))
	case *types.Func:
		if !l.takesKey(o) {
			l.add(o, l.line("func %s%s%s", o.Name(), l.typeParams(o.Signature().TypeParams()), l.signature(o.Signature())))
		}
	case *types.TypeName:
		if !holdsKey(o.Type()) {
			l.typeName(o)
		}
	}
}

// takesKey reports whether a function is the engine's own, which no game can call.
func (l *listing) takesKey(f *types.Func) bool {
	return slices.ContainsFunc(slices.Collect(f.Signature().Params().Variables()), isKey)
}

// holdsKey reports whether a type is the engine's own, which only such a function gives out.
func holdsKey(t types.Type) bool {
	fields, ok := t.Underlying().(*types.Struct)
	return ok && slices.ContainsFunc(slices.Collect(fields.Fields()), isKey)
}

func isKey(v *types.Var) bool {
	named, ok := types.Unalias(v.Type()).(*types.Named)
	return ok && named.Obj().Name() == "Key" && named.Obj().Pkg() != nil && strings.HasSuffix(named.Obj().Pkg().Path(), "/internal/host")
}

func (l *listing) typeName(o *types.TypeName) {
	params := o.Type().(interface{ TypeParams() *types.TypeParamList }).TypeParams()
	head := "type " + o.Name() + l.typeParams(params)
	if o.IsAlias() && !slices.Contains(l.exposed, o) {
		l.add(o, l.line("%s = %s", head, l.spell(o.Type())))
		return
	}
	t := types.Unalias(o.Type())
	switch u := t.Underlying().(type) {
	case *types.Interface:
		l.interfaceType(o, head, u)
		return
	case *types.Struct:
		l.add(o, l.line("%s struct", head))
		if o.Pkg().Name() == valuesPackage {
			l.add(nil, l.line("type %s is for ever %s", o.Name(), l.spell(u)))
		}
		if types.Comparable(t) {
			l.add(nil, l.line("type %s is comparable", o.Name()))
		}
	default:
		l.add(o, l.line("%s %s", head, l.spell(u)))
	}
	l.members(o.Name(), t)
	if params.Len() == 0 {
		l.concrete = append(l.concrete, o)
	}
}

// interfaceType puts every method's name on one line, so that gaining one changes it.
func (l *listing) interfaceType(o *types.TypeName, head string, u *types.Interface) {
	methods := slices.Collect(u.Methods())
	sealed := slices.ContainsFunc(methods, func(m *types.Func) bool { return !m.Exported() || l.takesKey(m) })
	// One that another module has sealed, as testing.TB is, may grow with the Go version.
	grows := slices.ContainsFunc(methods, func(m *types.Func) bool { return !m.Exported() && l.isForeign(m) })
	elements := l.typeTerms(u)
	for _, m := range methods {
		if m.Exported() && !l.takesKey(m) && (!grows || !l.isForeign(m)) {
			l.add(m.Origin(), l.line("method (%s) %s%s", o.Name(), m.Name(), l.signature(m.Signature())))
			if !sealed {
				elements = append(elements, m.Name())
			}
		}
	}
	if sealed {
		elements = append(elements, "sealed")
		l.sealed = append(l.sealed, o)
	}
	l.add(o, l.line("%s interface%s", head, braced(elements)))
}

// implementations lists what the unexported methods make possible.
func (l *listing) implementations() {
	for _, o := range l.concrete {
		l.current = o.Pkg()
		for _, sealed := range l.sealed {
			if named, ok := types.Unalias(sealed.Type()).(*types.Named); !ok || isGeneric(named) {
				continue
			}
			wanted := sealed.Type().Underlying().(*types.Interface)
			byPointer := l.line("type *%s implements %s", o.Name(), l.spell(sealed.Type()))
			if types.Implements(o.Type(), wanted) {
				l.add(nil, l.line("type %s implements %s", o.Name(), l.spell(sealed.Type())))
				l.imply(byPointer)
			} else if types.Implements(types.NewPointer(o.Type()), wanted) {
				l.add(nil, byPointer)
			}
		}
	}
}

func isGeneric(t *types.Named) bool { return t.TypeParams().Len() > t.TypeArgs().Len() }
