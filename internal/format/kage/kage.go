// Package kage finds the uniforms of a Kage shader, which Ebitengine does not tell, and
// panics on in the middle of a frame if they are given the wrong number of values.
package kage

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"slices"
)

// MostValues bounds the values of one uniform. No graphics driver takes more.
const MostValues = 1 << 14

// Uniform is a variable that a shader is given.
type Uniform struct {
	Name string
	// Len is the number of values: 3 for a vec3, 8 for a [4]vec2.
	Len int
	// Whole is set for integers and booleans.
	Whole bool
}

var basicTypes = map[string]Uniform{
	"float": {Len: 1}, "vec2": {Len: 2}, "vec3": {Len: 3}, "vec4": {Len: 4},
	"mat2": {Len: 4}, "mat3": {Len: 9}, "mat4": {Len: 16},
	"bool": {Len: 1, Whole: true}, "int": {Len: 1, Whole: true},
	"ivec2": {Len: 2, Whole: true}, "ivec3": {Len: 3, Whole: true}, "ivec4": {Len: 4, Whole: true},
}

// Uniforms returns the uniforms in the order they are declared. An error starts with
// "line:column: ".
func Uniforms(source []byte) ([]Uniform, error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	var uniforms []Uniform
	known := constants{}
	for _, decl := range file.Decls {
		general, ok := decl.(*ast.GenDecl)
		if !ok {
			continue
		}
		for _, spec := range general.Specs {
			values, ok := spec.(*ast.ValueSpec)
			if !ok {
				continue
			}
			for i, name := range values.Names {
				if general.Tok == token.CONST {
					if i < len(values.Values) {
						known[name.Name] = known.value(values.Values[i])
					}
					continue
				}
				u := known.uniformOf(values.Type)
				u.Name = name.Name
				if u.Len == 0 {
					return nil, fmt.Errorf("%v: %s needs a type such as float, vec4 or [8]vec2, of up to %d values",
						files.PositionFor(name.Pos(), false), u.Name, MostValues)
				}
				uniforms = append(uniforms, u)
			}
		}
	}
	return uniforms, nil
}

// Declares reports whether a source that parses has a function of a name.
func Declares(source []byte, name string) bool {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	return err == nil && slices.ContainsFunc(file.Decls, func(decl ast.Decl) bool {
		function, ok := decl.(*ast.FuncDecl)
		return ok && function.Name.Name == name
	})
}

// constants holds those that may be the length of an array. The rest are 0.
type constants map[string]int

// uniformOf returns the zero Uniform for a type that none can have.
func (c constants) uniformOf(typ ast.Expr) Uniform {
	switch typ := typ.(type) {
	case *ast.Ident:
		return basicTypes[typ.Name]
	case *ast.ArrayType:
		u := c.uniformOf(typ.Elt)
		u.Len *= c.value(typ.Len)
		if u.Len > 0 && u.Len <= MostValues {
			return u
		}
	}
	return Uniform{}
}

func (c constants) value(e ast.Expr) int {
	var n int64
	switch e := e.(type) {
	case *ast.Ident:
		return c[e.Name]
	case *ast.ParenExpr:
		return c.value(e.X)
	case *ast.BasicLit:
		if whole := constant.ToInt(constant.MakeFromLiteral(e.Value, e.Kind, 0)); whole.Kind() == constant.Int {
			n, _ = constant.Int64Val(whole)
		}
	case *ast.BinaryExpr:
		n = int64(operate(c.value(e.X), e.Op, c.value(e.Y)))
	}
	if n < 0 || n > MostValues {
		return 0
	}
	return int(n)
}

func operate(a int, op token.Token, b int) int {
	switch {
	case a == 0 || b == 0:
	case op == token.ADD:
		return a + b
	case op == token.SUB:
		return a - b
	case op == token.MUL:
		return a * b
	case op == token.QUO:
		return a / b
	case op == token.SHL && b < 16:
		return a << b
	}
	return 0
}
