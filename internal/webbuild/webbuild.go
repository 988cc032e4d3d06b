// Package webbuild makes the folder that runs a game in a browser.
package webbuild

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/gocos/gocos/web"
)

// Build compiles the main package in the folder source, and writes it with its page to
// the empty folder out.
func Build(source, out string) error {
	out, err := filepath.Abs(out)
	if err != nil {
		return err
	}
	if _, err := goCommand(source, "build", "-ldflags=-s -w", "-o", filepath.Join(out, "game.wasm"), "."); err != nil {
		return err
	}
	goRoot, err := goCommand(source, "env", "GOROOT")
	if err != nil {
		return err
	}
	glue, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(out, "wasm_exec.js"), glue, 0o666); err != nil {
		return err
	}
	return os.CopyFS(out, web.Page)
}

func goCommand(dir string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir, command.Env = dir, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	var complaints strings.Builder
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s in %s: %w\n%s", args[0], dir, err, &complaints)
	}
	return strings.TrimSpace(string(output)), nil
}
