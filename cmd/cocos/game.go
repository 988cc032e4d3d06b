package main

import (
	"errors"
	"flag"
	"fmt"
	"strconv"
	"strings"

	"github.com/gocos/gocos/internal/tool/devrun"
	"github.com/gocos/gocos/internal/tool/devserver"
	"github.com/gocos/gocos/internal/tool/progress"
	"github.com/gocos/gocos/internal/tool/project"
	"github.com/gocos/gocos/internal/tool/release"
	"github.com/gocos/gocos/internal/tool/scaffold"
)

const fetchHelp = "leave the assets out of the program, for the page to download on demand"

func defineNew(flags *flag.FlagSet) func(call) error {
	engine := flags.String("engine", "", "the engine's folder, or its git `URL` with an optional #branch or #tag (default: the engine that this tool was built from)")
	name := flags.String("template", scaffold.DefaultTemplate, "the `name` of the game to start from, one of "+scaffold.TemplateNames())
	return func(c call) error {
		template, err := scaffold.FindTemplate(*name)
		if err != nil {
			return misuse{err}
		}
		dir := c.arguments[0]
		if err := progress.While(c.stderr, "Making a game in "+dir, func() error { return scaffold.New(c.ctx, dir, *engine, template) }); err != nil {
			return err
		}
		fmt.Fprintf(c.stdout, "Done. In %s, try:\n"+
			"  cocos run        play it, with hot reload\n"+
			"  cocos serve      play it in a browser\n"+
			"  cocos test       test it with no window\n"+
			"  cocos build web  make a folder and a zip to publish\n", dir)
		return nil
	}
}

// openGame opens the folder that an argument names, or without it the current one.
func openGame(c call, argument int) (project.Project, error) {
	if argument < len(c.arguments) {
		return project.Open(c.arguments[argument])
	}
	return project.Open(".")
}

func defineRun(*flag.FlagSet) func(call) error {
	return func(c call) error {
		game, err := openGame(c, 0)
		if err != nil {
			return err
		}
		return devrun.Run(c.ctx, game, c.passedOn, c.stdout, c.stderr)
	}
}

func defineServe(flags *flag.FlagSet) func(call) error {
	options := devserver.Options{Port: devserver.AnyPort}
	flags.Func("port", fmt.Sprintf("the `number` of the port on 127.0.0.1 (default: %d, or a free one if that is taken)", devserver.UsualPort), func(text string) error {
		port, err := strconv.ParseUint(text, 10, 16)
		options.Port = int(port)
		if err != nil {
			return errors.New("give a number from 0 to 65535")
		}
		return nil
	})
	flags.BoolVar(&options.Build.Fetch, "fetch", false, fetchHelp)
	return func(c call) error {
		game, err := openGame(c, 0)
		if err != nil {
			return err
		}
		return devserver.Serve(c.ctx, game, options, c.stdout, c.stderr)
	}
}

var buildSummary = "build a game for its players; TARGET is one of " + strings.Join(release.Targets, ", ")

func defineBuild(flags *flag.FlagSet) func(call) error {
	var options release.Options
	flags.StringVar(&options.Out, "o", "", "the `folder` to write in (default: dist/TARGET, or for a phone its project under mobile)")
	flags.StringVar(&options.Arch, "arch", "", "a desktop's `processor`, amd64 or arm64 (default: arm64 for darwin, or else amd64)")
	flags.BoolVar(&options.Fetch, "fetch", false, "for web, "+fetchHelp)
	flags.BoolVar(&options.Offline, "offline", false, "for web, let players install the game and play it with no network")
	return func(c call) error {
		options.Target = c.arguments[0]
		if err := options.Check(); err != nil {
			return misuse{err}
		}
		game, err := openGame(c, 1)
		if err != nil {
			return err
		}
		var result release.Result
		err = progress.While(c.stderr, "Building "+game.Name+" for "+options.Target, func() (err error) {
			result, err = release.Build(c.ctx, game, options)
			return err
		})
		if err != nil {
			return err
		}
		for _, file := range result.Files {
			fmt.Fprintln(c.stdout, "Wrote", file)
		}
		if result.Advice != "" {
			fmt.Fprintln(c.stdout, result.Advice)
		}
		return nil
	}
}
