package apiguard

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
)

// spell writes a type in one way, whatever the source or the Go version calls it: with no
// aliases, no parameter names, and type parameters by number.
func (l *listing) spell(t types.Type) string {
	switch t := t.(type) {
	case *types.Basic:
		if t.Kind() == types.UnsafePointer {
			return "unsafe.Pointer"
		}
		return types.Typ[t.Kind()].Name()
	case *types.Named:
		return l.name(t)
	case *types.Alias:
		return l.alias(t)
	case *types.TypeParam:
		return fmt.Sprintf("$%d", t.Index())
	case *types.Pointer:
		return "*" + l.spell(t.Elem())
	case *types.Slice:
		return "[]" + l.spell(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), l.spell(t.Elem()))
	case *types.Map:
		return "map[" + l.spell(t.Key()) + "]" + l.spell(t.Elem())
	case *types.Chan:
		return [...]string{types.SendRecv: "chan", types.SendOnly: "chan<-", types.RecvOnly: "<-chan"}[t.Dir()] + " (" + l.spell(t.Elem()) + ")"
	case *types.Signature:
		return "func" + l.signature(t)
	case *types.Struct:
		return l.structLiteral(t)
	case *types.Interface:
		return l.interfaceLiteral(t)
	case *types.Union:
		var terms []string
		for term := range t.Terms() {
			terms = append(terms, map[bool]string{true: "~"}[term.Tilde()]+l.spell(term.Type()))
		}
		return strings.Join(slices.Sorted(slices.Values(terms)), " | ")
	}
	panic(fmt.Sprintf("apiguard: a %T is a new kind of type; teach spell to write it", t))
}

func (l *listing) signature(s *types.Signature) string {
	params, results := l.tuple(s.Params()), l.tuple(s.Results())
	if last := len(params) - 1; s.Variadic() {
		params[last] = "..." + strings.TrimPrefix(params[last], "[]")
	}
	text := "(" + strings.Join(params, ", ") + ")"
	switch len(results) {
	case 0:
		return text
	case 1:
		return text + " " + results[0]
	}
	return text + " (" + strings.Join(results, ", ") + ")"
}

func (l *listing) tuple(t *types.Tuple) (spelled []string) {
	for v := range t.Variables() {
		spelled = append(spelled, l.spell(v.Type()))
	}
	return spelled
}

func (l *listing) typeParams(list *types.TypeParamList) string {
	var params []string
	for p := range list.TypeParams() {
		params = append(params, l.spell(p)+" "+l.spell(p.Constraint()))
	}
	return bracketed(params)
}

func (l *listing) typeArgs(list *types.TypeList) string {
	var args []string
	for t := range list.Types() {
		args = append(args, l.spell(t))
	}
	return bracketed(args)
}

func (l *listing) structLiteral(s *types.Struct) string {
	var fields []string
	for i, field := range slices.Collect(s.Fields()) {
		text := l.spell(field.Type())
		if !field.Embedded() {
			text = field.Name() + " " + text
		}
		if tag := s.Tag(i); tag != "" {
			text += fmt.Sprintf(" %q", tag)
		}
		fields = append(fields, text)
	}
	return "struct" + braced(fields)
}

func (l *listing) interfaceLiteral(u *types.Interface) string {
	elements := l.typeTerms(u)
	for m := range u.Methods() {
		elements = append(elements, m.Name()+l.signature(m.Signature()))
	}
	if len(elements) == 0 {
		return "any"
	}
	return "interface" + braced(elements)
}

// typeTerms returns what a constraint asks for besides methods.
func (l *listing) typeTerms(u *types.Interface) (terms []string) {
	for embedded := range u.EmbeddedTypes() {
		if inner, ok := embedded.Underlying().(*types.Interface); ok {
			terms = append(terms, l.typeTerms(inner)...)
		} else {
			terms = append(terms, l.spell(embedded))
		}
	}
	if len(terms) == 0 && u.IsComparable() {
		return []string{"comparable"}
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

func bracketed(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func braced(items []string) string { return "{" + strings.Join(items, "; ") + "}" }
