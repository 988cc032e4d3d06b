//go:build !js

package sysfont

import (
	"cmp"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"

	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/internal/format/typeface"
)

// candidate is an installed font that reads no more of its file than it has been asked about.
type candidate struct {
	coverage func() func(rune) bool
	font     func() (*label.Font, error)
}

func newFinder() func(rune) *label.Font {
	candidates := sync.OnceValue(listCandidates)
	return func(r rune) *label.Font {
		for _, c := range candidates() {
			if !c.coverage()(r) {
				continue
			}
			if found, err := c.font(); err == nil {
				return found
			}
		}
		return nil
	}
}

// listCandidates puts upright, regular fonts without serifs first, as those suit most games.
func listCandidates() (candidates []candidate) {
	oddness := func(f face) float64 {
		odd := math.Abs(float64(f.Aspect.Weight-font.WeightNormal)) + 1e3*math.Abs(float64(f.Aspect.Stretch-font.StretchNormal))
		if f.Aspect.Style == font.StyleItalic {
			odd += 1e4
		}
		family := strings.ToLower(f.Family)
		plain := slices.ContainsFunc([]string{"sans", "gothic", "segoe", "helvetica", "roboto", "hei"}, func(word string) bool {
			return strings.Contains(family, word)
		})
		if !plain || strings.Contains(family, "mono") {
			odd += 50
		}
		return odd
	}
	// The last resort of Apple's systems has a box for every character.
	all := slices.DeleteFunc(installed(), func(f face) bool { return strings.Contains(f.Family, "LastResort") })
	slices.SortStableFunc(all, func(a, b face) int { return cmp.Compare(oddness(a), oddness(b)) })
	for _, f := range all {
		candidates = append(candidates, candidate{sync.OnceValue(f.coverage), sync.OnceValues(f.load)})
	}
	return candidates
}

func (f face) coverage() func(rune) bool {
	none := func(rune) bool { return false }
	file, err := os.Open(f.file)
	if err != nil {
		return none
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return none
	}
	return typeface.Coverage(io.NewSectionReader(file, 0, info.Size()), f.index)
}
