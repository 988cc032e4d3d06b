package aseprite

import (
	"fmt"
	"image"
	"slices"
)

// item is a cel to draw, or a group whose members are drawn together first.
type item struct {
	layer   int
	cel     *Cel
	members []*item
	bounds  image.Rectangle
	order   int
	zIndex  int
}

// planner orders the cels of frames, and adds up what drawing them will cost, so that a file
// that asks too much is refused before any of the work.
type planner struct {
	*File
	shown []bool
	work  int64 // in pixels
}

// plan returns a frame as one group.
func (p *planner) plan(frame int) (*item, error) {
	var cels []*Cel
	for _, c := range p.Frames[frame].Cels {
		if !p.shown[c.Layer] || c.bounds(p.Size).Empty() {
			continue
		}
		if tiles := c.content.tiles; tiles != nil && tiles.strip == nil {
			return nil, fmt.Errorf("frame %d: layer %q takes the tileset %q from another file; embed it", frame, p.Layers[c.Layer].Name, tiles.name)
		}
		cels = append(cels, c)
	}
	whole, held := p.group(cels, 0)
	if limit := BaseWork + WorkPerByte*int64(p.length); p.work > limit {
		return nil, fmt.Errorf("frame %d: drawing this far is past the limit of %d pixels for a file of this length; merge layers, or split the file", frame, limit)
	}
	if held > 2*MaxPixels {
		return nil, fmt.Errorf("frame %d: its groups within groups are past the limit of %d pixels; ungroup some", frame, 2*MaxPixels)
	}
	return whole, nil
}

// group orders cels that are in one group at a depth. It also returns the most pixels that
// drawing them holds at once.
func (p *planner) group(cels []*Cel, depth int) (group *item, held int64) {
	group = new(item)
	for len(cels) > 0 {
		c := cels[0]
		member := &item{layer: c.Layer, cel: c, bounds: c.bounds(p.Size), order: c.Layer, zIndex: c.zIndex}
		count := 1
		if p.groupsApart {
			owner := p.ancestor(c.Layer, depth)
			if owner != c.Layer {
				for count < len(cels) && p.ancestor(cels[count].Layer, depth) == owner {
					count++
				}
				var inner int64
				member, inner = p.group(cels[:count], depth+1)
				member.layer = owner
				held = max(held, inner)
			}
			member.order = p.Layers[owner].place
		}
		if member.cel != nil {
			p.work += max(area(c.content.size), area(member.bounds.Size()))
		}
		member.order += member.zIndex
		group.members = append(group.members, member)
		group.bounds = group.bounds.Union(member.bounds)
		cels = cels[count:]
	}
	slices.SortFunc(group.members, backToFront)
	p.work += area(group.bounds.Size())
	return group, held + area(group.bounds.Size())
}

func backToFront(a, b *item) int {
	if a.order != b.order {
		return a.order - b.order
	}
	return a.zIndex - b.zIndex
}

// ancestor returns the group at a depth that holds a layer, or else the layer itself.
func (f *File) ancestor(layer, depth int) int {
	for f.Layers[layer].depth > depth {
		layer = f.Layers[layer].Parent
	}
	return layer
}
