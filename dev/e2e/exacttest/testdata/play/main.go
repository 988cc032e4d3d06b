// Command play prints the digests of package exacttest. Each argument is "math", or a recording that
// is named for its scene.
package main

import (
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/gocos/gocos/dev/e2e/exacttest"
)

func main() {
	for _, argument := range os.Args[1:] {
		if argument == "math" {
			exacttest.Math(os.Stdout)
		} else if err := exacttest.Replay(os.Stdout, strings.TrimSuffix(filepath.Base(argument), ".replay"), argument); err != nil {
			log.Fatal(err)
		}
	}
}
