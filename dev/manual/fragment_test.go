package manual_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/gocos/gocos/dev/manual"
)

const preludeFile = "testdata/prelude.go"

// checkFile type-checks a block that is a whole file, and so gets no help.
func (l *library) checkFile(path string, block manual.Part) []string {
	file, err := parser.ParseFile(l.files, "", lineMark(path, block.Line)+block.Text, 0)
	if err != nil {
		return []string{err.Error()}
	}
	return l.check(l, func(string) bool { return false }, file)
}

// checkFragment type-checks declarations and statements, which may use what is declared in
// the hidden comment, or else in the prelude.
func (l *library) checkFragment(path string, hidden, block manual.Part) []string {
	prelude, err := os.ReadFile(preludeFile)
	if err != nil {
		return []string{err.Error()}
	}
	var files []*ast.File
	declared := map[string]bool{}
	for _, source := range []string{asFile(path, block), asFile(path, hidden), lineMark(preludeFile, 1) + string(prelude)} {
		file, err := parser.ParseFile(l.files, "", source, 0)
		if err != nil {
			return []string{err.Error()}
		}
		dropDeclared(file, declared)
		files = append(files, file)
	}
	for _, file := range files {
		l.addImports(file, declared)
	}
	// A fragment may end before it uses what it has made.
	return l.check(l, func(message string) bool {
		return strings.HasPrefix(message, "declared and not used") || strings.HasSuffix(message, "and not used")
	}, files...)
}

func (l *library) check(from types.Importer, allowed func(message string) bool, files ...*ast.File) (problems []string) {
	config := types.Config{Importer: from, Error: func(err error) {
		if !allowed(err.(types.Error).Msg) { //nolint:errorlint // the checker gives nothing else
			problems = append(problems, err.Error())
		}
	}}
	_, _ = config.Check("page", l.files, files, nil) // Error has had them all
	return problems
}

func lineMark(path string, line int) string { return fmt.Sprintf("\n//line %s:%d\n", path, line) }

// asFile leaves a fragment's declarations at the top level, and puts its statements in a
// function that may return an error.
func asFile(path string, fragment manual.Part) string {
	var top, body strings.Builder
	start := 0
	for _, piece := range split(fragment.Text) {
		to := &body
		if piece.declares && (!piece.variable || body.Len() == 0) {
			to = &top
		}
		to.WriteString(lineMark(path, lineOf(fragment, start)) + fragment.Text[start:piece.end])
		start = piece.end
	}
	return "package page\n" + top.String() + "\nfunc _() (_ error) {" + body.String() + "\npanic(0)\n}\n"
}

// piece is a declaration or a statement, with the comments before it.
type piece struct {
	end                int
	declares, variable bool
}

func split(source string) (pieces []piece) {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(source))
	s.Init(file, []byte(source), nil, 0) // the parser reports mistakes
	depth, first := 0, token.ILLEGAL
	for {
		at, kind, text := s.Scan()
		if first == token.ILLEGAL {
			first = kind
		}
		switch kind {
		case token.LPAREN, token.LBRACE, token.LBRACK:
			depth++
		case token.RPAREN, token.RBRACE, token.RBRACK:
			depth--
		}
		if (kind == token.SEMICOLON && text == "\n" && depth == 0) || (kind == token.EOF && first != kind) {
			declares := slices.Contains([]token.Token{token.IMPORT, token.CONST, token.TYPE, token.VAR, token.FUNC}, first)
			pieces = append(pieces, piece{file.Offset(at), declares, first == token.VAR})
			first = token.ILLEGAL
		}
		if kind == token.EOF {
			return pieces
		}
	}
}

// dropDeclared blanks the names that an earlier file has declared, and notes the rest.
func dropDeclared(file *ast.File, declared map[string]bool) {
	earlier := maps.Clone(declared)
	note := func(names ...*ast.Ident) {
		for _, name := range names {
			declared[name.Name] = true
			if earlier[name.Name] {
				name.Name = "_"
			}
		}
	}
	for _, declaration := range file.Decls {
		ast.Inspect(declaration, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.FuncDecl:
				if n.Recv == nil {
					note(n.Name)
				}
			case *ast.TypeSpec:
				note(n.Name)
			case *ast.ValueSpec:
				note(n.Names...)
			case *ast.GenDecl:
				return true
			}
			return false
		})
	}
}

// addImports imports each known package that the file seems to use.
func (l *library) addImports(file *ast.File, declared map[string]bool) {
	wanted := map[string]string{}
	ast.Inspect(file, func(n ast.Node) bool {
		if selector, ok := n.(*ast.SelectorExpr); ok {
			if name, ok := selector.X.(*ast.Ident); ok && !declared[name.Name] && l.byName[name.Name] != "" {
				wanted[fmt.Sprintf("%q", l.byName[name.Name])] = name.Name
			}
		}
		return true
	})
	for _, own := range file.Imports {
		delete(wanted, own.Path.Value)
	}
	imports := &ast.GenDecl{Tok: token.IMPORT}
	for path := range wanted {
		imports.Specs = append(imports.Specs, &ast.ImportSpec{Path: &ast.BasicLit{ValuePos: file.Package, Kind: token.STRING, Value: path}})
	}
	file.Decls = slices.Insert(file.Decls, 0, ast.Decl(imports))
}
