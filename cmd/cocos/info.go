package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/gocos/gocos/cocos/asset"
)

func defineInfo(flags *flag.FlagSet) func(string, io.Writer) error {
	asJSON := flags.Bool("json", false, "print one JSON object")
	frame := flags.String("frame", "", "describe the frame of a sheet that has this `name`")
	pose := definePose(flags, true)
	return func(file string, out io.Writer) error {
		var found facts
		err := onDisk(file, func(options asset.Options, name string) (err error) {
			found, err = info(options, name, file, *frame, pose)
			return err
		})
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

func info(options asset.Options, name, file, frame string, pose *poseQuery) (facts, error) {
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
