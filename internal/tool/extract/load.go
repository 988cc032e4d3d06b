package extract

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
)

// program is a game's packages, with their types.
type program struct {
	dir       string
	fset      *token.FileSet
	files     []*ast.File
	info      *types.Info
	own       map[string]*types.Package
	compiled  types.Importer // of all other packages
	importErr error
}

// listed is what go list says of a package.
type listed struct {
	Dir, ImportPath, Export string
	GoFiles                 []string
	DepOnly                 bool
}

func load(ctx context.Context, dir string) (*program, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	packages, err := list(ctx, dir)
	if err != nil {
		return nil, err
	}
	p := &program{dir: dir, fset: token.NewFileSet(), own: map[string]*types.Package{}}
	p.info = &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
	exports := map[string]string{}
	p.compiled = importer.ForCompiler(p.fset, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	for _, pkg := range packages { // each comes after those that it imports
		exports[pkg.ImportPath] = pkg.Export
		if !pkg.DepOnly {
			if err = p.check(pkg); err != nil {
				return nil, err
			}
		}
	}
	return p, nil
}

func list(ctx context.Context, dir string) (packages []listed, err error) {
	var complaints bytes.Buffer
	command := exec.CommandContext(ctx, "go", "list", "-export", "-deps", "-json=Dir,ImportPath,Export,GoFiles,DepOnly", "./...")
	command.Dir, command.Stderr = dir, &complaints
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("the source in %s must compile: %w\n%s", dir, err, bytes.TrimSpace(complaints.Bytes()))
	}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var pkg listed
		if err = decoder.Decode(&pkg); err != nil {
			return nil, err
		}
		packages = append(packages, pkg)
	}
	if len(packages) == 0 {
		return nil, fmt.Errorf("there is no Go source in %s; name the game's folder", dir)
	}
	return packages, nil
}

// Import makes the program a [types.Importer].
func (p *program) Import(path string) (*types.Package, error) {
	if own := p.own[path]; own != nil {
		return own, nil
	}
	pkg, err := p.compiled.Import(path)
	if err != nil && p.importErr == nil && path != "C" {
		p.importErr = fmt.Errorf("%w; install cocos with the version of Go that builds the game", err)
	}
	return pkg, err
}

func (p *program) check(pkg listed) error {
	var files []*ast.File
	for _, name := range pkg.GoFiles {
		file, err := parser.ParseFile(p.fset, filepath.Join(pkg.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		files = append(files, file)
	}
	// The package has compiled, so an error here is about cgo, and leaves the rest its types.
	config := types.Config{Importer: p, Error: func(error) {}}
	p.own[pkg.ImportPath], _ = config.Check(pkg.ImportPath, p.fset, files, p.info)
	p.files = append(p.files, files...)
	return p.importErr
}

// objectOf returns the variable, field or function that an expression names, or is an element of, or nil.
func (p *program) objectOf(e ast.Expr) types.Object {
	switch e := e.(type) {
	case *ast.Ident:
		return origin(p.info.ObjectOf(e))
	case *ast.SelectorExpr:
		return p.objectOf(e.Sel)
	case *ast.ParenExpr:
		return p.objectOf(e.X)
	case *ast.StarExpr:
		return p.objectOf(e.X)
	case *ast.IndexExpr:
		return p.objectOf(e.X)
	case *ast.IndexListExpr:
		return p.objectOf(e.X)
	case *ast.SliceExpr:
		return p.objectOf(e.X)
	}
	return nil
}

// origin makes the instances of something generic one.
func origin(o types.Object) types.Object {
	switch o := o.(type) {
	case *types.Var:
		return o.Origin()
	case *types.Func:
		return o.Origin()
	}
	return o
}
