//go:build !js

package webtest_test

import "testing"

func gzippedSize(t *testing.T, source string) int { return len(gzippedWasm(t, source)) }

func TestTheSmallestGameIsLittleLargerThanEbitengineAlone(t *testing.T) {
	game, bare := gzippedSize(t, smallest), gzippedSize(t, "dev/e2e/webtest/testdata/bare")
	ratio := float64(game) / float64(bare)
	t.Logf("gzipped: %d bytes, against %d for Ebitengine with audio: %.3f times", game, bare, ratio)
	if ratio > 1.4 {
		t.Error("the limit is 1.4 times")
	}
}
