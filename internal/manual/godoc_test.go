package manual_test

import (
	"go/ast"
	"go/doc"
	"go/parser"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/manual"
)

// sources parses the files that match in each public package, by its folder.
func (l *library) sources(t *testing.T, pattern string) map[string][]*ast.File {
	t.Helper()
	packages := map[string][]*ast.File{}
	for _, importPath := range l.byName {
		if !isOurs(importPath) {
			continue
		}
		folder := strings.TrimPrefix(importPath, module)
		paths, _ := filepath.Glob(filepath.Join(l.root, folder, pattern))
		packages[folder] = nil
		for _, path := range paths {
			file, err := parser.ParseFile(l.files, path, nil, parser.ParseComments|parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			packages[folder] = append(packages[folder], file)
		}
	}
	return packages
}

func TestEveryPackageHasAnExampleThatRuns(t *testing.T) {
	for folder, files := range load(t).sources(t, "*_test.go") {
		if !slices.ContainsFunc(doc.Examples(files...), func(e *doc.Example) bool { return e.Output != "" }) {
			t.Errorf("%s has no Example with an Output comment; add one in example_test.go", folder)
		}
	}
}

func TestTheCodeInPackageCommentsCompiles(t *testing.T) {
	l := load(t)
	given, err := os.ReadFile("testdata/comments.go")
	if err != nil {
		t.Fatal(err)
	}
	_, names, _ := strings.Cut(string(given), "package page")
	var problems []string
	for _, files := range l.sources(t, "*.go") {
		for _, file := range files {
			if file.Doc != nil {
				at := l.files.Position(file.Doc.Pos())
				problems = append(problems, l.checkFragment(at.Filename, manual.Part{Line: 1, Text: names}, indented(file.Doc, at.Line))...)
			}
		}
	}
	report(t, problems, "Declare the names that it takes for granted in internal/manual/testdata/comments.go.")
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
