package asset

import (
	"cmp"
	"fmt"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"
)

// Variant is a set of files made for one scale, told by a suffix, a folder or both.
type Variant struct {
	Scale  float64 // pixels per point
	Suffix string  // goes before the extension: "@2x" makes hero.png into hero@2x.png
	Folder string  // goes after the search path: "hd" makes hero.png into hd/hero.png
}

// allVariants checks the game's variants, and adds the one for plain names.
func allVariants(variants []Variant) []Variant {
	if variants == nil {
		variants = []Variant{{Scale: 2, Suffix: "@2x"}, {Scale: 3, Suffix: "@3x"}, {Scale: 4, Suffix: "@4x"}}
	}
	for _, v := range variants {
		badFolder := v.Folder != "" && (v.Folder == "." || !fs.ValidPath(v.Folder))
		if !(v.Scale > 0) || math.IsInf(v.Scale, 0) || v.Suffix+v.Folder == "" || badFolder {
			panic(fmt.Sprintf(`asset: NewLoader: variant %+v needs a positive Scale, and a Suffix such as "@2x" or a Folder such as "hd"`, v))
		}
	}
	return append(slices.Clone(variants), Variant{Scale: 1})
}

// rank returns the variants in the order to try them.
func rank(variants []Variant, scale float64) []Variant {
	// There are few, and a generic sort would add a copy of its code to every game.
	sorted := slices.Clone(variants)
	for i := range sorted {
		for j := i; j > 0 && compareAt(scale, sorted[j], sorted[j-1]) < 0; j-- {
			sorted[j], sorted[j-1] = sorted[j-1], sorted[j]
		}
	}
	return sorted
}

func ranked(variants []Variant, scale float64) bool {
	return slices.IsSortedFunc(variants, func(a, b Variant) int { return compareAt(scale, a, b) })
}

func compareAt(scale float64, a, b Variant) int {
	// A window that is a few pixels too large does not call for four times the memory.
	enough := scale * 0.95
	if a.Scale >= enough && b.Scale >= enough {
		return cmp.Compare(a.Scale, b.Scale)
	}
	return cmp.Compare(b.Scale, a.Scale)
}

// apply returns the name of a file in this variant.
func (v Variant) apply(name string) string {
	stem, ext := splitExt(name)
	return path.Join(v.Folder, stem+v.Suffix+ext)
}

// scaleOf returns the scale that a file's path tells.
func scaleOf(variants []Variant, file string) float64 {
	stem, _ := splitExt(file)
	scale, longest := 1.0, 0
	for _, v := range variants {
		inFolder := v.Folder == "" || strings.Contains("/"+file, "/"+v.Folder+"/")
		if n := len(v.Suffix) + len(v.Folder); n > longest && inFolder && strings.HasSuffix(stem, v.Suffix) {
			scale, longest = v.Scale, n
		}
	}
	return scale
}

// splitExt splits off an extension, taking .pvr.ccz, .pvr.gz and .9.png as one.
func splitExt(name string) (stem, ext string) {
	ext = path.Ext(name)
	stem = strings.TrimSuffix(name, ext)
	if inner := path.Ext(stem); inner == ".9" || strings.EqualFold(ext, ".ccz") || strings.EqualFold(ext, ".gz") {
		return strings.TrimSuffix(stem, inner), inner + ext
	}
	return stem, ext
}
