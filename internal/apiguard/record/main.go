// Command record adds what is new in the API to its record. `make api` runs it.
package main

import (
	"fmt"
	"os"

	"github.com/gocos/gocos/internal/apiguard"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run() error {
	api, err := apiguard.Read(".")
	if err != nil {
		return err
	}
	added, err := api.Record(apiguard.File)
	if err == nil {
		fmt.Printf("%s: %d lines added\n", apiguard.File, len(added))
	}
	return err
}
