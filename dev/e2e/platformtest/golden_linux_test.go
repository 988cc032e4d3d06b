package platformtest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/dev/platform"
)

const galleryFolder, gameFolder, questFolder = "cmd/sample/gallery", "cmd/sample/game", "cmd/sample/quest"

// Between them, these scenes have each kind of image file, shaders, masks and shapes.
var shortScenes = []string{"hello", "effects"}

func TestTheSamplesScenesMatchTheirGoldenPictures(t *testing.T) {
	full := platform.Need(t)
	onEachHost(t, func(t *testing.T, h host) {
		if full {
			for _, folder := range []string{galleryFolder, gameFolder, questFolder} {
				passTests(t, h, folder, goldenTests(t, folder, "*"))
			}
			return
		}
		var tests []string
		for _, scene := range shortScenes {
			tests = append(tests, goldenTests(t, galleryFolder, scene)...)
		}
		passTests(t, h, galleryFolder, tests)
	})
}

func TestEverySceneHasAGoldenPicture(t *testing.T) {
	for _, scene := range gallery.Names() {
		pattern := galleryFolder + "/testdata/" + scene + "*.png"
		if folder, whole := map[string]string{"game": gameFolder, "quest": questFolder}[scene]; whole {
			pattern = folder + "/testdata/*.png"
		}
		if found, _ := filepath.Glob(source(t, pattern)); found == nil {
			t.Errorf("there is no %s, so no platform checks how the scene %s is drawn", pattern, scene)
		}
	}
}

// passTests fails unless each of a package's tests of these names runs and passes on a host.
func passTests(t *testing.T, h host, folder string, names []string) {
	t.Helper()
	dir := source(t, folder)
	out, err := h.run(h.target().BuildTest(t, dir), dir, "-test.v", "-test.timeout=20m", "-test.run=^("+strings.Join(names, "|")+")$")
	missed := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return strings.Contains(out, "--- PASS: "+name+" ") })
	if err != nil || len(missed) > 0 || strings.Contains(out, "--- SKIP") {
		t.Errorf("%s ended with the error %v, and did not pass %q:\n%s", folder, err, missed, out)
		return
	}
	t.Logf("%s passed %d tests:\n%s", folder, len(names), out)
}

// goldenTests returns the names of the tests that call MatchGolden, themselves or through other
// functions, in those of a package's test files whose names match a pattern.
func goldenTests(t *testing.T, folder, pattern string) (tests []string) {
	t.Helper()
	paths, err := filepath.Glob(source(t, folder+"/"+pattern+"_test.go"))
	must(t, err)
	users := map[string][]string{} // the functions that mention each name
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		must(t, err)
		for _, declaration := range file.Decls {
			function, ok := declaration.(*ast.FuncDecl)
			if !ok {
				continue
			}
			for part := range ast.Preorder(function.Body) {
				if name, ok := part.(*ast.Ident); ok {
					users[name.Name] = append(users[name.Name], function.Name.Name)
				}
			}
		}
	}
	reached := []string{"MatchGolden"}
	for i := 0; i < len(reached); i++ {
		for _, user := range users[reached[i]] {
			if !slices.Contains(reached, user) {
				reached = append(reached, user)
			}
		}
	}
	tests = slices.DeleteFunc(reached, func(name string) bool { return !strings.HasPrefix(name, "Test") })
	if len(tests) == 0 {
		t.Fatalf("no test in %s/%s_test.go has a golden picture", folder, pattern)
	}
	return tests
}
