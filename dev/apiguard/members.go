package apiguard

import (
	"go/types"
	"maps"
	"slices"
)

// shadow is a member of an embedded public type that the outer type no longer offers.
type shadow struct {
	line, embedding string
	member          types.Object
}

// members lists a type's fields and methods. Those that it has from embedding a public type
// are implied, or each kind of node would repeat all of Node.
func (l *listing) members(name string, t types.Type) {
	for _, member := range memberNames(t) {
		object, path, _ := types.LookupFieldOrMethod(t, true, nil, member)
		if object == nil { // two embedded types have it
			continue
		}
		var line, weaker string
		switch o := object.(type) {
		case *types.Func:
			if l.takesKey(o) {
				continue
			}
			line = l.line("method (*%s) %s%s", name, member, l.signature(o.Signature()))
			if byValue, _, _ := types.LookupFieldOrMethod(t, false, nil, member); byValue != nil {
				line, weaker = l.line("method (%s) %s%s", name, member, l.signature(o.Signature())), line
			}
		case *types.Var:
			// A promoted field cannot be set in a literal.
			field := l.line("field %s.%s %s%s", name, member, l.spell(o.Type()), tagAt(t, path))
			line = field + ", promoted"
			if len(path) == 1 {
				line, weaker = field, line
			}
		}
		if l.inherits(t, path) {
			l.imply(line)
		} else {
			l.add(origin(object), line)
		}
		if weaker != "" {
			l.imply(weaker)
		}
	}
	for _, embedded := range embeddedIn(t, l.isOpen) {
		if l.isOpen(embedded) {
			l.embedding(name, t, embedded)
		}
	}
}

// tagAt spells a field's tag, on which what games have saved depends.
func tagAt(t types.Type, path []int) (spelled string) {
	for _, index := range path {
		s := pointee(t).Underlying().(*types.Struct)
		t, spelled = s.Field(index).Type(), ""
		if s.Tag(index) != "" {
			spelled = " `" + s.Tag(index) + "`"
		}
	}
	return spelled
}

func (l *listing) embedding(name string, outer, embedded types.Type) {
	line := l.line("type %s embeds %s", name, l.spell(embedded))
	l.add(nil, line)
	for _, member := range memberNames(pointee(embedded)) {
		inner, _, _ := types.LookupFieldOrMethod(embedded, true, nil, member)
		if inner == nil || l.isForeign(inner) {
			continue
		}
		if seen, _, _ := types.LookupFieldOrMethod(outer, true, nil, member); seen == nil || !types.Identical(seen.Type(), inner.Type()) {
			l.shadows = append(l.shadows, shadow{l.line("type %s hides %s of %s", name, member, l.spell(embedded)), line, origin(inner)})
		}
	}
}

// addShadows comes last, when every member's own line is known.
func (l *listing) addShadows() {
	for _, s := range l.shadows {
		if member := l.declared[s.member]; member != "" {
			l.features[s.line] = feature{overrules: []string{s.embedding, member}}
		}
	}
}

// inherits reports whether the way to a member is through a type that answers for it.
func (l *listing) inherits(t types.Type, path []int) bool {
	for _, index := range path[:len(path)-1] {
		t = pointee(t).Underlying().(*types.Struct).Field(index).Type()
		if l.isOpen(t) {
			return true
		}
	}
	return false
}

// isOpen reports whether a type, or what it points to, is public or another module's.
func (l *listing) isOpen(t types.Type) bool {
	named, ok := pointee(t).(*types.Named)
	return ok && (!l.isHidden(named) || l.exposer(named) != nil)
}

// embeddedIn returns the types that t embeds at any depth, without looking inside some.
func embeddedIn(t types.Type, opaque func(types.Type) bool) (all []types.Type) {
	var visit func(types.Type)
	visit = func(t types.Type) {
		for _, field := range fieldsOf(t) {
			same := func(other types.Type) bool { return types.Identical(other, field.Type()) }
			if field.Embedded() && !slices.ContainsFunc(all, same) {
				all = append(all, field.Type())
				if !opaque(field.Type()) {
					visit(field.Type())
				}
			}
		}
	}
	visit(t)
	return all
}

// memberNames returns each exported name that may select something of t.
func memberNames(t types.Type) []string {
	names := map[string]bool{}
	for _, part := range append(embeddedIn(t, func(types.Type) bool { return false }), t) {
		for _, field := range fieldsOf(part) {
			names[field.Name()] = field.Exported()
		}
	}
	if !types.IsInterface(t) {
		t = types.NewPointer(t)
	}
	for method := range types.NewMethodSet(t).Methods() {
		names[method.Obj().Name()] = method.Obj().Exported()
	}
	maps.DeleteFunc(names, func(_ string, exported bool) bool { return !exported })
	return slices.Sorted(maps.Keys(names))
}

func fieldsOf(t types.Type) []*types.Var {
	if s, ok := pointee(t).Underlying().(*types.Struct); ok {
		return slices.Collect(s.Fields())
	}
	return nil
}

func pointee(t types.Type) types.Type {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	return types.Unalias(t)
}

// origin returns a member as it is declared, before any type arguments.
func origin(member types.Object) types.Object {
	if method, ok := member.(*types.Func); ok {
		return method.Origin()
	}
	return member.(*types.Var).Origin()
}
