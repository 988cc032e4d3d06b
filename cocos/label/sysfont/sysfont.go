// Package sysfont loads the fonts installed on the player's machine, by family name or as they are
// needed. A browser offers only the second.
package sysfont

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"

	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/internal/format/typeface"
)

// ErrNotFound is the error when no family asked for is installed.
var ErrNotFound = errors.New("no such font is installed")

// Load returns the regular font of the first of the families that is installed. Case and
// spaces in a name do not matter, and it may end in Bold, Italic or Bold Italic. It reads
// the name of every installed font, so call it while loading, from any goroutine.
func Load(families ...string) (*label.Font, error) {
	all := installed()
	for _, family := range families {
		if found, ok := choose(all, family); ok {
			return found.load()
		}
	}
	return nil, fmt.Errorf("sysfont: %q: %w; name another, or ship the font with the game", families, ErrNotFound)
}

// face is an installed font.
type face struct {
	font.Description
	file  string
	index int // in a collection
}

func (f face) load() (*label.Font, error) {
	data, err := os.ReadFile(f.file)
	if err != nil {
		return nil, fmt.Errorf("sysfont: %w", err)
	}
	fonts, err := label.ParseCollection(data)
	if err != nil {
		return nil, fmt.Errorf("sysfont: %s: %w", f.file, err)
	}
	return fonts[min(f.index, len(fonts)-1)], nil
}

func choose(all []face, name string) (best face, ok bool) {
	whole := font.NormalizeFamily(name)
	family, italic := strings.CutSuffix(whole, "italic")
	family, bold := strings.CutSuffix(family, "bold")
	weight := font.WeightNormal
	if bold {
		weight = font.WeightBold
	}
	nearest := math.Inf(1)
	for _, f := range all {
		if own := font.NormalizeFamily(f.Family); own != family && own != whole {
			continue
		}
		// Slant matters most, then width, then weight.
		distance := math.Abs(float64(f.Aspect.Weight-weight)) + 1e4*math.Abs(float64(f.Aspect.Stretch-font.StretchNormal))
		if (f.Aspect.Style == font.StyleItalic) != italic {
			distance += 1e5
		}
		if distance < nearest {
			best, nearest, ok = f, distance, true
		}
	}
	return best, ok
}

// installed reads only names. The library's own index reads far more, and writes a cache.
func installed() (all []face) {
	if runtime.GOOS == "js" {
		return nil
	}
	folders, _ := fontscan.DefaultFontDirectories(log.New(io.Discard, "", 0))
	for _, folder := range folders {
		_ = filepath.WalkDir(folder+string(filepath.Separator), func(file string, _ fs.DirEntry, err error) error {
			if err == nil && slices.Contains([]string{".ttf", ".otf", ".ttc", ".otc"}, strings.ToLower(filepath.Ext(file))) {
				all = append(all, facesIn(file)...)
			}
			return nil // what cannot be read is as good as not installed
		})
	}
	return all
}

func facesIn(name string) (faces []face) {
	file, err := os.Open(name)
	if err != nil {
		return nil
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil
	}
	for i, description := range typeface.Describe(io.NewSectionReader(file, 0, info.Size())) {
		faces = append(faces, face{description, name, i})
	}
	return faces
}
