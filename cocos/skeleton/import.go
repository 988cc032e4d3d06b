package skeleton

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/nearmiss"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/format/dragonbones"
)

// importer turns a DragonBones file, which has y down, into specs, and builds them.
type importer struct {
	source *dragonbones.File
	// atlases are those that were found, and usualAtlas is the name to suggest if none was.
	atlases    []string
	usualAtlas string
	frames     map[string]*texture.Frame
	regions    []string
	// missing counts the pictures that were let be missing, and firstMissing is the error of the first.
	missing      int
	firstMissing error
	used         map[string]bool
	made         *file
	// open has the armatures being imported, each nested in the one before.
	open   []string
	meshes map[*dragonbones.Mesh]*Mesh
}

// mostNotes keeps the list of what is unsupported readable.
const mostNotes = 200

var blendModes = map[string]render.Blend{
	"add": render.BlendAdd, "multiply": render.BlendMultiply, "screen": render.BlendScreen,
	"subtract": render.BlendSubtract, "erase": render.BlendErase,
}

func (im *importer) addFrames(sheet *texture.Sheet) error {
	for _, name := range sheet.Names() {
		frame, err := sheet.Frame(name)
		if err != nil {
			return err
		}
		im.frames[name] = frame
		im.regions = append(im.regions, name)
	}
	return nil
}

func (im *importer) importFile() (*file, error) {
	armatures := im.source.Armatures
	all, err := newNames("armature", len(armatures), armatures, func(a *dragonbones.Armature) string { return a.Name })
	if err != nil {
		return nil, err
	}
	im.made = &file{names: all, armatures: make([]*Data, len(armatures)), unsupported: im.source.Unsupported}
	im.used = map[string]bool{}
	im.meshes = map[*dragonbones.Mesh]*Mesh{}
	for _, name := range all.list {
		if _, err := im.armature(name); err != nil {
			return nil, err
		}
	}
	if im.missing > 0 && len(im.used) < len(im.frames) {
		return nil, im.firstMissing
	}
	return im.made, nil
}

// armature builds one when it is first asked for.
func (im *importer) armature(name string) (*Data, error) {
	i, err := im.made.names.find(name)
	if err != nil {
		return nil, err
	}
	if data := im.made.armatures[i]; data != nil {
		return data, nil
	}
	for at, open := range im.open {
		if open == name {
			return nil, fmt.Errorf("the armatures are nested in a cycle, %s > %s; take one out of its slot", strings.Join(im.open[at:], " > "), name)
		}
	}
	if len(im.open) > mostDepth {
		return nil, fmt.Errorf("the armatures are nested over %d deep; flatten some", mostDepth)
	}
	im.open = append(im.open, name)
	data, err := im.buildArmature(&im.source.Armatures[i])
	im.open = im.open[:len(im.open)-1]
	if err != nil {
		return nil, fmt.Errorf("armature %q: %w", name, err)
	}
	data.file, im.made.armatures[i] = im.made, data
	return data, nil
}

func (im *importer) buildArmature(source *dragonbones.Armature) (*Data, error) {
	spec := Spec{Name: source.Name}
	for _, b := range source.Bones {
		spec.Bones = append(spec.Bones, BoneSpec{Name: b.Name, Parent: b.Parent, Length: b.Length, Transform: importTransform(b.Transform), Ignores: ignoredBy(b)})
	}
	for _, s := range source.Slots {
		spec.Slots = append(spec.Slots, SlotSpec{Name: s.Name, Bone: s.Bone, Attachment: s.Display, Tint: new(importColor(s.Color)), Blend: blendModes[s.Blend]})
	}
	for _, c := range source.IKs {
		spec.IKs = append(spec.IKs, IKSpec{
			Name: c.Name, Bone: c.Bone, Target: c.Target, WithParent: c.WithParent,
			Clockwise: c.Clockwise, Weight: &c.Weight, carriesOver: true,
		})
	}
	for _, skin := range source.Skins {
		made, err := im.skin(skin)
		if err != nil {
			return nil, fmt.Errorf("skin %q: %w", skin.Name, err)
		}
		spec.Skins = append(spec.Skins, made)
	}
	im.addAnimations(&spec, source)
	return build(&spec)
}

func ignoredBy(b dragonbones.Bone) (ignored Inheritance) {
	for bit, inherits := range [...]bool{b.InheritsTranslation, b.InheritsRotation, b.InheritsScale, b.InheritsReflection} {
		if !inherits {
			ignored |= ParentPosition << bit
		}
	}
	return ignored
}

func (im *importer) skin(source dragonbones.Skin) (SkinSpec, error) {
	skin := SkinSpec{Name: source.Name, Attachments: map[string][]Attachment{}}
	for _, slot := range source.Slots {
		for i := range slot.Displays {
			made, err := im.attachment(&slot.Displays[i], slot.Name)
			if err != nil {
				return SkinSpec{}, fmt.Errorf("slot %q: %w", slot.Name, err)
			}
			skin.Attachments[slot.Name] = append(skin.Attachments[slot.Name], made)
		}
	}
	return skin, nil
}

