package exacttest_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/particle"
	"github.com/gocos/gocos/dev/e2e/exacttest"
	"github.com/gocos/gocos/dev/platform"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

const ticks = 10_000

func recordScene(t *testing.T) (path string) {
	app := exacttest.Scene()
	app.Seed, app.Record = new(uint64(2024)), filepath.Join(t.TempDir(), "scene.replay")
	g := cocostest.New(t, app)
	g.Advance(ticks / 60.0)
	g.Director().Close()
	return app.Record
}

// recordSample plays the bot's input again, for a recording that has exact checks whatever the
// version of the bot's own.
func recordSample(t *testing.T) (path string) {
	app, err := gallery.App(gallery.Options{Scene: "game"})
	if err != nil {
		t.Fatal(err)
	}
	app.Record = filepath.Join(t.TempDir(), "sample.replay")
	d, err := cocos.Replay(app, filepath.Join(testenv.Root(t), "cmd/sample/game/testdata/playthrough.replay"))
	if err != nil {
		t.Fatal(err)
	}
	d.Close()
	return app.Record
}

func TestPlaysEndInTheSameBitsOnEveryPlatform(t *testing.T) {
	platform.Need(t)
	runs := [][]string{{"math"}, {"sample", recordSample(t)}, {"scene", recordScene(t)}}
	want := map[string]string{}
	for _, c := range []struct {
		name   string
		target platform.Target
		env    []string
	}{
		{"amd64", platform.AMD64, nil},
		{"amd64 without FMA", platform.AMD64, []string{"GODEBUG=cpu.fma=off"}}, // math.Exp asks the processor
		{"arm64", platform.ARM64, nil},
		{"windows", platform.Windows, nil},
		{"wasm", platform.Wasm, nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			program, machine := c.target.Build(t, "testdata/play"), c.target.NewMachine(t, c.env...)
			for _, args := range runs {
				out, err := machine.Command(program, args...).CombinedOutput()
				if err != nil {
					t.Fatalf("%s: %v\n%s", args[0], err, out)
				}
				lines := strings.Split(strings.TrimSpace(string(out)), "\n")
				t.Log(args[0], lines[len(lines)-1])
				if _, known := want[args[0]]; !known {
					want[args[0]] = string(out)
				}
				if string(out) != want[args[0]] {
					t.Errorf("%s gives\n%swant\n%s", args[0], out, want[args[0]])
				}
			}
		})
	}
}

// This also shows that the scene would find a platform out.
func TestAPlainBuildForARM64DiffersAndSaysWhy(t *testing.T) {
	if full := platform.Need(t); !full {
		t.Skip("it takes a build of its own")
	}
	program := platform.ARM64.Build(t, "testdata/play", "-gcflags=all=")
	app := exacttest.Scene()
	app.Record = filepath.Join(t.TempDir(), "second.replay")
	g := cocostest.New(t, app)
	g.Advance(1)
	g.Director().Close()
	out, err := platform.ARM64.NewMachine(t).Command(program, "scene", app.Record).CombinedOutput()
	if err == nil || !strings.Contains(string(out), `the build is the likely cause: this program was compiled for "arm64"`) {
		t.Errorf("it ended with %v:\n%s", err, out)
	}
}

func TestEveryPartOfTheSceneStillMovesAtTheEnd(t *testing.T) {
	g := cocostest.Replay(t, exacttest.Scene(), recordScene(t))
	scene, before, particles := g.Director().RunningScene(), map[*node.Node]geom.Vec{}, 0
	for n := range scene.Descendants() {
		if emitter, ok := n.(*particle.Emitter); ok {
			particles += emitter.Count()
		} else if n.AsNode().Name() != "still" {
			before[n.AsNode()] = n.AsNode().Position()
		}
	}
	if particles == 0 {
		t.Error("there are no particles")
	}
	moved := map[string]bool{}
	g.Advance(1.1)
	for n, was := range before {
		moved[n.Name()] = moved[n.Name()] || n.Position() != was
		if !(n.Position().Len() < 2000) {
			t.Errorf("a %s has gone to %v", n.Name(), n.Position())
		}
	}
	for name, did := range moved {
		if !did {
			t.Errorf("no %s moves", name)
		}
	}
}

func TestTheSceneHasEveryEase(t *testing.T) {
	var names []string
	for _, e := range exacttest.Eases {
		names = append(names, e.Name)
	}
	sources, _ := filepath.Glob(filepath.Join(testenv.Root(t), "cocos/ease/*.go")) // the pattern is valid
	found := 0
	for _, source := range slices.DeleteFunc(sources, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), source, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			if f, ok := declaration.(*ast.FuncDecl); ok && f.Recv == nil && f.Name.IsExported() {
				found++
				if !slices.Contains(names, f.Name.Name) {
					t.Errorf("it lacks %s", f.Name.Name)
				}
			}
		}
	}
	if found != len(names) {
		t.Errorf("package ease has %d curves, and the scene %d", found, len(names))
	}
}

func BenchmarkTick(b *testing.B) {
	g := cocostest.New(b, exacttest.Scene())
	for b.Loop() {
		g.Tick()
	}
}
