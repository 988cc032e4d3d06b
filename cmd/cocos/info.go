package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/gocos/gocos/cocos/asset"
)

func defineInfo(flags *flag.FlagSet) func(string, io.Writer) error {
	asJSON := flags.Bool("json", false, "print one JSON object")
	frame := flags.String("frame", "", "describe the frame of a sheet that has this `name`")
	pose := definePose(flags, true)
	return func(file string, out io.Writer) error {
		found, err := info(file, *frame, pose)
		if err != nil {
			return err
		}
		if *asJSON {
			return json.NewEncoder(out).Encode(found)
		}
		found.print(out, "")
		return nil
	}
}

// onDisk takes the whole disk as the assets, so that a file's references may climb as far as
// they do in an editor. With no variants, every size is in pixels.
func onDisk(file string) (options asset.Options, name string, err error) {
	if file, err = filepath.Abs(file); err != nil {
		return options, "", err
	}
	if stat, err := os.Stat(file); err == nil && stat.IsDir() {
		return options, "", fmt.Errorf("%s is a folder; use cocos check for one", file)
	}
	root := filepath.VolumeName(file) + string(filepath.Separator)
	return asset.Options{FS: os.DirFS(root), Variants: []asset.Variant{}}, filepath.ToSlash(file[len(root):]), nil
}

func info(file, frame string, pose *poseQuery) (facts, error) {
	options, name, err := onDisk(file)
	if err != nil {
		return nil, err
	}
	loader := asset.NewLoader(options)
	defer loader.Close()
	found, err := describe(query{loader: loader, name: name, frame: frame, pose: pose.about(file)})
	if err == nil {
		err = pose.refuseUnlessSkeleton(file, found["kind"].(string))
	}
	if err == nil && frame != "" && found["sample"] == nil {
		return nil, fmt.Errorf("--frame is for sheets, and %s is of the kind %s", file, found["kind"])
	}
	return found, err
}

func (f facts) print(out io.Writer, indent string) {
	for _, key := range slices.Sorted(maps.Keys(f)) {
		if inner, ok := f[key].(facts); ok {
			fmt.Fprintf(out, "%s%s:\n", indent, key)
			inner.print(out, indent+"  ")
		} else {
			fmt.Fprintf(out, "%s%s: %v\n", indent, key, f[key])
		}
	}
}
