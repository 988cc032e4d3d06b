package main

import (
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/testkit/tiledtest"
)

func TestViewWritesAMapWithNoDisplay(t *testing.T) {
	t.Setenv("DISPLAY", "")
	t.Chdir(t.TempDir())
	const text = `<map width="2" height="1" tilewidth="8" tileheight="8">
		<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="t.png"/></tileset>
		<layer name="ground"><data encoding="csv">1,0</data></layer><objectgroup><object gid="1" x="8" y="8"/></objectgroup></map>`
	if err := os.CopyFS(".", tiledtest.Files("t.png", tiledtest.Plain(8, 8), "m.xml", text, "bad.tmx", strings.Replace(text, "1,0", "2,0", 1))); err != nil {
		t.Fatal(err)
	}
	for flag, want := range map[string]uint32{"--no-objects=false": 0xffff, "--no-objects": 0} {
		if status, _, errs := cocos("view", "--png", "out.png", flag, "m.xml"); status != 0 {
			t.Fatal(errs)
		}
		picture := tiledtest.ReadPNG(t, os.DirFS("."), "out.png")
		if _, _, _, alpha := picture.At(12, 4).RGBA(); alpha != want || picture.Bounds().Dx() != 16 {
			t.Errorf("%s: the picture is %v, with the alpha %d at the object", flag, picture.Bounds(), alpha)
		}
	}

	failures := map[string]string{
		"--png out.png bad.tmx":    `bad.tmx": layer "ground"`,
		"bad.tmx":                  "out of range",
		"--png out.png t.png":      "are for maps",
		"--png gone/out.png m.xml": "out.png",
	}
	if runtime.GOOS == "linux" {
		failures["m.xml"] = "--png OUT"
	}
	for args, word := range failures {
		if status, _, errs := cocos(append([]string{"view"}, strings.Fields(args)...)...); status != 1 || !strings.Contains(errs, word) {
			t.Errorf("view %s: status %d, %s; want %s", args, status, errs, word)
		}
	}
}
