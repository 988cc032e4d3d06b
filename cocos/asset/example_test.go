package asset_test

import (
	"context"
	"fmt"
	"strings"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/asset"
)

// A game's own type loads like any other.
var dialogue = &asset.Kind[[]string]{
	Name:   "dialogue",
	Decode: func(f *asset.File) ([]string, error) { return strings.Split(string(f.Data()), "\n"), nil },
}

func Example() {
	loader := asset.NewLoader(asset.Options{FS: fstest.MapFS{"intro.txt": {Data: []byte("Hello.\nWho goes there?")}}})
	defer loader.Close()

	asset.LoadAsync(context.Background(), loader, dialogue, "intro.txt", func(lines []string, err error) {
		fmt.Println(lines[1], err)
	})
	loader.DeliverNext(1) // in a game, the Director delivers
	// Output: Who goes there? <nil>
}

func ExampleGroup() {
	loader := asset.NewLoader(asset.Options{FS: fstest.MapFS{
		"intro.txt":  {Data: []byte("Hello.")},
		"Ending.txt": {Data: []byte("Goodbye.")},
	}})
	defer loader.Close()

	level := loader.NewGroup()
	intro := asset.Preload(level, dialogue, "intro.txt")
	asset.Preload(level, dialogue, "ending.txt")
	level.OnProgress(func(p asset.Progress) { fmt.Println(p.Fraction()) })
	level.Start(context.Background(), func(err error) {
		fmt.Println(intro.Value())
		fmt.Println(err)
	})
	loader.DeliverNext(loader.Pending())
	// Output:
	// 0.5
	// 1
	// [Hello.]
	// dialogue "ending.txt": file does not exist (searched ending.txt); did you mean "Ending.txt"? (letter case matters)
}
