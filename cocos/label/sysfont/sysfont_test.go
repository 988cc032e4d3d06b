package sysfont_test

import (
	"bytes"
	"encoding/binary"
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

func install(t *testing.T, files map[string][]byte) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("it installs fonts as on Linux")
	}
	home := t.TempDir()
	t.Setenv("XDG_DATA_HOME", home)
	if err := os.Mkdir(filepath.Join(home, "fonts"), 0o777); err != nil {
		t.Fatal(err)
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(home, "fonts", name+".ttf"), data, 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func TestADamagedFontCostsNoMemoryAndHidesNoSoundOne(t *testing.T) {
	const claimed = 400 << 20
	damaged := bytes.Clone(goregular.TTF)
	binary.BigEndian.PutUint32(damaged[bytes.Index(damaged, []byte("OS/2"))+12:], claimed)
	install(t, map[string][]byte{"damaged": damaged, "sound": goregular.TTF})
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := sysfont.Load("Go")
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err != nil || used >= claimed {
		t.Errorf("Load allocated %d MiB, and its error is %v", used>>20, err)
	}
}

func TestLoadFindsAFamilyAndItsStyles(t *testing.T) {
	files := map[string][]byte{"go": goregular.TTF, "Go Bold": gobold.TTF, "Go Italic": goitalic.TTF, "broken": gobold.TTF[:40]}
	install(t, files)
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
