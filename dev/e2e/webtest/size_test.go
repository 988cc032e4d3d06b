//go:build !js

package webtest_test

import (
	"bytes"
	"compress/gzip"
	"testing"
)

func gzippedSize(t *testing.T, source string) int {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if _, err := w.Write(builtWasm(t, source)); err != nil || w.Close() != nil {
		t.Fatal("cannot compress", source)
	}
	return packed.Len()
}

func TestTheSmallestGameIsLittleLargerThanEbitengineAlone(t *testing.T) {
	game, bare := gzippedSize(t, smallest), gzippedSize(t, "dev/e2e/webtest/testdata/bare")
	ratio := float64(game) / float64(bare)
	t.Logf("gzipped: %d bytes, against %d for Ebitengine with audio: %.3f times", game, bare, ratio)
	if ratio > 1.4 {
		t.Error("the limit is 1.4 times")
	}
}
