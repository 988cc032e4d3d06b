// Cocos starts, runs and ships games, and looks at their assets with the engine's own
// loaders. Only run and the window of view need a display.
//
//	cocos new [--engine PATH_OR_GIT_URL] DIR
//	cocos run [DIR] [-- ARGUMENT...]
//	cocos test [DIR] [-- ARGUMENT...]
//	cocos serve [--port N] [--fetch] [DIR]
//	cocos build [-o OUT] [--arch ARCH] [--fetch] [--offline] TARGET [DIR]
//	cocos doctor [TARGET]
//	cocos info [--json] [--frame NAME] [--atlas FILE] [--armature NAME] [--skin NAME] [--animation NAME --time SECONDS] FILE
//	cocos check [--font FILE]... DIR
//	cocos strings [-o OUT] [DIR]
//	cocos view [--png OUT] [--frame N] [--level NAME] [--layer NAME] [--no-objects] [--atlas FILE] [--armature NAME] [--skin NAME] [--animation NAME] [--bones] FILE
//	cocos vrpn [--json] [--for 5s] ADDRESS...
//
// It exits with 1 if the work fails or a file has a problem, and with 2 if it is used wrongly.
package main

import (
	"fmt"
	"io"
	"os"

	"github.com/gocos/gocos/internal/tool/vrpncmd"
)

var commands = []command{
	{"new", "[--template NAME] [--engine PATH_OR_GIT_URL] DIR", "make a small game to start from, overwriting nothing", 1, 1, stoppable(defineNew)},
	{"run", "[DIR] [-- ARGUMENT...]", "run a game; saved assets reload, and saved code restarts it", 0, 1, stoppable(defineRun)},
	{"test", "[DIR] [-- ARGUMENT...]", "run a game's tests with the same arithmetic on every processor; the arguments are those of go test", 0, 1, stoppable(defineTest)},
	{"serve", "[--port N] [--fetch] [DIR]", "serve a game to this machine's browser, which reloads after each change", 0, 1, stoppable(defineServe)},
	{"build", "[-o OUT] [--arch ARCH] [--fetch] [--offline] TARGET [DIR]", buildSummary, 1, 2, stoppable(defineBuild)},
	{"doctor", "[TARGET]", "say what each target needs, and what this machine lacks", 0, 1, stoppable(defineDoctor)},
	{"info", "[--json] [--frame NAME] [--atlas FILE] [--armature NAME] [--skin NAME] [--animation NAME --time SECONDS] FILE", "load a file and describe it", 1, 1, onOneArgument(defineInfo)},
	{"check", "[--font FILE]... DIR", "load every asset in a folder and report each problem", 1, 1, onOneArgument(defineCheck)},
	{"strings", "[-o OUT] [DIR]", "write the template of a game's texts, for translators", 0, 1, stoppable(defineStrings)},
	{"view", "[--png OUT] [--frame N] [--level NAME] [--layer NAME] [--no-objects] [--atlas FILE] [--armature NAME] [--skin NAME] [--animation NAME] [--bones] FILE", "show an asset in a window, or write a picture of a map, a level or an Aseprite frame", 1, 1, onOneArgument(defineView)},
}

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) (status int) {
	if len(args) == 2 && args[0] == "help" {
		args = []string{args[1], "--help"}
	}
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
	fmt.Fprintln(out, "\ncocos COMMAND --help describes a command's flags.")
}
