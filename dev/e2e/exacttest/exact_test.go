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

func appAt(tb testing.TB, scene string) cocos.App {
	app, err := exacttest.App(scene)
	if err != nil {
		tb.Fatal(err)
	}
	return app
}

func record(t *testing.T, scene string, play func(*cocostest.Game)) (path string) {
	app := appAt(t, scene)
	app.Seed, app.Record = new(uint64(2024)), filepath.Join(t.TempDir(), scene+".replay")
	g := cocostest.New(t, app)
	play(g)
	g.Director().Close()
	return app.Record
}

func tenThousandTicks(g *cocostest.Game) {
	for range 10_000 {
		g.Tick()
	}
}

// recordPlayThrough plays the bot's input again, for a recording that has exact checks whatever the
// version of the bot's own.
func recordPlayThrough(t *testing.T, game string) (path string) {
	app := appAt(t, game)
	app.Record = filepath.Join(t.TempDir(), game+".replay")
	d, err := cocos.Replay(app, filepath.Join(testenv.Root(t), "cmd/sample", game, "testdata/playthrough.replay"))
	if err != nil {
		t.Fatal(err)
	}
	d.Close()
	return app.Record
}

func TestPlaysEndInTheSameBitsOnEveryPlatform(t *testing.T) {
	full := platform.Need(t)
	plays := []string{"math", recordPlayThrough(t, "game"), recordPlayThrough(t, "quest"), record(t, exacttest.Everything, tenThousandTicks)}
	if full {
		for _, scene := range gallery.Names() {
			plays = append(plays, record(t, scene, func(g *cocostest.Game) { g.Monkey(1, 10) }))
		}
	}
	var want []string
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
			var complaints strings.Builder
			command := c.target.NewMachine(t, c.env...).Command(c.target.Build(t, "testdata/play"), plays...)
			command.Stderr = &complaints
			out, err := command.Output()
			if err != nil {
				t.Fatalf("%v\n%s", err, &complaints)
			}
			got := strings.Split(string(out), "\n")
			if ends := strings.Count(string(out), " ends at tick "); ends != len(plays)-1 {
				t.Fatalf("%d plays ended, want %d:\n%s", ends, len(plays)-1, out)
			}
			if want == nil {
				want = got
			}
			for i, line := range got {
				if i >= len(want) || line != want[i] {
					t.Errorf("the first platform did not print: %s", line)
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
	second := record(t, exacttest.Everything, func(g *cocostest.Game) { g.Advance(1) })
	out, err := platform.ARM64.NewMachine(t).Command(program, second).CombinedOutput()
	if err == nil || !strings.Contains(string(out), `the build is the likely cause: this program was compiled for "arm64"`) {
		t.Errorf("it ended with %v:\n%s", err, out)
	}
}

func TestEveryPartOfTheSceneStillMovesAtTheEnd(t *testing.T) {
	g := cocostest.Replay(t, appAt(t, exacttest.Everything), record(t, exacttest.Everything, tenThousandTicks))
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
	g := cocostest.New(b, appAt(b, exacttest.Everything))
	for b.Loop() {
		g.Tick()
	}
}
