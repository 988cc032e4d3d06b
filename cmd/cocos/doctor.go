package main

import (
	"flag"
	"fmt"
	"slices"
	"strings"

	"github.com/gocos/gocos/internal/tool/doctor"
	"github.com/gocos/gocos/internal/tool/release"
)

// defineDoctor fails only for a target that is named, as few machines can build for all.
func defineDoctor(*flag.FlagSet) func(call) error {
	return func(c call) error {
		targets := append([]string{doctor.Play}, release.Targets...)
		if len(c.arguments) > 0 {
			if !slices.Contains(targets, c.arguments[0]) {
				return misuse{fmt.Errorf("there is no target %q; choose one of %s", c.arguments[0], strings.Join(targets, ", "))}
			}
			targets = c.arguments
		}
		lacking := false
		for _, target := range targets {
			needs := doctor.Examine(c.ctx, target)
			if err := c.ctx.Err(); err != nil {
				return err
			}
			fmt.Fprintln(c.stdout, target)
			for _, need := range needs {
				if need.Found {
					fmt.Fprintln(c.stdout, "  found   ", need.What)
				} else {
					fmt.Fprintf(c.stdout, "  missing  %s: %s\n", need.What, need.Fix)
					lacking = true
				}
			}
		}
		if lacking && len(c.arguments) > 0 {
			return fmt.Errorf("this machine is not ready for %s", c.arguments[0])
		}
		return nil
	}
}
