package ldtk

import (
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"math"
	"slices"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/format/ldtkfile"
)

// builder describes a level to package tilemap.
type builder struct {
	*contents
	level      *ldtkfile.Level
	background *texture.Texture // or nil

	spec      tilemap.Spec
	tiles     int         // in the tilesets so far
	firstTile map[int]int // of each tileset, by its UID
	objectIDs map[string]int
	pictures  []entityPicture
}

// backgroundID is no layer's UID.
const backgroundID = math.MaxInt32

func (b *builder) build() (*tilemap.Data, error) {
	l := b.level
	if err := b.file.Check(l); err != nil {
		return nil, err
	}
	b.chooseGrid()
	b.numberEntities()
	b.firstTile = map[int]int{}
	var err error
	b.spec.Fields, err = b.fieldsOf(l.Fields, nil)
	if err != nil {
		return nil, err
	}
	if b.background != nil && l.Background != nil {
		b.spec.Layers = append(b.spec.Layers, tilemap.LayerSpec{Name: "__background", ID: backgroundID, Pictures: b.backgroundPictures()})
	}
	for _, layer := range slices.Backward(l.Layers) {
		if err = b.addLayer(layer); err != nil {
			return nil, fmt.Errorf("layer %q: %w", layer.Identifier, err)
		}
	}
	return tilemap.Build(b.spec)
}

// chooseGrid gives the map that of its first int-grid, or else of its first layer.
func (b *builder) chooseGrid() {
	l, chosen := b.level, &ldtkfile.Layer{GridSize: 16}
	for _, layer := range slices.Backward(l.Layers) {
		if layer.Type == "IntGrid" || chosen.Type != "IntGrid" {
			chosen = layer
		}
	}
	grid := chosen.Grid(l)
	b.spec = tilemap.Spec{
		Name: b.path + ": " + l.Identifier, Columns: grid.X, Rows: grid.Y, CellSize: image.Pt(chosen.GridSize, chosen.GridSize),
		Size: image.Pt(l.PxWid, l.PxHei), Background: ldtkfile.ParseColor(l.Color),
	}
}

func (b *builder) addLayer(l *ldtkfile.Layer) (err error) {
	def := b.file.LayerDef(l)
	spec := tilemap.LayerSpec{
		Name: l.Identifier, Class: l.Type, ID: max(l.LayerDefUID, 0) + 1, Hidden: !l.Shown(), Opacity: new(l.Alpha()),
		Offset: geom.V(l.OffsetX, l.OffsetY), CellSize: image.Pt(l.GridSize, l.GridSize),
		Parallax: new(geom.V(1-def.ParallaxFactorX, 1-def.ParallaxFactorY)),
	}
	// As in the editor, a layer that scales does so about the level's corner, by its factor across.
	if def.ParallaxScaling {
		spec.ParallaxScale = max(spec.Parallax.X, 0.01)
	} else {
		spec.ParallaxOrigin = geom.V(float64(b.level.PxWid), float64(b.level.PxHei)).Mul(0.5)
	}
	if l.Type == "Entities" {
		spec.Objects, err = b.objectsOf(l)
	} else {
		spec.Placed = b.tilesOf(l)
	}
	if l.Type == "IntGrid" {
		b.addValues(&spec, l)
	}
	b.spec.Layers = append(b.spec.Layers, spec)
	return err
}

func (b *builder) tilesOf(l *ldtkfile.Layer) []tilemap.PlacedTile {
	placed := []tilemap.PlacedTile{}
	if l.TilesetUID == nil {
		return placed
	}
	set := b.file.Tileset(*l.TilesetUID)
	if set == nil || set.RelPath == "" { // LDtk's own icons may not be used in games
		return placed
	}
	grid, pitch, shift := set.Grid(), set.TileGridSize+set.Spacing, b.file.TileShift(l)
	first := b.addTileset(set)
	for _, t := range l.Tiles() {
		cell := image.Pt(int(t.Src[0])-set.Padding, int(t.Src[1])-set.Padding).Div(pitch)
		if !cell.In(image.Rectangle{Max: grid}) {
			continue // it is left over from a larger picture, and the editor shows nothing either
		}
		tile := tilemap.Tile(first + cell.Y*grid.X + cell.X)
		tile |= [...]tilemap.Tile{0, tilemap.FlipX, tilemap.FlipY, tilemap.FlipX | tilemap.FlipY}[t.F&3]
		placed = append(placed, tilemap.PlacedTile{Tile: tile, Position: geom.V(float64(t.Px[0]), float64(t.Px[1])).Add(shift), Transparency: 1 - t.Alpha()})
	}
	return placed
}

// addTileset returns the number of its first tile.
func (b *builder) addTileset(set *ldtkfile.Tileset) (first int) {
	if known := b.firstTile[set.UID]; known != 0 {
		return known
	}
	grid := set.Grid()
	grid = image.Pt(max(grid.X, 1), max(grid.Y, 1))
	first = b.tiles + 1
	b.firstTile[set.UID], b.tiles = first, b.tiles+grid.X*grid.Y
	b.spec.Tilesets = append(b.spec.Tilesets, tilemap.TilesetSpec{
		Name: set.Identifier, Texture: b.textures[set.RelPath], TileSize: image.Pt(set.TileGridSize, set.TileGridSize),
		Margin: set.Padding, Spacing: set.Spacing, Columns: grid.X, Rows: grid.Y, Tiles: describeTiles(set, grid.X*grid.Y),
	})
	return first
}

