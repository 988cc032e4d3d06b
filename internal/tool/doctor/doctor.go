// Package doctor knows what each target needs, and looks for it on this machine.
package doctor

import (
	"context"
	"fmt"
	"go/version"
	"os"
	"path/filepath"
	"strings"

	"github.com/gocos/gocos/internal/tool/project"
)

// leastGo is the version in the engine's go.mod.
const leastGo = "1.26"

// Play stands for playing a game on this machine, as cocos run does, in place of a target.
const Play = "run"

// Need is something that a target cannot do without.
type Need struct {
	What  string
	Found bool
	// Fix says how to get it.
	Fix string
}

// Examine returns all that a target of cocos build, or [Play], needs.
func Examine(ctx context.Context, target string) []Need {
	// The game's go.mod may have the go command fetch a later Go, so this asks from where the user is.
	goVersion, _ := project.Go(ctx, "", nil, "env", "GOVERSION") // an empty one is older than any
	needs := []Need{{
		What:  "Go " + leastGo + " or later",
		Found: strings.HasPrefix(goVersion, "devel") || version.Compare(version.Lang(firstWord(goVersion)), "go"+leastGo) >= 0,
		Fix:   "install it from https://go.dev/dl, and put it on the PATH",
	}}
	return append(needs, besidesGo(ctx, target)...)
}

func firstWord(text string) string {
	word, _, _ := strings.Cut(text, " ")
	return word
}

func besidesGo(ctx context.Context, target string) []Need {
	switch target {
	case Play:
		return windowNeeds()
	case "web":
		goRoot, err := project.Go(ctx, "", nil, "env", "GOROOT")
		if err == nil {
			_, err = os.Stat(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
		}
		return []Need{{"Go's wasm_exec.js", err == nil, "install the whole of Go, from https://go.dev/dl"}}
	case "android":
		return androidNeeds(ctx)
	case "ios":
		return iosNeeds(ctx)
	}
	return nil
}

// Check returns an error that lists what a build lacks besides Go, or nil.
func Check(ctx context.Context, target string) error {
	var lacks strings.Builder
	for _, need := range besidesGo(ctx, target) {
		if !need.Found {
			fmt.Fprintf(&lacks, "\n  - %s: %s", need.What, need.Fix)
		}
	}
	if ctx.Err() != nil || lacks.Len() == 0 {
		return ctx.Err()
	}
	return fmt.Errorf("a build for %s needs%s", target, &lacks)
}
