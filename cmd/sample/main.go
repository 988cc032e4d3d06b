// Command sample is a small platformer, and a gallery of what the engine does.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/inspect"
	"github.com/gocos/gocos/cocos/locale"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "sample:", err)
		os.Exit(1)
	}
}

func run() error {
	var options gallery.Options
	flag.StringVar(&options.Scene, "scene", cmp.Or(pageScene(), "game"), "open the scene of this `name`, or the gallery's menu with \"menu\"")
	flag.IntVar(&options.Sprites, "sprites", 0, "the `number` that the scene sprites starts with")
	flag.StringVar(&options.VRPN, "vrpn", "", "have the scene devices read the tracker at this `address`, such as Tracker0@host")
	list := flag.Bool("list", false, "print the names of the scenes")
	stats := flag.Bool("stats", false, "show the stats overlay")
	frames := flag.Int("frames", 0, "run this `number` of ticks at once, wait for pending loads, and exit")
	screenshot := flag.String("screenshot", "", "save the last frame as this PNG `file`, and exit")
	record := flag.String("record", "", "record the play in this `file`")
	replay := flag.String("replay", "", "play the recording in this `file` with no window, and fail if the game does not match it")
	flag.Parse()

	switch {
	case flag.NArg() > 0:
		return fmt.Errorf("unexpected argument %q; to open a scene, use -scene %[1]s", flag.Arg(0))
	case *frames < 0 || options.Sprites < 0:
		return errors.New("-frames and -sprites cannot be negative")
	case *list:
		for _, name := range gallery.Names() {
			fmt.Println(name)
		}
		return nil
	}

	options.OnShow = setPageScene
	if *record == "" && *replay == "" { // a recording must play alike on any machine
		options.Languages = locale.Preferred()
	}
	app, err := gallery.App(options)
	if err != nil {
		return err
	}
	app.ShowStats, app.Record = *stats, *record
	if *replay != "" || *frames > 0 || *screenshot != "" {
		return capture(app, *replay, *frames, *screenshot)
	}
	return cocos.Run(withInspector(app))
}

// withInspector lets F2 open the inspector.
func withInspector(app cocos.App) cocos.App {
	launch := app.OnLaunch
	app.OnLaunch = func(d *cocos.Director) error {
		inspect.Attach(d, inspect.Options{})
		return launch(d)
	}
	return app
}
