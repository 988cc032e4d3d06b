// Cocos looks at a game's assets with the engine's own loaders. Only the window of view
// needs a display.
//
//	cocos info [--json] [--frame NAME] FILE
//	cocos check DIR
//	cocos view [--png OUT] [--no-objects] FILE
//	cocos vrpn [--json] [--for 5s] ADDRESS...
//
// It exits with 1 if a file has a problem, and with 2 if it is used wrongly.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/gocos/gocos/internal/cli/vrpncmd"
)

type command struct {
	name, usage, summary string
	// define declares the flags, and returns what to do with the command's one argument.
	define func(*flag.FlagSet) func(argument string, out io.Writer) error
}

var commands = []command{
	{"info", "[--json] [--frame NAME] FILE", "load a file and describe it", defineInfo},
	{"check", "DIR", "load every asset in a folder and report each problem", defineCheck},
	{"view", "[--png OUT] [--no-objects] FILE", "show an asset in a window, or write a picture of a map", defineView},
}

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) (status int) {
	if len(args) > 0 {
		for _, c := range commands {
			if c.name == args[0] {
				return c.run(args[1:], stdout, stderr)
			}
		}
		switch args[0] {
		case "vrpn":
			return vrpncmd.Main(args[1:], stdout, stderr)
		case "help", "-h", "-help", "--help":
			printUsage(stdout)
			return 0
		}
		fmt.Fprintf(stderr, "cocos: there is no command %q\n", args[0])
	}
	printUsage(stderr)
	return 2
}

func printUsage(out io.Writer) {
	fmt.Fprintln(out, "Usage:")
	for _, c := range commands {
		fmt.Fprintf(out, "  cocos %s %s\n    \t%s\n", c.name, c.usage, c.summary)
	}
	fmt.Fprintln(out, "  cocos vrpn [--json] [--for 5s] ADDRESS...\n    \tprint what VRPN devices report")
}

func (c command) run(args []string, stdout, stderr io.Writer) (status int) {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprintf(stderr, "Usage: cocos %s %s\n", c.name, c.usage)
		flags.PrintDefaults()
	}
	do := c.define(flags)

	// Flags may come after the argument too.
	var arguments []string
	for len(args) > 0 {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			return 0
		} else if err != nil {
			return 2
		}
		if args = flags.Args(); len(args) > 0 {
			arguments, args = append(arguments, args[0]), args[1:]
		}
	}
	if len(arguments) != 1 {
		flags.Usage()
		return 2
	}
	if err := do(arguments[0], stdout); err != nil {
		fmt.Fprintln(stderr, "cocos:", err)
		return 1
	}
	return 0
}
