package main

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const meadow = "../sample/assets/files/ldtk/meadow.ldtk"

func TestInfoCountsAnLDtkProject(t *testing.T) {
	data, err := os.ReadFile(meadow)
	if err != nil {
		t.Fatal(err)
	}
	want := fmt.Sprintf(`{"entities":%d,"kind":"ldtk","levels":2,"tiles":%d,"version":"1.5.3","worlds":1}`,
		strings.Count(string(data), `"__grid":`), strings.Count(string(data), `"src":`))
	if status, out, errs := cocos("info", "--json", meadow); status != 0 || strings.TrimSpace(out) != want {
		t.Errorf("status %d, output %s%s; want %s", status, out, errs, want)
	}
}

func TestViewWritesALayerOfALevel(t *testing.T) {
	out := filepath.Join(t.TempDir(), "walls.png")
	if status, _, errs := cocos("view", "--png", out, "--level", "Grove", "--layer", "Walls", meadow); status != 0 {
		t.Fatal(errs)
	}
	data, _ := os.ReadFile(out)
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	_, _, _, empty := picture.At(8, 8).RGBA()
	_, _, _, tree := picture.At(24, 24).RGBA()
	if size := picture.Bounds().Size(); size.X != 320 || size.Y != 192 || empty != 0 || tree != 0xffff {
		t.Errorf("the picture is %v, with alphas %d and %d", size, empty, tree)
	}
	if status, _, errs := cocos("view", "--png", out, "--level", "Cave", meadow); status != 1 || !strings.Contains(errs, `"Meadow" "Grove"`) {
		t.Errorf("status %d: %s", status, errs)
	}
}
