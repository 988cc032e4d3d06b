package apiguard

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// platforms are those that `make typecheck` builds for.
var platforms = []struct{ os, arch string }{{"linux", "amd64"}, {"windows", "amd64"}, {"darwin", "arm64"}, {"js", "wasm"}}

// loader checks declarations from source, which needs no build for any platform.
type loader struct {
	dir    string
	files  *token.FileSet
	parsed map[string]*ast.File
}

// build is a module as one platform sees it.
type build struct {
	module string
	public []*packages.Package // with Types and Syntax
	syntax []*ast.File         // of the public packages, and what they import of the module
}

func (l *loader) load(goos, goarch string) (*build, error) {
	listed, err := packages.Load(&packages.Config{
		Mode: packages.NeedName | packages.NeedFiles | packages.NeedImports | packages.NeedDeps | packages.NeedModule,
		Dir:  l.dir,
		Env:  append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=0", "GOFLAGS=", "GOWORK=off"),
	}, "./...")
	if err != nil {
		return nil, err
	}
	b := new(build)
	for _, p := range listed {
		if p.Module == nil {
			return nil, fmt.Errorf("%s is in no module: %v", l.dir, p.Errors)
		}
		b.module = p.Module.Path
		if p.Name != "main" && len(p.GoFiles) > 0 && b.isPublic(p.PkgPath) {
			b.public = append(b.public, p)
		}
	}
	slices.SortFunc(b.public, func(a, b *packages.Package) int { return strings.Compare(a.PkgPath, b.PkgPath) })
	for p := range packages.Postorder(b.public) {
		if err := l.check(p, goarch); err != nil {
			return nil, fmt.Errorf("%s does not build for %s: %w", p.PkgPath, goos, err)
		}
		if b.owns(p.PkgPath) {
			b.syntax = append(b.syntax, p.Syntax...)
		}
	}
	return b, nil
}

// check comes after that of the package's imports.
func (l *loader) check(p *packages.Package, goarch string) (err error) {
	if len(p.Errors) > 0 {
		return p.Errors[0]
	}
	if p.PkgPath == "unsafe" {
		p.Types = types.Unsafe
		return nil
	}
	for _, name := range p.GoFiles {
		file, err := l.parse(name)
		if err != nil {
			return err
		}
		p.Syntax = append(p.Syntax, file)
	}
	config := types.Config{IgnoreFuncBodies: true, Importer: importsOf{p}, Sizes: types.SizesFor("gc", goarch)}
	p.Types, err = config.Check(p.PkgPath, l.files, p.Syntax, nil)
	return err
}

func (l *loader) parse(name string) (file *ast.File, err error) {
	file = l.parsed[name]
	if file == nil {
		file, err = parser.ParseFile(l.files, name, nil, parser.ParseComments|parser.SkipObjectResolution)
		l.parsed[name] = file
	}
	return file, err
}

type importsOf struct{ importer *packages.Package }

func (i importsOf) Import(path string) (*types.Package, error) {
	if p := i.importer.Imports[path]; p != nil {
		return p.Types, nil
	}
	return nil, errors.New("it is not among the listed imports")
}

func (b *build) owns(path string) bool { return strings.HasPrefix(path+"/", b.module+"/") }

// short returns a path of the module's without the module's own.
func (b *build) short(path string) string { return strings.TrimPrefix(path, b.module+"/") }

// isPublic reports whether a package of the module is part of the promise.
func (b *build) isPublic(path string) bool {
	top, _, _ := strings.Cut(b.short(path), "/")
	return top != "cmd" && top != "examples" && top != "web" && !isInternal(b.short(path))
}

func isInternal(path string) bool { return slices.Contains(strings.Split(path, "/"), "internal") }
