package manual_test

import (
	"go/ast"
	"go/parser"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gocos/gocos/dev/manual"
)

// sources parses the files of the public packages.
func (l *library) sources(t *testing.T) (files []*ast.File) {
	t.Helper()
	for _, importPath := range l.byName {
		if !isOurs(importPath) {
			continue
		}
		paths, _ := filepath.Glob(filepath.Join(l.root, strings.TrimPrefix(importPath, module), "*.go"))
		for _, path := range paths {
			file, err := parser.ParseFile(l.files, path, nil, parser.ParseComments|parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
	}
	return files
}

func TestTheCodeInPackageCommentsCompiles(t *testing.T) {
	l := load(t)
	given, err := os.ReadFile("testdata/comments.go")
	if err != nil {
		t.Fatal(err)
	}
	_, names, _ := strings.Cut(string(given), "package page")
	var problems []string
	for _, file := range l.sources(t) {
		if file.Doc != nil {
			at := l.files.Position(file.Doc.Pos())
			problems = append(problems, l.checkFragment(at.Filename, manual.Part{Line: 1, Text: names}, indented(file.Doc, at.Line))...)
		}
	}
	report(t, problems, "Declare the names that it takes for granted in dev/manual/testdata/comments.go.")
}

// indented returns a comment with all but its code blanked.
func indented(comment *ast.CommentGroup, line int) manual.Part {
	var code strings.Builder
	for _, c := range comment.List {
		if text, ok := strings.CutPrefix(c.Text, "//\t"); ok {
			code.WriteString(text)
		}
		code.WriteString("\n")
	}
	return manual.Part{Line: line, Text: code.String()}
}
