package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
)

type command struct {
	name, usage, summary string
	least, most          int // arguments
	define               definition
}

// definition declares a command's flags, and returns its work.
type definition func(*flag.FlagSet) func(call) error

// call is one use of a command.
type call struct {
	ctx            context.Context
	arguments      []string
	passedOn       []string // what follows --, for a command that passes it on
	stdout, stderr io.Writer
}

// misuse is an error in the command line.
type misuse struct{ error }

func onOneArgument(define func(*flag.FlagSet) func(string, io.Writer) error) definition {
	return func(flags *flag.FlagSet) func(call) error {
		do := define(flags)
		return func(c call) error { return do(c.arguments[0], c.stdout) }
	}
}

// stoppable makes Ctrl+C cancel the call's context, so that the work can clean up.
func stoppable(define definition) definition {
	return func(flags *flag.FlagSet) func(call) error {
		do := define(flags)
		return func(c call) error {
			ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			c.ctx = ctx
			if err := do(c); !errors.Is(err, context.Canceled) {
				return err
			}
			return errors.New("interrupted")
		}
	}
}

func (c command) run(args []string, stdout, stderr io.Writer) (status int) {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	do := c.define(flags)
	use, err := c.parse(flags, args)
	if err == nil {
		use.stdout, use.stderr = stdout, stderr
		err = do(use)
	}
	switch wrong, isMisuse := errors.AsType[misuse](err); {
	case err == nil:
		return 0
	case isMisuse && errors.Is(wrong.error, flag.ErrHelp):
		c.printHelp(flags, stdout)
		return 0
	case isMisuse:
		fmt.Fprintln(stderr, "cocos:", err)
		c.printHelp(flags, stderr)
		return 2
	}
	fmt.Fprintln(stderr, "cocos:", err)
	return 1
}

// parse takes flags after the arguments too.
func (c command) parse(flags *flag.FlagSet, args []string) (use call, err error) {
	var literal []string
	if i := slices.Index(args, "--"); i >= 0 {
		args, literal = args[:i], args[i+1:]
	}
	for len(args) > 0 {
		if err := flags.Parse(args); err != nil {
			return call{}, misuse{err}
		}
		args = flags.Args()
		if len(args) > 0 {
			use.arguments, args = append(use.arguments, args[0]), args[1:]
		}
	}
	if strings.Contains(c.usage, "[-- ") {
		use.passedOn = literal
	} else {
		use.arguments = append(use.arguments, literal...)
	}
	switch {
	case len(use.arguments) < c.least:
		return call{}, misuse{fmt.Errorf("%s needs an argument", c.name)}
	case len(use.arguments) > c.most:
		return call{}, misuse{fmt.Errorf("unexpected argument %q", use.arguments[c.most])}
	}
	return use, nil
}

func (c command) printHelp(flags *flag.FlagSet, out io.Writer) {
	fmt.Fprintf(out, "Usage: cocos %s %s\n\n%s%s.\n", c.name, c.usage, strings.ToUpper(c.summary[:1]), c.summary[1:])
	flags.SetOutput(out)
	flags.PrintDefaults()
}
