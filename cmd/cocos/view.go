package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/internal/display"
	"github.com/gocos/gocos/internal/format/tiled/picture"
	"github.com/gocos/gocos/internal/tool/viewer"
)

func defineView(flags *flag.FlagSet) func(string, io.Writer) error {
	out := flags.String("png", "", "write a map, a level or a frame of an Aseprite file to this `file`, with no window or display")
	noObjects := flags.Bool("no-objects", false, "hide the object layers of a map")
	frame := flags.Int("frame", 0, "with --png, the `number` of the Aseprite frame, from 0")
	level := flags.String("level", "", "the `name` of a level of an LDtk project; with --png, the first by default")
	layer := flags.String("layer", "", "show only the layer of an LDtk level that has this `name`")
	pose := definePose(flags, false)
	view := func(file string, options asset.Options, name string) error {
		loader := asset.NewLoader(options)
		defer loader.Close()
		k, err := asset.Load(loader, anyKind, name)
		if err == nil {
			err = pose.refuseUnlessSkeleton(file, k.name)
		}
		switch {
		case err != nil:
			return err
		case k.name != ldtkKind.name && *level+*layer != "":
			return fmt.Errorf("--level and --layer are for LDtk projects, and %s is of the kind %s", file, k.name)
		case k.name == asepriteKind.name && *out != "" && !*noObjects:
			return writeAsepriteFrame(loader, name, *out, *frame)
		case *frame != 0:
			return errors.New("--frame is for writing an Aseprite file with --png OUT")
		case k.name == ldtkKind.name && *out != "":
			return writeLevel(loader, name, *out, *level, *layer)
		case k.name != mapKind.name && (*out != "" || *noObjects && k.name != ldtkKind.name && k.name != worldKind.name):
			return fmt.Errorf("--png and --no-objects are for maps, --png also for Aseprite files, and %s is of the kind %s", file, k.name)
		case *out != "":
			return writeMap(loader, name, *out, !*noObjects)
		}
		// A bad file is reported before any window opens.
		if _, err := k.load(query{loader: loader, name: name, pose: pose.about(file)}); err != nil {
			return err
		}
		if !display.Available() {
			return errors.New("there is no display to open a window on; set DISPLAY, or write a picture of a map or an Aseprite file with --png OUT")
		}
		return viewer.Run(viewer.Options{
			Files: options.FS, Name: name, Kind: k.name, NoObjects: *noObjects,
			Level: *level, Layer: *layer, Skeleton: pose.about(file).SkeletonOptions,
		})
	}
	return func(file string, _ io.Writer) error {
		return onDisk(file, func(options asset.Options, name string) error { return view(file, options, name) })
	}
}

func writeMap(loader *asset.Loader, name, out string, withObjects bool) error {
	m, err := asset.Load(loader, picture.Kind, name)
	if err != nil {
		return err
	}
	drawn, err := m.Draw(withObjects)
	if err != nil {
		return fmt.Errorf("map %q: %w", name, err)
	}
	return writePNG(out, drawn)
}

func writePNG(out string, drawn image.Image) error {
	var file bytes.Buffer
	if err := png.Encode(&file, drawn); err != nil {
		return err
	}
	return os.WriteFile(out, file.Bytes(), 0o666)
}
