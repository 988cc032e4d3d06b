package ldtk

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/format/ldtkfile"
)

// An entity has these properties besides its fields, whose names cannot begin so.
const iidProperty, tagsProperty, tileProperty = "__iid", "__tags", "__tile"

// IID returns what references know an entity by. It stays the same from one save to the next.
func IID(entity *tilemap.Object) string { return entity.Properties().Text(iidProperty) }

// Tags returns those that an entity's definition has.
func Tags(entity *tilemap.Object) (tags []string) {
	list := entity.Properties().Members(tagsProperty)
	for i := range list.Names() {
		tags = append(tags, list.Text(strconv.Itoa(i)))
	}
	return tags
}

// Frame returns the tile that the editor shows on an entity, or nil.
func Frame(entity *tilemap.Object) *texture.Frame {
	var f struct {
		Tile *texture.Frame `map:"__tile"`
	}
	_ = entity.Properties().Decode(&f) // the type is known to fit
	return f.Tile
}

// Ref is a field that refers to an entity in any level, by IIDs. For one in the same level, a field
// can be a *tilemap.Object instead.
type Ref struct {
	_ grow.Room

	Entity, Level string
}

// Find returns the entity in a map of its level, or nil.
func (r Ref) Find(level *tilemap.Map) *tilemap.Object {
	for o := range level.Objects() {
		if IID(o) == r.Entity && r.Entity != "" {
			return o
		}
	}
	return nil
}

// numberEntities finds the IDs that their objects will have.
func (b *builder) numberEntities() {
	b.objectIDs = map[string]int{}
	id := 0
	for _, layer := range slices.Backward(b.level.Layers) {
		for i := 0; layer.Type == "Entities" && i < len(layer.Entities); i++ {
			id++
			b.objectIDs[layer.Entities[i].IID] = id
		}
	}
}

func (b *builder) objectsOf(l *ldtkfile.Layer) (objects []tilemap.ObjectSpec, err error) {
	for _, e := range l.Entities {
		o := tilemap.ObjectSpec{
			Name: e.Identifier, Class: e.Identifier, Position: geom.V(e.Px[0], e.Px[1]),
			Size: geom.Size{W: e.Width, H: e.Height}, Pivot: geom.V(e.Pivot[0], e.Pivot[1]),
		}
		o.Fields, err = b.fieldsOf(e.Fields, l)
		if err != nil {
			return nil, fmt.Errorf("entity %q at %v, %v: %w", e.Identifier, e.Px[0], e.Px[1], err)
		}
		def, tags := b.file.EntityDef(e), map[string]tilemap.Field{}
		for i, tag := range def.Tags {
			tags[strconv.Itoa(i)] = tilemap.Field{Type: "string", Text: tag}
		}
		o.Fields[iidProperty], o.Fields[tagsProperty] = tilemap.Field{Type: "string", Text: e.IID}, tilemap.Field{Type: "list", Members: tags}
		frame := b.frameOf(e.Tile)
		o.Fields[tileProperty] = tilemap.Field{Type: "tile", Frame: frame}
		objects, b.pictures = append(objects, o), append(b.pictures, entityPicture{frame, def})
	}
	return objects, nil
}

// frameOf returns nil for no part, or one of a tileset that has no picture.
func (c *contents) frameOf(part *ldtkfile.TileRect) *texture.Frame {
	if part == nil || c.file.Tileset(part.TilesetUID) == nil {
		return nil
	}
	picture := c.textures[c.file.Tileset(part.TilesetUID).RelPath]
	if picture == nil {
		return nil
	}
	if pixels := part.Rect().Intersect(image.Rectangle{Max: picture.Image().Size()}); !pixels.Empty() {
		return picture.SubFrame(pixels)
	}
	return nil
}

// entityPicture is the tile that the editor shows on an entity. There is one for each, in the order of their IDs.
type entityPicture struct {
	frame *texture.Frame // or nil
	def   *ldtkfile.EntityDef
}

func (b *built) addPictures(m *tilemap.Map) {
	for i, p := range b.pictures {
		if o := m.ObjectByID(i + 1); p.frame != nil && !o.ContentSize().Rect().Empty() {
			shown := p.newNode(o.ContentSize(), o.Anchor()).AsNode()
			shown.SetInternal(true)
			shown.SetAnchor(o.Anchor())
			shown.SetPosition(o.AnchorInPoints())
			o.AddChild(shown)
		}
	}
	b.pictures = nil
}

// newNode fits the tile to an entity in the way that its definition says.
func (p entityPicture) newNode(size geom.Size, anchor geom.Vec) node.Noder {
	own, filter := p.frame.Size(), cmp.Or(p.frame.Texture().Image().Filter(), render.FilterPixel)
	scale := 1.0
	switch p.def.TileRenderMode {
	case "Repeat":
		pattern := sprite.NewPattern(p.frame, size)
		pattern.SetOffset(geom.V(0, math.Mod(size.H, own.H)))
		pattern.SetFilter(filter)
		return pattern
	case "NineSlice":
		patch := sprite.NewNinePatch(p.frame)
		if b := p.def.NineSliceBorders; len(b) == 4 && slices.Min(b) >= 0 {
			patch.SetInsets(geom.Insets{Top: b[0], Right: b[1], Bottom: b[2], Left: b[3]})
		}
		patch.SetContentSize(size)
		patch.SetFilter(filter)
		return patch
	case "Stretch":
		own = size
	case "Cover":
		scale = max(size.W/own.W, size.H/own.H)
		p.frame = cropped(p.frame, size.Vec().Mul(1/scale), anchor)
		own, scale = size, 1
	case "FullSizeCropped":
		p.frame = cropped(p.frame, size.Vec(), anchor)
		own = p.frame.Size()
	case "FullSizeUncropped":
	default:
		scale = min(size.W/own.W, size.H/own.H)
	}
	s := sprite.NewFromFrame(p.frame)
	s.SetContentSize(geom.Size{W: own.W * scale, H: own.H * scale})
	s.SetFilter(filter)
	return s
}

// cropped returns at most so much of a frame, round an anchor.
func cropped(frame *texture.Frame, most, anchor geom.Vec) *texture.Frame {
	whole := frame.Quad().Src.Rect()
	width, height := min(max(math.Round(most.X), 1), whole.W), min(max(math.Round(most.Y), 1), whole.H)
	anchor = geom.R(0, 0, 1, 1).Clamp(anchor)
	corner := image.Pt(int(whole.X+anchor.X*(whole.W-width)), int(whole.Y+(1-anchor.Y)*(whole.H-height)))
	return frame.Texture().SubFrame(image.Rect(0, 0, int(width), int(height)).Add(corner))
}
