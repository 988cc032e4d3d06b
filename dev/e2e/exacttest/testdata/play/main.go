// Command play prints the digests of package exacttest:
//
//	play math
//	play scene|sample RECORDING
package main

import (
	"log"
	"os"

	"github.com/gocos/gocos/cmd/sample/gallery"
	"github.com/gocos/gocos/dev/e2e/exacttest"
)

func main() {
	if err := run(os.Args[1], os.Args[2:]); err != nil {
		log.Fatal(err)
	}
}

func run(what string, args []string) error {
	switch what {
	case "math":
		exacttest.Math(os.Stdout)
		return nil
	case "scene":
		return exacttest.Replay(os.Stdout, exacttest.Scene(), args[0])
	}
	app, err := gallery.App(gallery.Options{Scene: "game"})
	if err != nil {
		return err
	}
	return exacttest.Replay(os.Stdout, app, args[0])
}
