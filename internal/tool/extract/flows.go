package extract

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// flows holds every value that each variable, parameter or field is given, and that each function
// returns. A slice or a map stands for its elements.
type flows struct {
	*program
	into map[types.Object][]ast.Expr
}

func traceFlows(p *program) *flows {
	f := &flows{program: p, into: map[types.Object][]ast.Expr{}}
	var calls []*ast.CallExpr
	for _, file := range p.files {
		for n := range ast.Preorder(file) {
			f.trace(n)
			if call, ok := n.(*ast.CallExpr); ok {
				calls = append(calls, call)
			}
		}
	}
	for _, call := range calls { // now that the functions in variables are known
		f.traceArguments(call)
	}
	return f
}

func (f *flows) add(target types.Object, values ...ast.Expr) {
	if target != nil {
		f.into[origin(target)] = append(f.into[origin(target)], values...)
	}
}

func (f *flows) trace(n ast.Node) {
	switch n := n.(type) {
	case *ast.AssignStmt:
		for i := range min(len(n.Lhs), len(n.Rhs)) {
			f.add(f.objectOf(n.Lhs[i]), n.Rhs[i])
		}
	case *ast.ValueSpec:
		for i := range min(len(n.Names), len(n.Values)) {
			f.add(f.objectOf(n.Names[i]), n.Values[i])
		}
	case *ast.RangeStmt:
		f.add(f.objectOf(n.Value), n.X)
		if n.Key != nil {
			f.add(f.objectOf(n.Key), &ast.UnaryExpr{Op: token.RANGE, X: n.X}) // stands for its keys
		}
	case *ast.FuncDecl:
		f.add(f.objectOf(n.Name), returned(n.Body)...)
	case *ast.CompositeLit:
		f.traceFields(n)
	}
}

func (f *flows) structOf(literal *ast.CompositeLit) *types.Struct {
	t := f.info.TypeOf(literal)
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if t == nil {
		return nil
	}
	s, _ := t.Underlying().(*types.Struct)
	return s
}

func (f *flows) traceFields(literal *ast.CompositeLit) {
	s := f.structOf(literal)
	for i := 0; s != nil && i < len(literal.Elts); i++ {
		if pair, named := literal.Elts[i].(*ast.KeyValueExpr); named {
			f.add(f.objectOf(pair.Key), pair.Value)
		} else if i < s.NumFields() {
			f.add(s.Field(i), literal.Elts[i])
		}
	}
}

func (f *flows) traceArguments(call *ast.CallExpr) {
	var signatures []*types.Signature
	callee := f.objectOf(call.Fun)
	if function, ok := callee.(*types.Func); ok && function.Pkg() != nil && f.own[function.Pkg().Path()] != nil {
		signatures = append(signatures, function.Signature())
	}
	for _, value := range f.into[callee] {
		if literal, ok := value.(*ast.FuncLit); ok {
			signature, _ := f.info.TypeOf(literal).(*types.Signature)
			signatures = append(signatures, signature)
		}
	}
	for _, signature := range signatures {
		for i := 0; signature != nil && signature.Params().Len() > 0 && i < len(call.Args); i++ {
			f.add(signature.Params().At(min(i, signature.Params().Len()-1)), call.Args[i])
		}
	}
}

// returned lists the first result of each return of a function, without those of functions in it.
func returned(body *ast.BlockStmt) (values []ast.Expr) {
	if body == nil {
		return nil
	}
	ast.Inspect(body, func(n ast.Node) bool {
		if statement, ok := n.(*ast.ReturnStmt); ok && len(statement.Results) > 0 {
			values = append(values, statement.Results[0])
		}
		_, inner := n.(*ast.FuncLit)
		return !inner
	})
	return values
}

// sources returns the constants, and the calls of other people's functions, that values come from.
func (f *flows) sources(values ...ast.Expr) (found []ast.Expr) {
	seen := map[types.Object]bool{}
	var follow func(...ast.Expr)
	follow = func(values ...ast.Expr) {
		for _, value := range values {
			next, isSource := f.step(value, seen)
			if isSource {
				found = append(found, value)
			}
			follow(next...)
		}
	}
	follow(values...)
	return found
}

// keysOf returns the keys of the map literals that a range goes over.
func (f *flows) keysOf(ranged *ast.UnaryExpr) (keys []ast.Expr) {
	for _, value := range append(slices.Clip(f.into[f.objectOf(ranged.X)]), ranged.X) {
		literal, ok := value.(*ast.CompositeLit)
		for i := 0; ok && ranged.Op == token.RANGE && i < len(literal.Elts); i++ {
			if pair, keyed := literal.Elts[i].(*ast.KeyValueExpr); keyed {
				keys = append(keys, pair.Key)
			}
		}
	}
	return keys
}

// step returns what a value comes from directly.
func (f *flows) step(value ast.Expr, seen map[types.Object]bool) (next []ast.Expr, isSource bool) {
	if f.info.Types[value].Value != nil {
		return nil, true
	}
	named := value
	switch e := ast.Unparen(value).(type) {
	case *ast.KeyValueExpr:
		return []ast.Expr{e.Value}, false
	case *ast.UnaryExpr:
		return f.keysOf(e), false
	case *ast.FuncLit:
		return returned(e.Body), false
	case *ast.CompositeLit:
		if f.structOf(e) == nil {
			return e.Elts, false
		}
	case *ast.CallExpr:
		if _, builtIn := f.objectOf(e.Fun).(*types.Builtin); builtIn || f.info.Types[e.Fun].IsType() {
			return e.Args, false
		}
		named, isSource = e.Fun, true
	}
	if o := f.objectOf(named); o != nil && !seen[o] {
		seen[o], next = true, f.into[o]
	}
	return next, isSource
}
