package dragonbones

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Armature is one skeleton of a file.
type Armature struct {
	Name  string
	Bones []Bone
	// Slots are back to front.
	Slots []Slot
	IKs   []IK
	// Skins has the default one first.
	Skins      []Skin
	Animations []Animation
	// Default is the animation that it starts with, or empty.
	Default string
}

// Bone is a bone in the setup pose.
type Bone struct {
	Name, Parent string
	Length       float64
	Transform    Transform

	InheritsTranslation, InheritsRotation, InheritsScale, InheritsReflection bool
}

// Slot is a slot in the setup pose.
type Slot struct {
	Name, Bone string
	// Display is an index among the slot's displays, or -1.
	Display int
	Color   Color
	// Blend is normal, add, multiply, screen, subtract or erase.
	Blend string
}

// IK is a constraint.
type IK struct {
	Name, Bone, Target string
	WithParent         bool
	IKPose
}

// IKPose is what an animation can change of a constraint.
type IKPose struct {
	Weight    float64
	Clockwise bool
}

type armatureJSON struct {
	Name           text
	FrameRate      number
	Bone           []boneJSON
	Slot           []slotJSON
	IK             []ikJSON
	Skin           []skinJSON
	Animation      []animationJSON
	DefaultActions actionList
	Actions        actionList

	UserData, Path, Canvas presence
}

type boneJSON struct {
	Name, Parent, Type text
	Length             number
	Transform          transformJSON
	UserData           presence

	InheritTranslation, InheritRotation, InheritScale, InheritReflection flag
}

type slotJSON struct {
	Name, Parent, BlendMode text
	DisplayIndex            number
	Color                   *colorJSON
	Actions                 actionList
	UserData                presence
}

type ikJSON struct {
	Name, Bone, Target text
	BendPositive       flag
	Chain, Weight      number
}

// armatureReader holds what the skins and animations of an armature look up.
type armatureReader struct {
	*reader
	*Armature
	frameRate float64
	// parents has the parent of each bone.
	parents map[string]string
	slots   map[string]*slotJSON
	// slotsOn has the slots of each bone.
	slotsOn map[string][]string
	iks     map[string]bool
	meshes  map[meshName]*Mesh
	// meshesAt has the unlinked meshes by their places.
	meshesAt map[displayPlace]*Mesh
}

func (r *reader) readArmature(raw *armatureJSON, frameRate float64) (Armature, error) {
	if frameRate < 0.001 {
		return Armature{}, fmt.Errorf("the frame rate is %v; make it above zero", frameRate)
	}
	a := &armatureReader{
		reader: r, Armature: &Armature{Name: string(raw.Name)}, frameRate: frameRate,
		parents: map[string]string{}, slots: map[string]*slotJSON{}, slotsOn: map[string][]string{},
		iks: map[string]bool{}, meshes: map[meshName]*Mesh{}, meshesAt: map[displayPlace]*Mesh{},
	}
	r.noteUserData(raw.UserData)
	if raw.Path {
		r.note("path constraints")
	}
	if raw.Canvas {
		r.note("the canvas")
	}
	for i := range raw.Bone {
		a.addBone(&raw.Bone[i])
	}
	for i := range raw.Slot {
		a.addSlot(&raw.Slot[i])
	}
	for _, ik := range raw.IK {
		a.addIK(ik)
	}
	if err := a.addSkins(raw.Skin); err != nil {
		return Armature{}, err
	}
	for i := range raw.Animation {
		if err := a.addAnimation(&raw.Animation[i]); err != nil {
			return Armature{}, fmt.Errorf("animation %q: %w", raw.Animation[i].Name, err)
		}
	}
	a.Default = cmp.Or(r.played(raw.DefaultActions), r.played(raw.Actions))
	return *a.Armature, nil
}

func (a *armatureReader) addBone(raw *boneJSON) {
	if raw.Type != "" && raw.Type != "bone" && raw.Type != "0" {
		a.note("the %s %q, which is read as a plain bone", raw.Type, raw.Name)
	}
	a.noteUserData(raw.UserData)
	a.parents[string(raw.Name)] = string(raw.Parent)
	a.Bones = append(a.Bones, Bone{
		Name: string(raw.Name), Parent: string(raw.Parent), Length: raw.Length.or(0), Transform: raw.Transform.read(),
		InheritsTranslation: raw.InheritTranslation.or(true), InheritsRotation: raw.InheritRotation.or(true),
		InheritsScale: raw.InheritScale.or(true), InheritsReflection: raw.InheritReflection.or(true),
	})
}

func (a *armatureReader) addSlot(raw *slotJSON) {
	blend := cmp.Or(strings.ToLower(string(raw.BlendMode)), "normal")
	if !slices.Contains([]string{"normal", "add", "multiply", "screen", "subtract", "erase"}, blend) {
		a.note("the blend mode %q of slot %q, which is drawn as normal", raw.BlendMode, raw.Name)
		blend = "normal"
	}
	a.noteUserData(raw.UserData)
	slot := Slot{string(raw.Name), string(raw.Parent), max(raw.DisplayIndex.whole(0), -1), raw.Color.read(), blend}
	a.slots[slot.Name] = raw
	a.slotsOn[slot.Bone] = append(a.slotsOn[slot.Bone], slot.Name)
	a.Slots = append(a.Slots, slot)
}

func (a *armatureReader) addIK(raw ikJSON) {
	chain := raw.Chain.whole(0)
	if chain > 1 {
		a.note("the chain of %d bones in IK %q, of which two are moved", chain+1, raw.Name)
	}
	// The editor lets constraints share a name. An animation then means the first.
	name := string(raw.Name)
	if name == "" || a.iks[name] {
		name = fmt.Sprintf("%s#%d", name, len(a.IKs))
	}
	a.iks[name] = true
	a.IKs = append(a.IKs, IK{
		Name: name, Bone: string(raw.Bone), Target: string(raw.Target),
		WithParent: chain > 0 && a.parents[string(raw.Bone)] != "",
		IKPose:     IKPose{raw.Weight.or(1), raw.BendPositive.or(true)},
	})
}
