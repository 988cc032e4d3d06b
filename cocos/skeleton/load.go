package skeleton

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/format/dragonbones"
)

// Kind loads a DragonBones skeleton, in JSON 4.5 to 5.5, and the atlases beside it. Those of
// hero_ske.json or hero.json are hero_tex.json, hero_texture.json or texture.json, or pages of one of
// those names, numbered as in hero_tex_0.json.
//
// The value is the armature that has the file's name, or else the first. [Data.Armature] has the rest.
var Kind = NewKind()

// AtlasKind loads a DragonBones atlas as a sheet, whose frames a sprite or a [Slot] can show.
var AtlasKind = &asset.Kind[*texture.Sheet]{Name: "atlas", Decode: decodeAtlas, Update: (*texture.Sheet).Update}

// NewKind returns a kind like [Kind] that uses other atlases, named from the skeleton's folder.
// Keep it in a package-level variable, as each kind has its own cache.
func NewKind(atlases ...string) *asset.Kind[*Data] {
	atlases = slices.Clone(atlases)
	decode := func(source *asset.File) (*Data, error) { return decodeSkeleton(source, atlases) }
	return &asset.Kind[*Data]{Name: "skeleton", Decode: decode, Update: (*Data).Update}
}

// Load returns a skeleton's data at once, from the cache or by decoding it now, which can cost
// frames. To load one in the background, give [Kind] to [asset.LoadAsync] or a group.
func Load(loader *asset.Loader, name string) (*Data, error) { return asset.Load(loader, Kind, name) }

func decodeSkeleton(source *asset.File, atlases []string) (*Data, error) {
	parsed, err := dragonbones.Parse(source.Data())
	if err != nil {
		return nil, err
	}
	base := strings.TrimSuffix(stem(source.Path()), "_ske")
	if len(atlases) == 0 {
		atlases = findAtlases(source, base)
	}
	im := importer{source: parsed, atlases: atlases, usualAtlas: base + "_tex.json", frames: map[string]*texture.Frame{}}
	for _, name := range atlases {
		sheet, err := asset.Need(source, AtlasKind, name)
		if err != nil {
			return nil, err
		}
		if err := im.addFrames(sheet); err != nil {
			return nil, err
		}
	}
	made, err := im.importFile()
	if err != nil {
		return nil, err
	}
	if len(made.unsupported) > 0 {
		source.Logger().Warn("skeleton: some of the file is not supported", "file", source.Path(), "what", strings.Join(made.unsupported, "; "))
	}
	named := slices.IndexFunc(made.names.list, func(name string) bool {
		return strings.EqualFold(name, base) || strings.EqualFold(name, parsed.Name)
	})
	return made.armatures[max(named, 0)], nil
}

func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

func findAtlases(source *asset.File, base string) (found []string) {
	for _, start := range []string{base + "_tex", base + "_texture", "texture"} {
		if source.Exists(start + ".json") {
			return []string{start + ".json"}
		}
		// Pages count from 0 or from 1.
		for page := 0; page <= len(found)+1; page++ {
			if name := fmt.Sprintf("%s_%d.json", start, page); source.Exists(name) {
				found = append(found, name)
			}
		}
		if found != nil {
			break
		}
	}
	return found
}

func decodeAtlas(source *asset.File) (*texture.Sheet, error) {
	atlas, err := dragonbones.ParseAtlas(source.Data())
	if err != nil {
		return nil, err
	}
	// Files are often renamed in pairs, which leaves the old name inside.
	beside := stem(source.Path()) + ".png"
	name := cmp.Or(atlas.Picture, beside)
	if !source.Exists(name) && source.Exists(beside) {
		name = beside
	}
	picture, err := asset.Need(source, texture.Kind, name)
	if err != nil {
		return nil, err
	}
	sheet := texture.NewSheet(source.Path())
	for _, region := range atlas.Regions {
		frame, err := picture.NewFrame(texture.FrameSpec{
			Corner: geom.Vec(region.Corner), Size: geom.Size{W: region.Size.X, H: region.Size.Y}, Rotated: region.Rotated,
			Untrimmed: geom.Size{W: region.Untrimmed.X, H: region.Untrimmed.Y}, Offset: geom.Vec(region.Offset),
			Scale: atlas.Scale,
		})
		if err != nil {
			return nil, fmt.Errorf("region %q: %w", region.Name, err)
		}
		sheet.Add(region.Name, frame)
	}
	return sheet, nil
}
