//go:build !js

package main

import (
	"bufio"
	"os"
)

func startsInFullScreen() bool { return false }

func recording() string { return os.Getenv("RECORD") }

// takeCommands reads them from standard input.
func takeCommands(do func(line string)) {
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			do(lines.Text())
		}
	}()
}
