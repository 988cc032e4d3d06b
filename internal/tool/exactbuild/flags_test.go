package exactbuild_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/tool/exactbuild"
)

// Every form that the compiler has a fused instruction for.
const sums = `package sums

func Doubles(a, b, c, d, e, f, g float64) [4]float64 { return [4]float64{a*b + g, g - c*d, e*f - g, -(a*c) - g} }
func Singles(a, b, c, d, e, f, g float32) [4]float32 { return [4]float32{a*b + g, g - c*d, e*f - g, -(a*c) - g} }
`

var fusedInstruction = regexp.MustCompile(`\bV?FN?M(ADD|SUB)\w*`)

// compile returns what the compiler prints for sums, with the build's flags and some more.
func compile(t *testing.T, goarch, goamd64 string, build []string, more string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{"go.mod": "module sums\n", "sums.go": sums} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	flag := "-gcflags=all="
	if len(build) > 0 {
		flag = build[0]
	}
	command := exec.Command("go", "build", flag+more, ".")
	command.Dir = dir
	command.Env = append(command.Environ(), "GOARCH="+goarch, "GOAMD64="+goamd64, "GOOS=linux", "CGO_ENABLED=0")
	if goarch == "wasm" {
		command.Env = append(command.Env, "GOOS=js")
	}
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("go build %s: %v\n%s", flag+more, err, out)
	}
	return string(out)
}

// Go does not promise its debugging flags, so this must pass before a new Go is taken up.
func TestTheFlagsAreGivenJustWhereTheCompilerFusesAndStopIt(t *testing.T) {
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip("the go command is not on the PATH")
	}
	for _, target := range []string{"arm64", "amd64/v1", "amd64/v2", "amd64/v3", "amd64/v4", "wasm"} {
		goarch, goamd64, _ := strings.Cut(target, "/")
		flags := exactbuild.Flags(goarch, goamd64)
		if fuses := fusedInstruction.MatchString(compile(t, goarch, goamd64, nil, " -S")); fuses != (flags != nil) {
			t.Errorf("%s: a plain build fuses: %v, but the flags are %q", target, fuses, flags)
		}
		if flags == nil {
			continue
		}
		listing := compile(t, goarch, goamd64, flags, " -S")
		if found := fusedInstruction.FindAllString(listing, -1); found != nil || !strings.Contains(listing, "MULS") {
			t.Errorf("%s: with %q the code has %q, want plain multiplications:\n%s", target, flags, found, listing)
		}
		if said := compile(t, goarch, goamd64, flags, ""); said != "" {
			t.Errorf("%s: with %q the compiler prints:\n%s", target, flags, said)
		}
	}
}
