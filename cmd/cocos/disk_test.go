package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestErrorsGiveWholePaths(t *testing.T) {
	dir := filepath.ToSlash(assets(t))
	for args, want := range map[string]string{
		"info DIR/art/cut.png":            `"DIR/art/cut.png": `,
		"info DIR/art/none.png":           `"DIR/art/none.png": file does not exist (searched DIR/art/none.png)`,
		"info DIR/art/cut.jpg":            `did you mean "DIR/art/cut.png"?`,
		"info DIR/sheets/lost.xml":        `(searched DIR/sheets/gone.png)`,
		"info DIR/sheets/bad.json":        `"DIR/sheets/bad.json": frame "a"`,
		"view DIR/sheets/cut.json":        `"DIR/sheets/cut.json"`,
		"check --font DIR/README DIR/art": `font "DIR/README"`,
	} {
		words := strings.Fields(args)
		for i := range words {
			words[i] = strings.ReplaceAll(words[i], "DIR", dir)
		}
		_, _, errs := cocos(words...)
		if errs = strings.ReplaceAll(errs, dir, "DIR"); !strings.Contains(errs, want) || strings.Contains(errs, dir[1:]) || strings.Contains(errs, "/DIR") {
			t.Errorf("%s: got %q, want %q", args, errs, want)
		}
	}
}
