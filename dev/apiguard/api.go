package apiguard

import (
	"fmt"
	"go/ast"
	"go/token"
	"maps"
	"slices"
)

// API is what a module offers, on each platform.
type API struct {
	features map[string]map[string]feature // by platform, and then by line
	// Undocumented names the packages and exported names that have no doc comment.
	Undocumented []string
	// WithoutExample names the packages that have no example with an output for `go test` to check.
	WithoutExample []string
}

type feature struct {
	// implied marks what other lines say already. It keeps a promise, but needs no record.
	implied bool
	// overrules holds lines that, if they are all on record, make this one a break.
	overrules []string
}

// Read returns the API of the module in a folder.
func Read(dir string) (*API, error) {
	l := loader{dir: dir, files: token.NewFileSet(), parsed: map[string]*ast.File{}}
	api := &API{features: map[string]map[string]feature{}}
	undocumented, withoutExample := map[string]bool{}, map[string]bool{}
	for _, platform := range platforms {
		b, err := l.load(platform.os, platform.arch)
		if err != nil {
			return nil, fmt.Errorf("read the API: %w", err)
		}
		listing := list(b)
		api.features[platform.os] = listing.features
		for name := range b.undocumented(listing.declared) {
			undocumented[name] = true
		}
		for _, p := range b.public {
			if has, err := l.hasExample(p.Dir); err != nil {
				return nil, fmt.Errorf("read the examples: %w", err)
			} else if !has {
				withoutExample[b.short(p.PkgPath)] = true
			}
		}
	}
	api.Undocumented, api.WithoutExample = slices.Sorted(maps.Keys(undocumented)), slices.Sorted(maps.Keys(withoutExample))
	return api, nil
}
