package main

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	gocos "github.com/gocos/gocos/cocos"
)

func testFile(body string) string {
	return "package lib\nimport \"testing\"\nfunc TestIt(t *testing.T) {" + body + "}\nfunc TestOther(*testing.T) {}\n"
}

func TestTestRunsEveryPackageAndPassesArgumentsOn(t *testing.T) {
	inFolderOf(t, append(tinyGame,
		"tiny/lib/lib.go", "package lib\nimport \"math\"\nvar X = math.Exp(1)\n",
		"tiny/lib/lib_test.go", testFile(`t.Error("no good")`),
		"tiny/replay/replay_test.go", testFile(fmt.Sprintf("t.Error(%q)", gocos.ErrDiverged)),
	)...)
	expect(t, 1, "no good", "test", "tiny")
	expect(t, 0, "--- PASS: TestOther", "test", "tiny", "--", "-v", "-run", "Other")
	expect(t, 1, "lib/lib.go:3:9: math.Exp; use portable.Exp", "test", "tiny", "--", "./replay")
	if _, out, errs := cocos("test", "tiny", "--", "./lib"); strings.Contains(out+errs, "replay") {
		t.Errorf("the tests of one package, which replays nothing, print:\n%s%s", out, errs)
	}
}

func TestTestAndBuildAskForNoFusing(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for go is a shell script")
	}
	// The stand-in says that this machine is an arm64, and fails with any other arguments.
	const standIn = "#!/bin/sh\ncase $1 in env) echo arm64;; list) echo main;; *) echo \"$@\" >&2; exit 1;; esac\n"
	inFolderOf(t, append(tinyGame, "bin/go", standIn)...)
	here, _ := os.Getwd()
	if err := os.Chmod("bin/go", 0o777); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", here+"/bin")
	expect(t, 1, "test -gcflags=all=-d=fmahash=qn ./...", "test", "tiny")
	expect(t, 1, " -gcflags=all=-d=fmahash=qn ", "build", "darwin", "tiny")
}
