package apiguard

import (
	"go/types"
	"slices"
)

func (l *listing) isForeign(o types.Object) bool { return o.Pkg() == nil || !l.owns(o.Pkg().Path()) }

// isHidden reports whether a type is the module's, and has a name that no game can write.
func (l *listing) isHidden(t *types.Named) bool {
	o := t.Obj()
	return !l.isForeign(o) && (!o.Exported() || !l.isPublic(o.Pkg().Path()))
}

// noteExposure lets an alias stand for a hidden type, which is then free to move.
func (l *listing) noteExposure(object types.Object) {
	if o, ok := object.(*types.TypeName); ok && o.IsAlias() && o.Type().(*types.Alias).TypeParams().Len() == 0 {
		if named, ok := types.Unalias(o.Type()).(*types.Named); ok && l.isHidden(named) && l.exposer(named) == nil {
			l.exposed = append(l.exposed, o)
		}
	}
}

// exposer returns the alias that stands for a type, or nil.
func (l *listing) exposer(t *types.Named) *types.TypeName {
	if i := slices.IndexFunc(l.exposed, func(o *types.TypeName) bool { return types.Identical(o.Type(), t) }); i >= 0 {
		return l.exposed[i]
	}
	return nil
}

// name spells a named type. A hidden one has its members listed later, as games can use them.
func (l *listing) name(t *types.Named) string {
	if l.isHidden(t) {
		if alias := l.exposer(t); alias != nil {
			return l.qualified(alias)
		}
		if !slices.Contains(l.reached, t.Obj()) {
			l.reached = append(l.reached, t.Obj())
		}
	}
	return l.qualified(t.Obj()) + l.typeArgs(t.TypeArgs())
}

// alias spells what an alias means, unless that is another module's private business.
func (l *listing) alias(t *types.Alias) string {
	if target, ok := types.Unalias(t).(*types.Named); ok && l.isForeign(t.Obj()) && target.Obj().Pkg() != nil {
		if o := target.Obj(); !o.Exported() || isInternal(o.Pkg().Path()) {
			return l.qualified(t.Obj()) + l.typeArgs(t.TypeArgs())
		}
	}
	return l.spell(t.Rhs())
}

func (l *listing) qualified(o *types.TypeName) string {
	switch p := o.Pkg(); {
	case p == nil || p == l.current:
		return o.Name()
	case l.owns(p.Path()) && l.isPublic(p.Path()):
		return p.Name() + "." + o.Name()
	default:
		return l.short(p.Path()) + "." + o.Name()
	}
}
