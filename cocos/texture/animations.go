package texture

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/internal/format/sheetfile"
)

// Animations is a Cocos animation property list: named animations whose frames are in
// sheets.
type Animations struct {
	path       string
	sheets     []*Sheet
	animations []sheetfile.Animation
}

// AnimationsKind loads a Cocos animation property list, and the sheets that it names.
var AnimationsKind = &asset.Kind[*Animations]{
	Name:   "animations",
	Decode: decodeAnimations,
	Update: func(current, fresh *Animations) { *current = *fresh },
}

// LoadAnimations returns an animation list at once, as [LoadSheet] does a sheet.
func LoadAnimations(loader *asset.Loader, name string) (*Animations, error) {
	return asset.Load(loader, AnimationsKind, name)
}

// Names returns the names of the animations, in the file's order.
func (a *Animations) Names() []string { return animationNames(a.animations) }

// Animation returns an animation, with frames from the sheets that the file names or
// else from those given. A file of format 1 names none.
func (a *Animations) Animation(name string, sheets ...*Sheet) (Animation, error) {
	animation, err := findAnimation(a.animations, name, slices.Concat(a.sheets, sheets))
	if err != nil {
		return Animation{}, fmt.Errorf("animations %q: %w", a.path, err)
	}
	return animation, nil
}

func decodeAnimations(file *asset.File) (*Animations, error) {
	parsed, err := sheetfile.ParseAnimations(file.Data())
	if err != nil {
		return nil, err
	}
	a := &Animations{path: file.Path(), animations: parsed.Animations}
	for _, name := range parsed.Sheets {
		sheet, err := namedSheet(file, strings.ReplaceAll(name, `\`, "/"))
		if err != nil {
			return nil, err
		}
		a.sheets = append(a.sheets, sheet)
	}
	return a, nil
}

// namedSheet looks from each folder above the list, since Cocos takes the name from a
// search path; and lastly beside the list.
func namedSheet(file *asset.File, name string) (*Sheet, error) {
	home := path.Dir(file.Path())
	var names []string
	for folder := home; folder != "."; folder = path.Dir(folder) {
		names = append(names, path.Join(folder, name))
	}
	names = append(names, name, path.Join(home, path.Base(name)))
	for _, name := range names {
		if ref, ok := asset.Find(file, SheetKind, name); ok {
			return asset.Need(file, SheetKind, ref)
		}
	}
	return nil, fmt.Errorf("sheet %q: %w (searched %s)", name, fs.ErrNotExist, strings.Join(slices.Compact(names), ", "))
}
