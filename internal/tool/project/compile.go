package project

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/gocos/gocos/internal/tool/exactbuild"
)

// Target is what a program is compiled for. The zero value is this machine, with symbols.
type Target struct {
	OS, Arch    string
	Tags        string
	LinkerFlags string
}

// Stripped is the linker's flags for a release.
const Stripped = "-s -w"

func (t Target) env() []string {
	if t.OS == "" {
		return nil
	}
	return []string{"GOOS=" + t.OS, "GOARCH=" + t.Arch, "CGO_ENABLED=0"}
}

// Compile writes the game's program to the absolute path out.
func (p Project) Compile(ctx context.Context, target Target, out string) error {
	// For any other package, go build writes an archive and says nothing.
	name, err := Go(ctx, p.Dir, target.env(), "list", "-e", "-find", "-tags="+target.Tags, "-f={{.Name}}", ".")
	if err != nil {
		return err
	}
	if name != "main" && name != "" {
		return fmt.Errorf("%s is package %s; name the folder of the game's main package", p.Dir, name)
	}
	exact, err := ExactFlags(ctx, p.Dir, target)
	if err != nil {
		return err
	}
	args := append([]string{"build", "-tags=" + target.Tags, "-ldflags=" + target.LinkerFlags, "-o", out}, exact...)
	if target.OS != "" {
		args = append(args, "-trimpath") // players need not learn the developer's folders
	}
	_, err = Go(ctx, p.Dir, target.env(), append(args, ".")...)
	return err
}

// ExactFlags returns the go command's flags that make a target's arithmetic that of every other.
func ExactFlags(ctx context.Context, dir string, target Target) ([]string, error) {
	settings, err := Go(ctx, dir, target.env(), "env", "GOARCH", "GOAMD64")
	goarch, goamd64, _ := strings.Cut(settings, "\n")
	return exactbuild.Flags(goarch, goamd64), err
}

// Go runs the go command in dir, with more in its environment, and returns what it prints.
func Go(ctx context.Context, dir string, env []string, args ...string) (string, error) {
	out, err := Run(ctx, dir, env, "go", args...)
	if errors.Is(err, exec.ErrNotFound) {
		err = errors.New("the go command is not on the PATH; install Go from https://go.dev/dl")
	}
	return out, err
}

// Run is [Go] for any program. An error holds what the program complained of.
func Run(ctx context.Context, dir string, env []string, program string, args ...string) (string, error) {
	command := exec.CommandContext(ctx, program, args...)
	command.Dir = dir
	command.Env = append(command.Environ(), env...)
	var complaints strings.Builder
	command.Stderr = &complaints
	out, err := command.Output()
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case err != nil && complaints.Len() > 0:
		return "", fmt.Errorf("%s %s failed:\n%s", program, args[0], strings.TrimSpace(complaints.String()))
	case err != nil:
		return "", fmt.Errorf("%s %s: %w", program, args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

// WriteFile is os.WriteFile that first makes the file's folder.
func WriteFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}

// WriteFiles writes files in a folder, by their slash-separated paths.
func WriteFiles(dir string, files map[string][]byte) error {
	for name, data := range files {
		if err := WriteFile(filepath.Join(dir, name), data); err != nil {
			return err
		}
	}
	return nil
}
