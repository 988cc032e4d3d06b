package apiguard_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/dev/apiguard"
)

func TestTheRecordHoldsPublicPackagesAndNothingThatGoMayChange(t *testing.T) {
	api := writeModule(t, map[string]string{
		"lib/lib.go": `package lib
			import ("go/token"; "sync")
			type Guarded struct{ sync.Mutex; Files *token.FileSet }
			const Half = 0.5
			func Max[N ~int | ~float64](first N, rest ...N) N { return first }`,
		"lib/lib_js.go":        "package lib\nvar Page string",
		"lib/lib_test.go":      "package lib\nfunc ForTests() {}",
		"tool/main.go":         "package main\nfunc Run() {}",
		"cmd/game/art/art.go":  "package art\nfunc Draw() {}",
		"examples/one/game.go": "package one\nfunc Play() {}",
	})
	got, err := api.Record(filepath.Join(t.TempDir(), apiguard.File))
	want := []string{
		"pkg lib",
		"pkg lib, const Half untyped float = 1/2",
		"pkg lib, field Guarded.Files *go/token.FileSet",
		"pkg lib, field Guarded.Mutex sync.Mutex",
		"pkg lib, func Max[$0 interface{~float64 | ~int}]($0, ...$0) $0",
		"pkg lib, type Guarded embeds sync.Mutex",
		"pkg lib, type Guarded is comparable",
		"pkg lib, type Guarded struct",
		"pkg lib, var Page string // only on js",
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("Record = %v:\n%s", err, strings.Join(got, "\n"))
	}
}

func TestMissingDocsAndExamplesAreFound(t *testing.T) {
	api := writeModule(t, map[string]string{
		"good/good.go": `// Package good is.
			package good
			// The numbers.
			const (A = 1; B = 2)
			// T is.
			type T struct{ X int }
			// M does.
			func (T) M() {}
			func private() {}`,
		"good/example_test.go": "package good_test\nfunc Example() {\n// Output: good\n}",
		"bad/bad.go": `package bad
			const (
				A = 1 // is said
				B = 2
			)
			//go:noinline
			func F() {}
			type T struct{ e }
			type e int
			func (e) M() {}`,
		"bad/bad_js.go":       "package bad\nvar V int",
		"bad/example_test.go": "package bad_test\nfunc Example() {}\nfunc ExampleF() {\n// Output:\n}",
	})
	want := []string{
		"pkg bad", "pkg bad, const B untyped int = 2", "pkg bad, func F()", "pkg bad, method (T) M()",
		"pkg bad, type T struct", "pkg bad, var V int",
	}
	if !slices.Equal(api.Undocumented, want) || !slices.Equal(api.WithoutExample, []string{"bad"}) {
		t.Errorf("undocumented: %q; without an example: %q", api.Undocumented, api.WithoutExample)
	}
}

func TestCodeThatDoesNotBuildIsAnError(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "go.mod"), "module example.test/m\n\ngo 1.26\n")
	write(t, filepath.Join(dir, "m.go"), "package m\nvar V missing")
	if _, err := apiguard.Read(dir); !strings.Contains(fmt.Sprint(err), "m.go:2:7: undefined: missing") {
		t.Errorf("Read = %v", err)
	}
}
