// Command record adds what is new in the API to its record. `make api` runs it, in the folder dev.
package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/gocos/gocos/dev/apiguard"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run() error {
	api, err := apiguard.Read("..")
	if err != nil {
		return err
	}
	added, err := api.Record(filepath.Join("..", apiguard.File))
	if err == nil {
		fmt.Printf("%s: %d lines added\n", apiguard.File, len(added))
	}
	return err
}
