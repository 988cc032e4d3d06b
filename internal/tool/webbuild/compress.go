package webbuild

import (
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"path/filepath"

	"github.com/gocos/gocos/internal/tool/project"
)

// The page unpacks the gzipped program itself, so the download is small from a server that
// compresses nothing. The plain one is for browsers that cannot, such as Safari before 16.4.
const (
	program        = "game.wasm"
	gzippedProgram = program + ".gz"
)

func compressProgram(out string) error {
	wasm, err := os.ReadFile(filepath.Join(out, program))
	if err != nil {
		return err
	}
	var gzipped bytes.Buffer
	w := gzip.NewWriter(&gzipped)
	_, err = w.Write(wasm)
	if err := errors.Join(err, w.Close()); err != nil {
		return err
	}
	return project.WriteFile(filepath.Join(out, gzippedProgram), gzipped.Bytes())
}