func (im *importer) attachment(d *dragonbones.Display, slot string) (a Attachment, err error) {
	if d.Kind == dragonbones.EmptyDisplay {
		return a, nil
	}
	a.Transform = importTransform(d.Transform)
	switch d.Kind {
	case dragonbones.ImageDisplay:
		a.Anchor = new(geom.V(d.Pivot.X, 1-d.Pivot.Y))
		a.Frame, err = im.picture(d.Path, slot)
	case dragonbones.MeshDisplay:
		a.Mesh = im.mesh(d.Mesh)
		a.Frame, err = im.frame(d.Path)
	case dragonbones.HitBoxDisplay:
		a.HitBox = convertAll(d.Outline, yUp)
	case dragonbones.ArmatureDisplay:
		a.Skeleton, err = im.armature(d.Path)
		if err == nil {
			a.Play = im.ifPlayable(d.Play, a.Skeleton.model.animationNames.has(d.Play))
		}
	}
	return a, err
}

// picture lets a few be missing before version 5.0, whose own samples name regions that they lack.
// The atlas must then have no unused region, which is the sign of a renamed picture or another export.
func (im *importer) picture(region, slot string) (*texture.Frame, error) {
	frame, err := im.frame(region)
	const regionsToOneMissing = 10
	if err == nil || !im.source.Before5 || (im.missing+1)*regionsToOneMissing > len(im.regions) || im.missing == mostNotes {
		return frame, err
	}
	if im.missing == 0 {
		im.firstMissing = fmt.Errorf("armature %q: slot %q: %w", im.open[len(im.open)-1], slot, err)
	}
	im.missing++
	im.note("the picture %q, which is missing from the atlas", region)
	return nil, nil
}

// note names something of the armature being imported that is left out.
func (im *importer) note(format string, args ...any) {
	note := fmt.Sprintf("armature %q: %s", im.open[len(im.open)-1], fmt.Sprintf(format, args...))
	if notes := im.made.unsupported; len(notes) < mostNotes && !slices.Contains(notes, note) {
		im.made.unsupported = append(im.made.unsupported, note)
	}
}

func (im *importer) frame(region string) (*texture.Frame, error) {
	if frame := im.frames[region]; frame != nil {
		im.used[region] = true
		return frame, nil
	}
	if len(im.atlases) == 0 {
		return nil, fmt.Errorf("the region %q is missing, as there is no atlas; put %s beside the skeleton, or name another with skeleton.NewKind or cocos info --atlas", region, im.usualAtlas)
	}
	fix := "export the skeleton and its atlas together"
	if near := nearmiss.Among(im.regions, region); near != nil {
		fix = fmt.Sprintf("did you mean %q?", near[0])
	}
	return nil, fmt.Errorf("the region %q is missing from %s; %s", region, strings.Join(im.atlases, " and "), fix)
}

func (im *importer) mesh(source *dragonbones.Mesh) *Mesh {
	if made := im.meshes[source]; made != nil {
		return made
	}
	made := &Mesh{Vertices: convertAll(source.Vertices, yUp), UVs: convertAll(source.UVs, asIs), Triangles: source.Triangles}
	im.meshes[source] = made
	if source.Weights == nil {
		return made
	}
	transformAll(made.Vertices, importMatrix(source.SlotPose))
	made.Weights = convertAll(source.Weights, func(weights []dragonbones.Weight) []Weight {
		return convertAll(weights, func(w dragonbones.Weight) Weight { return Weight(w) })
	})
	made.BindPoses = map[string]geom.Affine{}
	for bone, pose := range source.BonePoses {
		made.BindPoses[bone] = importMatrix(pose)
	}
	return made
}

func convertAll[S, T any](sources []S, convert func(S) T) []T {
	made := make([]T, len(sources))
	for i, source := range sources {
		made[i] = convert(source)
	}
	return made
}

func yUp(p dragonbones.Point) geom.Vec { return geom.V(p.X, -p.Y) }

func asIs(p dragonbones.Point) geom.Vec { return geom.Vec(p) }

func importTransform(t dragonbones.Transform) Transform {
	return Transform{Position: yUp(t.Position), Rotation: t.Rotation, Skew: t.Skew, Scale: new(asIs(t.Scale))}
}

func importMatrix(m dragonbones.Matrix) geom.Affine {
	return geom.Affine{A: m[0], B: -m[1], C: -m[2], D: m[3], TX: m[4], TY: -m[5]}
}

func importColor(c dragonbones.Color) Tint {
	color := func(v [4]float64) render.Color {
		return render.Color{R: float32(v[0]), G: float32(v[1]), B: float32(v[2]), A: float32(v[3])}
	}
	return Tint{color(c.Multiply), color(c.Add)}
}
