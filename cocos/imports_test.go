package cocos_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/testkit/testenv"
)

const (
	module        = "github.com/gocos/gocos/"
	sharedPrivate = module + "cocos/internal/"
	ebitengine    = "github.com/hajimehoshi/ebiten"
)

// rows is the architecture, from the bottom up. A package may import from the rows below
// its own, and from its own only what is listed for it. A sub-package is in its parent's
// row unless it has a line, and may import its parent and the parent's other sub-packages.
var rows = []struct {
	name     string
	packages map[string][]string
}{
	{"values", map[string][]string{
		"geom":    nil,
		"ease":    {"portable"},
		"event":   nil,
		"collide": {"geom"},

		"portable": nil,
	}},
	{"plain Go", map[string][]string{
		"scheduler": nil,
		"action":    {"scheduler"},
		"message":   nil,
		"asset":     nil,
		"storage":   nil,
		"locale":    {"asset"},
		"nav":       nil,
	}},
	{"services", map[string][]string{
		"render":  nil,
		"texture": {"render"},
		"audio":   nil,
		"input":   nil,
	}},
	{"tree", map[string][]string{
		"node": nil,
	}},
	{"drawables", map[string][]string{
		"sprite": nil,
		"label":  nil,
		"shape":  nil,
	}},
	{"built on nodes", map[string][]string{
		"ui":         nil,
		"gesture":    nil,
		"tilemap":    nil,
		"particle":   nil,
		"effect":     nil,
		"transition": nil,
		"physics":    nil,
		"skeleton":   nil,
		"light":      nil,
		"random":     nil,

		"physics/resolvspace": {"tilemap"},
		"nav/navnode":         {"tilemap"},
		"audio/spatial":       nil,
	}},
	{"Director", map[string][]string{
		"": nil,
	}},
	{"hosts", map[string][]string{
		"cocostest": nil,
		"mobile":    nil,
		"inspect":   nil,
		"window":    {"mobile"},
	}},
}

// The rows that must work on a server.
const valuesRow, plainGoRow = 0, 1

// place returns the row of a package under cocos, the line that it comes under, and what
// that may import from its own row.
func place(importPath string) (row int, name string, peers []string) {
	name = strings.TrimPrefix(strings.TrimPrefix(importPath, module+"cocos"), "/")
	top, _, _ := strings.Cut(name, "/")
	for _, candidate := range []string{name, top} {
		for i, r := range rows {
			if peers, ok := r.packages[candidate]; ok {
				return i, candidate, peers
			}
		}
	}
	return -1, name, nil
}

func goList(t *testing.T, args ...string) []string {
	t.Helper()
	list := exec.Command(testenv.Program(t, "go"), append([]string{"list"}, args...)...)
	list.Dir = testenv.Root(t)
	out, err := list.Output()
	if err != nil {
		t.Fatalf("go list %v: %v", args, err)
	}
	return strings.Split(strings.TrimSpace(string(out)), "\n")
}

func TestPackagesImportOnlyFromBelow(t *testing.T) {
	for _, line := range goList(t, "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./cocos/...") {
		deps := strings.Fields(line)
		path := deps[0]
		if strings.HasPrefix(path, sharedPrivate) {
			continue // What it imports counts against each package that imports it.
		}
		row, name, peers := place(path)
		if row < 0 {
			t.Errorf("%s is in no row; add it to this test", path)
			continue
		}
		for _, dep := range deps[1:] {
			outside := strings.Contains(strings.Split(dep, "/")[0], ".") && !strings.HasPrefix(dep, module)
			if (row == valuesRow && outside) || (row == plainGoRow && strings.HasPrefix(dep, ebitengine)) {
				t.Errorf("%s (%s) depends on %s", path, rows[row].name, dep)
			}
			if !strings.HasPrefix(dep, module+"cocos") || strings.HasPrefix(dep, sharedPrivate) {
				continue
			}
			depRow, depName, _ := place(dep)
			if depRow > row || (depRow == row && depName != name && !slices.Contains(peers, depName)) {
				t.Errorf("%s (%s) depends on %s (%s)", path, rows[row].name, dep, rows[depRow].name)
			}
		}
	}
}

func TestTheSmallestGameLinksOnlyWhatItUses(t *testing.T) {
	for _, dep := range goList(t, "-deps", "./examples/hello") {
		for _, unwanted := range []string{"net/http", "typesetting", "fsnotify", "resolv", "jakecoffman/cp", "cocos/physics", "cocos/inspect"} {
			if strings.Contains(dep+"/", unwanted+"/") {
				t.Errorf("examples/hello links %s", dep)
			}
		}
	}
}

func TestFeaturesUseOnlyWhatAnyoneCan(t *testing.T) {
	for _, line := range goList(t, "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./cocos/...", "./examples/...") {
		imports := strings.Fields(line)
		row, name, _ := place(imports[0])
		feature := row >= 0 && (rows[row].name == "drawables" || rows[row].name == "built on nodes" || name == "window")
		example := strings.HasPrefix(imports[0], module+"examples/")
		for _, dep := range imports[1:] {
			if (feature && dep == sharedPrivate+"host") || (example && strings.Contains(dep, "/internal/")) {
				t.Errorf("%s imports %s", imports[0], dep)
			}
		}
	}
}

func TestACorePackageHasOneKeyedFunctionAtMost(t *testing.T) {
	keyed := regexp.MustCompile(`(?m)^func .*\(\s*(\w+ )?host\.Key[,)]`)
	for _, line := range goList(t, "-f", `{{.Dir}}|{{join .GoFiles "|"}}`, "./cocos/...") {
		names, count := strings.Split(line, "|"), 0
		for _, name := range names[1:] {
			source, err := os.ReadFile(filepath.Join(names[0], name))
			if err != nil && name != "" {
				t.Fatal(err)
			}
			count += len(keyed.FindAll(source, -1))
		}
		if count > 1 {
			t.Errorf("%s has %d functions that take the key", names[0], count)
		}
	}
}
