package aseprite

import "fmt"

// The flags of a layer.
const (
	visibleFlag    = 1
	backgroundFlag = 8
	referenceFlag  = 64
)

// readLayer leaves the layer's UUID, which comes last, unread.
func (p *parser) readLayer(r *reader) error {
	flags := r.uint16()
	l := Layer{
		Visible:    flags&visibleFlag != 0,
		background: flags&backgroundFlag != 0,
		reference:  flags&referenceFlag != 0,
	}
	l.kind = r.uint16()
	l.depth = r.uint16()
	r.skip(4)
	l.mode = blendMode(r.uint16())
	l.opacity = r.uint8()
	r.skip(3)
	l.Name = r.text()
	if l.kind == tilemapLayer {
		l.tileset = r.uint32()
	}
	if p.flags&hasLayerOpacity == 0 || l.background {
		l.opacity = 255
	}
	if l.background || l.kind == groupLayer && !p.groupsApart {
		l.mode = normal
	}

	switch {
	case len(p.Layers) == MaxLayers:
		return fmt.Errorf("layer %q is past the limit of %d layers; merge some", l.Name, MaxLayers)
	case l.depth > MaxDepth:
		return fmt.Errorf("layer %q is past the limit of %d groups deep; ungroup some", l.Name, MaxDepth)
	case l.kind > tilemapLayer || l.mode > divide:
		return fmt.Errorf("layer %q has the kind %d and the blend mode %d, of which one is unknown; flatten it, or save the file again", l.Name, l.kind, l.mode)
	}
	if err := p.placeLayer(&l); err != nil {
		return err
	}
	p.Layers = append(p.Layers, l)
	p.owners = []*UserData{&p.Layers[len(p.Layers)-1].UserData}
	return nil
}

// placeLayer finds a layer's group, which is the last layer read that is less deep.
func (p *parser) placeLayer(l *Layer) error {
	l.Parent = len(p.Layers) - 1
	for l.Parent >= 0 && p.Layers[l.Parent].depth >= l.depth {
		l.Parent = p.Layers[l.Parent].Parent
	}
	if l.depth > len(p.members) || l.Parent >= 0 && p.Layers[l.Parent].kind != groupLayer {
		return damaged("layer %q is in a group that is not there", l.Name)
	}
	p.members = append(p.members, 0)[:l.depth+1]
	l.place = p.members[l.depth]
	p.members[l.depth]++
	return nil
}

// Shown reports which layers are drawn. With no layer chosen, they are those that the editor
// shows. Otherwise they are the chosen ones, hidden or not, and the visible members of chosen
// groups. Reference layers are never drawn.
func (f *File) Shown(chosen ...int) []bool {
	shown := make([]bool, len(f.Layers))
	for _, index := range chosen {
		shown[index] = true
	}
	for i, l := range f.Layers {
		inShownGroup := len(chosen) == 0
		if l.Parent >= 0 {
			inShownGroup = shown[l.Parent]
		}
		shown[i] = (shown[i] || inShownGroup && l.Visible) && !l.reference
	}
	return shown
}
