package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"

	gocos "github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/internal/tool/exactbuild"
	"github.com/gocos/gocos/internal/tool/project"
)

func defineTest(*flag.FlagSet) func(call) error {
	return func(c call) error {
		game, err := openGame(c, 0)
		if err != nil {
			return err
		}
		flags, err := project.ExactFlags(c.ctx, game.Dir, project.Target{})
		if err != nil {
			return err
		}
		var printed bytes.Buffer
		test := exec.CommandContext(c.ctx, "go", slices.Concat([]string{"test"}, flags, withPackages(c.passedOn))...)
		test.Dir, test.Stdout, test.Stderr = game.Dir, io.MultiWriter(c.stdout, &printed), c.stderr
		err = test.Run()
		switch _, ran := errors.AsType[*exec.ExitError](err); {
		case c.ctx.Err() != nil:
			return c.ctx.Err()
		case !ran:
			return err
		case strings.Contains(printed.String(), gocos.ErrDiverged.Error()):
			listUnportableMath(c.stderr, game.Dir)
		}
		return errors.New("the tests failed")
	}
}

// withPackages puts every package before the arguments of go test, unless they start with packages.
func withPackages(args []string) []string {
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		return args
	}
	return append([]string{"./..."}, args...)
}

func listUnportableMath(out io.Writer, dir string) {
	uses := exactbuild.Uses(os.DirFS(dir))
	if len(uses) > 0 {
		fmt.Fprintln(out, "If the replay differs only on some machines, these calls may be why:")
	}
	for _, use := range uses {
		fmt.Fprintln(out, " ", use)
	}
}
