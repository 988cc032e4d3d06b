package apiguard

import (
	"go/ast"
	"go/doc"
	"go/token"
	"go/types"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// undocumented yields the public packages and the features that have no comment. That of a
// group does for its constants and variables, and that of a type for its fields.
func (b *build) undocumented(declared map[types.Object]string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, p := range b.public {
			commented := slices.ContainsFunc(p.Syntax, func(f *ast.File) bool { return says(f.Doc) })
			if !commented && !yield("pkg "+b.short(p.PkgPath)) {
				return
			}
		}
		bare := map[token.Pos]bool{}
		for _, file := range b.syntax {
			for _, decl := range file.Decls {
				noteBareNames(decl, bare)
			}
		}
		for object, line := range declared {
			if bare[object.Pos()] && !yield(line) {
				return
			}
		}
	}
}

func noteBareNames(decl ast.Decl, bare map[token.Pos]bool) {
	switch d := decl.(type) {
	case *ast.FuncDecl:
		bare[d.Name.Pos()] = !says(d.Doc)
	case *ast.GenDecl:
		for _, spec := range d.Specs {
			switch s := spec.(type) {
			case *ast.TypeSpec:
				bare[s.Name.Pos()] = !says(d.Doc, s.Doc, s.Comment)
			case *ast.ValueSpec:
				for _, name := range s.Names {
					bare[name.Pos()] = !says(d.Doc, s.Doc, s.Comment)
				}
			}
		}
	}
}

// says reports whether any of the comments is more than directives.
func says(comments ...*ast.CommentGroup) bool {
	return slices.ContainsFunc(comments, func(c *ast.CommentGroup) bool { return c.Text() != "" })
}

// hasExample looks for one with an output, without which `go test` only compiles it.
func (l *loader) hasExample(dir string) (bool, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return false, err
	}
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), "_test.go") {
			continue
		}
		file, err := l.parse(filepath.Join(dir, entry.Name()))
		if err != nil {
			return false, err
		}
		if slices.ContainsFunc(doc.Examples(file), func(e *doc.Example) bool { return e.Output != "" }) {
			return true, nil
		}
	}
	return false, nil
}
