package exactbuild_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/internal/testkit/testenv"
	"github.com/gocos/gocos/internal/tool/exactbuild"
)

func TestUsesAreFoundUnderAnyNameAndOnlyInTheGame(t *testing.T) {
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }
	plain := file("package a\nimport \"math\"\nvar x, f = math.Sin(1), math.Pow // math.Exp")
	got := fmt.Sprint(exactbuild.Uses(fstest.MapFS{
		"a.go": plain, "a_test.go": plain, "testdata/a.go": plain, ".git/a.go": plain, "a.txt": plain,
		"b/b.go":    file("package b\nimport m \"math\"\nvar x = m.Erf(1) + math.Exp(1)"),
		"broken.go": file("package a\nfunc ("),
	}))
	if want := "[a.go:3:25: math.Pow; use portable.Pow b/b.go:3:9: math.Erf; work it out with package portable]"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// Nothing that these work out reaches the state of a game.
var exempt = []string{
	"cocos/audio/", "internal/format/soundfile/", "examples/tune/", // samples of sound
	"cocos/render/",                                      // pixels
	"dev/", "internal/testkit/", "internal/tool/viewer/", // no game links them
	"cocos/portable/exp.go",       // the cases of Pow that only multiply
	"cocos/physics/rigid/bias.go", // it asks what Chipmunk will get
}

func TestTheEngineAndItsGamesCallNothingThatDiffers(t *testing.T) {
	uses := exactbuild.Uses(os.DirFS(testenv.Root(t)))
	if len(uses) == 0 {
		t.Error("not even the exempt uses were found")
	}
	for _, use := range uses {
		if !slices.ContainsFunc(exempt, func(prefix string) bool { return strings.HasPrefix(use.At.Filename, prefix) }) {
			t.Error(use)
		}
	}
}
