package exactbuild

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// The functions of math that Go has assembly for on some processors, and those that call them.
var (
	replaced   = []string{"Exp", "Exp2", "Log", "Log2", "Log10", "Pow", "Sinh", "Cosh", "Tanh"}
	unreplaced = []string{
		"Asinh", "Acosh", "Erf", "Erfc", "Erfinv", "Erfcinv", "Gamma", "Lgamma", "J0", "J1", "Jn", "Y0", "Y1", "Yn",
	}
)

// Use is a place that names a function of math whose last bit depends on the processor.
type Use struct {
	At       token.Position
	Function string
}

// String gives the place and the fix.
func (u Use) String() string {
	if slices.Contains(replaced, u.Function) {
		return u.At.String() + ": math." + u.Function + "; use portable." + u.Function
	}
	return u.At.String() + ": math." + u.Function + "; work it out with package portable"
}

// Uses returns those in a tree of Go files. It leaves out tests, the folders that the go command
// does, and what it cannot read or parse, which the compiler reports better.
func Uses(tree fs.FS) []Use {
	var uses []Use
	_ = fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, _ error) error {
		base := path.Base(name)
		switch {
		case name == ".":
		case entry.IsDir() && (base == "testdata" || base == "vendor" || base[0] == '.' || base[0] == '_'):
			return fs.SkipDir
		case entry.Type().IsRegular() && strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go"):
			uses = append(uses, usesIn(tree, name)...)
		}
		return nil
	})
	return uses
}

func usesIn(tree fs.FS, name string) (uses []Use) {
	source, err := fs.ReadFile(tree, name)
	if err != nil {
		return nil
	}
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, source, parser.SkipObjectResolution)
	if err != nil {
		return nil
	}
	i := slices.IndexFunc(file.Imports, func(spec *ast.ImportSpec) bool { return spec.Path.Value == `"math"` })
	if i < 0 {
		return nil
	}
	math := "math"
	if alias := file.Imports[i].Name; alias != nil {
		math = alias.Name
	}
	for n := range ast.Preorder(file) {
		selector, ok := n.(*ast.SelectorExpr)
		if !ok {
			continue
		}
		from, ok := selector.X.(*ast.Ident)
		function := selector.Sel.Name
		if ok && from.Name == math && (slices.Contains(replaced, function) || slices.Contains(unreplaced, function)) {
			uses = append(uses, Use{At: files.Position(selector.Pos()), Function: function})
		}
	}
	return uses
}
