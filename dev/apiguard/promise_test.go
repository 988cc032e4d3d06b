package apiguard_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/gocos/gocos/dev/apiguard"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestTheEngine(t *testing.T) {
	root := testenv.Root(t)
	api, err := apiguard.Read(root)
	if err != nil {
		t.Fatal(err)
	}
	t.Run("KeepsItsPromise", func(t *testing.T) {
		if err := api.Check(filepath.Join(root, apiguard.File)); err != nil {
			t.Error(err)
		}
	})
	t.Run("DocumentsWhatItExports", func(t *testing.T) {
		if len(api.Undocumented) > 0 {
			t.Errorf("give these a doc comment:\n%s", strings.Join(api.Undocumented, "\n"))
		}
	})
	t.Run("HasAnExampleThatRunsInEveryPackage", func(t *testing.T) {
		for _, folder := range api.WithoutExample {
			t.Errorf("%s has no Example with an Output comment; add one in example_test.go", folder)
		}
	})
}