// describeTiles makes a tile's first enum tag its class, and each a property. Its custom data is the
// property "data", and a line of that such as "foot = 16" is one too.
func describeTiles(set *ldtkfile.Tileset, count int) map[int]tilemap.TileSpec {
	tiles := map[int]tilemap.TileSpec{}
	describe := func(id int, class, name, value string) {
		if id < 0 || id >= count {
			return
		}
		t := tiles[id]
		if t.Properties == nil {
			t.Properties = map[string]string{}
		}
		t.Class, t.Properties[name] = cmp.Or(t.Class, class), value
		tiles[id] = t
	}
	for _, tag := range set.EnumTags {
		for _, id := range tag.TileIDs {
			describe(id, tag.EnumValueID, tag.EnumValueID, "true")
		}
	}
	for _, custom := range set.CustomData {
		for line := range strings.Lines(custom.Data) {
			if name, value, ok := strings.Cut(line, "="); ok {
				describe(custom.TileID, "", strings.TrimSpace(name), strings.TrimSpace(value))
			}
		}
		describe(custom.TileID, "", "data", custom.Data)
	}
	return tiles
}

// addValues allows for a layer whose offset gives it more or fewer cells than cover the level.
func (b *builder) addValues(spec *tilemap.LayerSpec, l *ldtkfile.Layer) {
	grid, values := l.Grid(b.level), b.file.LayerDef(l).IntGridValues
	spec.Values, spec.Meanings = make([]int, grid.X*grid.Y), map[int]tilemap.Meaning{}
	for row := range min(grid.Y, l.Rows) {
		copy(spec.Values[row*grid.X:][:grid.X], l.IntGridCSV[row*l.Columns:][:l.Columns])
	}
	first := b.addColors(l)
	for i, v := range values {
		meaning := tilemap.Meaning{Name: v.Identifier}
		if first != 0 {
			meaning.Tile = tilemap.Tile(first + i)
		}
		spec.Meanings[v.Value] = meaning
	}
	if first != 0 {
		spec.Tiles = make([]tilemap.Tile, len(spec.Values))
		for i, value := range spec.Values {
			if value != 0 {
				spec.Tiles[i] = spec.Meanings[value].Tile
			}
		}
	}
}

// addColors adds a tile of the colour of each value of an int-grid that has no tiles, and returns the
// number of the first, or 0.
func (b *builder) addColors(l *ldtkfile.Layer) (first int) {
	const longest = 4096
	values, side := b.file.LayerDef(l).IntGridValues, l.GridSize
	columns := max(min(len(values), longest/side), 1)
	rows := (len(values) + columns - 1) / columns
	if !l.ShowsColors() || len(values) == 0 || max(columns, rows)*side > longest {
		return 0
	}
	picture := image.NewRGBA(image.Rect(0, 0, columns*side, rows*side))
	for i, v := range values {
		if c := ldtkfile.ParseColor(v.Color); c != nil {
			draw.Draw(picture, image.Rect(0, 0, side, side).Add(image.Pt(i%columns, i/columns).Mul(side)), image.NewUniform(c), image.Point{}, draw.Src)
		}
	}
	b.spec.Tilesets = append(b.spec.Tilesets, tilemap.TilesetSpec{Name: l.Identifier, Texture: texture.FromImage(picture), TileSize: image.Pt(side, side)})
	first = b.tiles + 1
	b.tiles += columns * rows
	return first
}

func (b *builder) backgroundPictures() (pictures []tilemap.PictureSpec) {
	l, at := b.level, b.level.Background
	if l.BgPos != "Repeat" {
		part := geom.R(at.CropRect[0], at.CropRect[1], at.CropRect[2], at.CropRect[3])
		return []tilemap.PictureSpec{{Texture: b.background, Part: part, Area: geom.R(at.TopLeftPx[0], at.TopLeftPx[1], part.W*at.Scale[0], part.H*at.Scale[1])}}
	}
	const mostCopies = 1 << 16
	level, size := geom.R(0, 0, float64(l.PxWid), float64(l.PxHei)), b.background.Image().Box().Rect().Size()
	// One copy lies where the pivot puts it, and the rest round that.
	start := geom.V(math.Mod(math.Round(l.BgPivotX*(level.W-size.W)), size.W)-size.W, math.Mod(math.Round(l.BgPivotY*(level.H-size.H)), size.H)-size.H)
	pictures = []tilemap.PictureSpec{}
	for y := start.Y; y < level.H && len(pictures) < mostCopies; y += size.H {
		for x := start.X; x < level.W && len(pictures) < mostCopies; x += size.W {
			if area := geom.R(x, y, size.W, size.H).Intersect(level); !area.Empty() {
				pictures = append(pictures, tilemap.PictureSpec{Texture: b.background, Part: geom.R(area.X-x, area.Y-y, area.W, area.H), Area: area})
			}
		}
	}
	return pictures
}
