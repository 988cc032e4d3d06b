package manual_test

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/types"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gocos/gocos/dev/manual"
)

const starter = "internal/tool/scaffold/starter"

// game is the tutorial's package game, as it is after some steps.
type game struct {
	*library
	sources map[string]string // by path in the game's folder
	checked *types.Package
}

// checkTutorial type-checks the game at each point where the reader is told to run something,
// or comes to a heading. Package tooltest follows the page with the real tools.
func (l *library) checkTutorial(page manual.Page) []string {
	steps, err := page.Steps()
	if err != nil {
		return []string{err.Error()}
	}
	g := &game{library: l, sources: map[string]string{}}
	for _, name := range []string{"game/app.go", "game/play.go", "game/play_test.go"} {
		data, err := os.ReadFile(filepath.Join(l.root, starter, name))
		if err != nil {
			return []string{err.Error()}
		}
		g.sources[name] = strings.ReplaceAll(string(data), module+starter, "example.com/starter")
	}
	for i, step := range steps {
		var problems []string
		if step.File == "" {
			if names, ok := strings.CutPrefix(step.Text, "rm "); ok {
				maps.DeleteFunc(g.sources, func(name, _ string) bool { return slices.Contains(strings.Fields(names), name) })
			}
			continue
		}
		if g.sources[step.File], err = step.Apply(g.sources[step.File]); err != nil {
			problems = []string{err.Error()}
		} else if i+1 == len(steps) || steps[i+1].File == "" || hasHeading(page, step.Line, steps[i+1].Line) {
			problems = g.check()
		}
		if problems != nil {
			return []string{fmt.Sprintf("%s:%d: after this step:\n\t%s", page.Path, step.Line, strings.Join(problems, "\n\t"))}
		}
	}
	return nil
}

func hasHeading(page manual.Page, from, to int) bool {
	return slices.ContainsFunc(page.Parts, func(p manual.Part) bool { return p.Kind == manual.Heading && p.Line > from && p.Line < to })
}

func (g *game) check() (problems []string) {
	packages := map[string][]*ast.File{}
	for _, name := range slices.Sorted(maps.Keys(g.sources)) {
		source := g.sources[name]
		if path.Ext(name) != ".go" {
			continue
		}
		file, err := parser.ParseFile(g.files, name, source, 0)
		if err != nil {
			return []string{err.Error()}
		}
		if tidy, _ := format.Source([]byte(source)); string(tidy) != source {
			problems = append(problems, name+" is not as gofmt would leave it")
		}
		packages[file.Name.Name] = append(packages[file.Name.Name], file)
	}
	config := types.Config{Importer: g, Error: func(err error) { problems = append(problems, err.Error()) }}
	for _, name := range slices.Sorted(maps.Keys(packages)) { // game, and then game_test
		g.checked, _ = config.Check(name, g.files, packages[name], nil) // Error has had them all
	}
	return problems
}

// Import adds the game's own packages to the library's.
func (g *game) Import(importPath string) (*types.Package, error) {
	switch {
	case !strings.HasPrefix(importPath, "example.com/"):
		return g.library.Import(importPath)
	case path.Base(importPath) == "game":
		return g.checked, nil
	}
	return g.library.Import(path.Join(module, starter, path.Base(importPath)))
}
