package dragonbones

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// defaultSkin is the name of the skin that the editor leaves unnamed.
const defaultSkin = "default"

// Skin has the displays of some slots.
type Skin struct {
	Name  string
	Slots []SkinSlot
}

// SkinSlot is what a slot can show.
type SkinSlot struct {
	Name     string
	Displays []Display
}

// DisplayKind is a kind of [Display].
type DisplayKind int

// The kinds of display.
const (
	EmptyDisplay DisplayKind = iota
	ImageDisplay
	MeshDisplay
	ArmatureDisplay
	HitBoxDisplay
)

// Display is one thing that a slot can show.
type Display struct {
	Kind DisplayKind
	// Path is the name of a region, or of an armature.
	Path      string
	Transform Transform
	// Pivot is in fractions of the untrimmed picture, from its top left.
	Pivot Point
	// Mesh is shared with the displays that deform alike.
	Mesh *Mesh
	// Play is the animation that an armature starts with, or empty.
	Play    string
	Outline []Point
}

type skinJSON struct {
	Name text
	Slot []struct {
		Name    text
		Display []*displayJSON
	}
}

type displayJSON struct {
	Name, Type, SubType, Path, Share, Skin text
	InheritFFD, InheritDeform              flag
	Transform                              transformJSON
	Pivot                                  struct{ X, Y number }
	Width, Height                          number
	Actions                                actionList
	meshJSON
}

// meshName finds a mesh. With no slot, it is the first of that name in the skin.
type meshName struct{ skin, slot, name string }

type displayPlace struct {
	skin, slot string
	index      int
}

// link is a display that waits for the mesh that it shares, which may come later in the file.
type link struct {
	display *Display
	raw     *displayJSON
	own     meshName
}

func skinName(name text) string { return cmp.Or(string(name), defaultSkin) }

func (a *armatureReader) addSkins(skins []skinJSON) error {
	var links []link
	for _, raw := range skins {
		skin := Skin{Name: skinName(raw.Name)}
		for _, slot := range raw.Slot {
			if a.slots[string(slot.Name)] == nil {
				a.note("the displays of %q in skin %q, as there is no such slot", slot.Name, skin.Name)
				continue
			}
			displays := make([]Display, len(slot.Display))
			for i, display := range slot.Display {
				if display == nil {
					continue
				}
				own := meshName{skin.Name, string(slot.Name), string(display.Name)}
				if err := a.readDisplay(&displays[i], display, own); err != nil {
					return fmt.Errorf("skin %q: slot %q: display %q: %w", skin.Name, slot.Name, display.Name, err)
				}
				if mesh := displays[i].Mesh; mesh != nil {
					a.meshesAt[displayPlace{own.skin, own.slot, i}] = mesh
				} else if displays[i].Kind == MeshDisplay {
					links = append(links, link{&displays[i], display, own})
				}
			}
			skin.Slots = append(skin.Slots, SkinSlot{string(slot.Name), displays})
		}
		a.Skins = append(a.Skins, skin)
	}
	if i := slices.IndexFunc(a.Skins, func(s Skin) bool { return s.Name == defaultSkin }); i > 0 {
		first := a.Skins[i]
		a.Skins = slices.Insert(slices.Delete(a.Skins, i, i+1), 0, first)
	}
	for _, l := range links {
		if err := a.resolve(l); err != nil {
			return err
		}
	}
	return nil
}

func (a *armatureReader) readDisplay(d *Display, raw *displayJSON, own meshName) (err error) {
	d.Path = string(cmp.Or(raw.Path, raw.Name))
	d.Transform = raw.Transform.read()
	d.Pivot = Point{raw.Pivot.X.or(0.5), raw.Pivot.Y.or(0.5)}
	switch raw.Type {
	case "", "image", "0":
		d.Kind = ImageDisplay
	case "armature", "1":
		d.Kind = ArmatureDisplay
		d.Play = cmp.Or(a.played(raw.Actions), a.played(a.slots[own.slot].Actions))
	case "mesh", "2":
		d.Kind = MeshDisplay
		if raw.Share == "" {
			d.Mesh, err = raw.read(a.Bones)
			a.nameMesh(own, d.Mesh)
		}
	case "boundingBox", "3":
		d.Kind = HitBoxDisplay
		d.Outline, err = raw.outline()
	default:
		a.note("the %s %q in slot %q", raw.Type, raw.Name, own.slot)
	}
	return err
}

func (a *armatureReader) nameMesh(name meshName, mesh *Mesh) {
	for _, key := range []meshName{name, {name.skin, "", name.name}} {
		if a.meshes[key] == nil {
			a.meshes[key] = mesh
		}
	}
}

func (a *armatureReader) resolve(l link) error {
	skin, name := skinName(l.raw.Skin), string(l.raw.Share)
	mesh := cmp.Or(a.meshes[meshName{skin, l.own.slot, name}], a.meshes[meshName{skin, "", name}], a.meshes[meshName{l.own.skin, "", name}])
	if mesh == nil {
		return fmt.Errorf("skin %q: slot %q: display %q shares the mesh %q, which skin %q lacks; link it again in the editor",
			l.own.skin, l.own.slot, l.own.name, name, skin)
	}
	if err := a.spend(4*len(mesh.Vertices) + len(mesh.Triangles)); err != nil {
		return err
	}
	if !l.raw.InheritDeform.or(l.raw.InheritFFD.or(true)) {
		mesh = new(*mesh)
	}
	l.display.Mesh = mesh
	a.nameMesh(l.own, mesh)
	return nil
}

func (d *displayJSON) outline() ([]Point, error) {
	w, h := d.Width.or(0)/2, d.Height.or(0)/2
	switch d.SubType {
	case "", "rectangle", "0":
		return []Point{{-w, -h}, {w, -h}, {w, h}, {-w, h}}, nil
	case "ellipse", "1":
		corners := make([]Point, 64)
		for i := range corners {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
			corners[i] = Point{w * cos, h * sin}
		}
		return corners, nil
	case "polygon", "2":
		if len(d.Vertices)%2 != 0 {
			return nil, fmt.Errorf("its outline has %d numbers, which are not pairs; export the file again", len(d.Vertices))
		}
		return pointsOf(d.Vertices), nil
	}
	return nil, fmt.Errorf("a bounding box cannot be a %q; make it a rectangle, an ellipse or a polygon", d.SubType)
}
