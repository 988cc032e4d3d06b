package phonehost_test

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/txtar"

	"github.com/gocos/gocos/internal/testkit/testenv"
	"github.com/gocos/gocos/internal/tool/phonehost"
)

// Without cgo, Ebitengine's own packages for phones have errors, but ours must have none.
func TestTheEngineTypeChecksForPhones(t *testing.T) {
	t.Parallel()
	root := testenv.Root(t)
	const newGame = "internal/tool/phonehost/testdata/mobile"
	overlay := map[string][]byte{}
	for name, content := range files(t, hello) {
		if strings.HasSuffix(name, ".go") {
			overlay[filepath.Join(root, newGame, name)] = content
		}
	}
	for _, target := range []string{"android/arm64", "android/arm", "ios/arm64"} {
		t.Run(target, func(t *testing.T) {
			goos, goarch, _ := strings.Cut(target, "/")
			loaded, err := packages.Load(&packages.Config{
				Mode: packages.LoadAllSyntax, Dir: root, Overlay: overlay, ParseFile: bodiesOnlyIn(root),
				Env: append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=0"),
			}, "./cocos/...", "./cmd/sample/mobile", "./"+newGame)
			if err != nil {
				t.Fatal(err)
			}
			var checked []string
			for p := range packages.Postorder(loaded) {
				if strings.HasPrefix(p.PkgPath, module) {
					checked = append(checked, p.CompiledGoFiles...)
					for _, problem := range p.Errors {
						t.Error(problem)
					}
				}
			}
			for _, want := range []string{"cocos/mobile/launch_phone.go", "cmd/sample/mobile/app.go", newGame + "/app.go"} {
				if !slices.Contains(checked, filepath.Join(root, want)) {
					t.Errorf("%s was not checked", want)
				}
			}
			// A phone has no PulseAudio, so a game that asked for it would stay silent.
			if probe := filepath.Join(root, "cocos/internal/process/speaker/probe_linux.go"); slices.Contains(checked, probe) {
				t.Errorf("%s is built for %s", probe, goos)
			}
		})
	}
}

// bodiesOnlyIn saves checking the code of dependencies, whose declarations are enough.
func bodiesOnlyIn(root string) func(*token.FileSet, string, []byte) (*ast.File, error) {
	return func(positions *token.FileSet, path string, text []byte) (*ast.File, error) {
		file, err := parser.ParseFile(positions, path, text, parser.SkipObjectResolution)
		if err == nil && !strings.HasPrefix(path, root) {
			for _, declaration := range file.Decls {
				if function, ok := declaration.(*ast.FuncDecl); ok {
					function.Body = nil
				}
			}
		}
		return file, err
	}
}

func TestTheHostsCompileAgainstTheBindings(t *testing.T) {
	t.Parallel()
	bindings, project := t.TempDir(), t.TempDir()
	run(t, "go", "tool", "gobind", "-lang=go,java,objc", "-javapkg="+phonehost.JavaPackage, "-outdir="+bindings, "./cmd/sample/mobile")
	for name, content := range files(t, hello) {
		write(t, filepath.Join(project, name), content)
	}
	ebitengine := run(t, "go", "list", "-m", "-f", "{{.Dir}}", "github.com/hajimehoshi/ebiten/v2")
	views := filepath.Join(strings.TrimSpace(ebitengine), "cmd", "ebitenmobile", "_files")

	t.Run("Java", func(t *testing.T) {
		javac, sdk := testenv.Program(t, "javac"), unpack(t, "android.txtar")
		view := read(t, views, "EbitenView.java")
		for _, member := range regexp.MustCompile(`public .*\) \{`).FindAll(read(t, sdk, "gocos/mobile/EbitenView.java"), -1) {
			if !bytes.Contains(view, member) {
				t.Errorf("Ebitengine's view has no %s", member)
			}
		}
		classes := t.TempDir()
		run(t, javac, "-d", classes, "-sourcepath", pathList(sdk, filepath.Join(bindings, "java"), filepath.Join(project, javaSources)),
			filepath.Join(project, javaSources, "gocos/host/MainActivity.java"))
		read(t, classes, "gocos/host/MainActivity.class")
		read(t, classes, "gocos/mobile/Mobile.class")
	})

	t.Run("Objective-C", func(t *testing.T) {
		clang, sdk := testenv.Program(t, "clang"), unpack(t, "ios.txtar")
		controller := bytes.ReplaceAll(read(t, views, "EbitenViewController.h"), []byte("{{.PrefixUpper}}"), []byte("Mobile"))
		write(t, filepath.Join(sdk, "Mobile", "MobileEbitenViewController.h"), controller)
		run(t, clang, "-fsyntax-only", "-target", "arm64-apple-ios15", "-nostdinc", "-fobjc-arc", "-Wall", "-Werror",
			"-Wno-nullability-completeness", "-fmodules", "-fmodules-cache-path="+t.TempDir(),
			"-I", sdk, "-I", filepath.Join(bindings, "src", "gobind"),
			filepath.Join(project, "ios/Game/main.m"), filepath.Join(project, "ios/Game/GameViewController.m"))
	})
}

const javaSources = "android/app/src/main/java"

func pathList(paths ...string) string { return strings.Join(paths, string(filepath.ListSeparator)) }

func TestTheActivityMakesUpForWhatTheViewMisses(t *testing.T) {
	t.Parallel()
	javac, java := testenv.Program(t, "javac"), testenv.Program(t, "java")
	phone, project, classes := unpack(t, "activity.txtar"), t.TempDir(), t.TempDir()
	for name, content := range files(t, hello) {
		write(t, filepath.Join(project, name), content)
	}
	run(t, javac, "-d", classes, "-sourcepath", pathList(phone, unpack(t, "android.txtar"), filepath.Join(project, javaSources)),
		filepath.Join(phone, "gocos/host/Phone.java"))
	const want = `
resume: foreground
two fingers: [3, 7]
cancelled: []
key 24: left
key 29: taken
key 82: taken
key 4: back taken
trim 5:
trim 10: warned
trim 15: warned
trim 20:
trim 40:
low false:
low true: warned
low true:
low false:
low true: warned
pause: background saved suspended 0 posted
pause with no frames: foreground background suspended in time`
	if got := run(t, java, "-cp", classes, "gocos.host.Phone"); got != want {
		t.Errorf("got%s\n\nwant%s", got, want)
	}
}

// The sample's bindings stand for a new game's only while this holds.
func TestANewGameExportsWhatTheSampleDoes(t *testing.T) {
	if !bytes.Equal(files(t, hello)["bind.go"], read(t, testenv.Root(t), "cmd/sample/mobile/bind.go")) {
		t.Error("project/bind.go.tmpl differs from cmd/sample/mobile/bind.go")
	}
}

func run(t *testing.T, program string, args ...string) string {
	t.Helper()
	command := exec.Command(program, args...)
	command.Dir = testenv.Root(t)
	var problems bytes.Buffer
	command.Stderr = &problems
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, &problems)
	}
	return string(out)
}

func unpack(t *testing.T, name string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	for _, f := range txtar.Parse(read(t, "testdata", name)).Files {
		write(t, filepath.Join(dir, f.Name), f.Data)
	}
	return dir
}

func read(t *testing.T, dir, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func write(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, content, 0o644); err != nil {
		t.Fatal(err)
	}
}
