package sysfont_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/label/sysfont"
)

func Example() {
	font, err := sysfont.Load("A Rare Family", "A Rarer One")
	if errors.Is(err, sysfont.ErrNotFound) {
		font = label.DefaultFont()
	}
	fmt.Println(font.Name())
	// Output: Go Medium
}

func TestLoadFindsAFamilyAndItsStyles(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it installs fonts as on Linux")
	}
	home := t.TempDir()
	t.Setenv("XDG_DATA_HOME", home)
	files := map[string][]byte{"go": goregular.TTF, "Go Bold": gobold.TTF, "Go Italic": goitalic.TTF, "broken": gobold.TTF[:40]}
	if err := os.Mkdir(filepath.Join(home, "fonts"), 0o777); err != nil {
		t.Fatal(err)
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(home, "fonts", name+".ttf"), data, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	delete(files, "broken")
	width := func(font *label.Font, err error) float64 {
		if err != nil {
			t.Fatal(err)
		}
		return label.New("Hamburgefonts", label.Style{Font: font}).ContentSize().W
	}
	for name, data := range files {
		if got, want := width(sysfont.Load("Missing", name)), width(label.ParseFont(data)); got != want {
			t.Errorf("%s: text is %v wide, want %v", name, got, want)
		}
	}
}
