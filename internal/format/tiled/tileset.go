package tiled

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"math"
	"path"
	"slices"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
)

// Tileset is a set of tiles, cut from one picture or collected from many.
type Tileset struct {
	Name, Class string
	Properties  Properties
	First       GID     // the number of the tile whose ID is 0
	Tiles       []*Tile // by ascending ID, which in a collection can have gaps

	TerrainSets []*TerrainSet

	offset     geom.Vec
	alignment  int  // of tile objects: an index into alignments
	fitsCell   bool // tiles are drawn at the size of the map's cells
	keepsShape bool // tiles are not stretched out of proportion
	shapeGrid  Grid // that collision shapes were drawn on
}

var alignments = []string{"unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"}

// highestID keeps the table of tiles small, however far apart their numbers lie.
const highestID = 1<<24 - 1

// IsTileset reports whether data is a tileset.
func IsTileset(data []byte) bool { return rootName(data) == "tileset" }

// ReadTileset reads a tileset by itself, as [Read] would for a map, and counts its tiles.
func ReadTileset(file *asset.File, load func(Picture) (size image.Point, err error)) (tiles int, err error) {
	root, err := parse(file.Data(), "tileset")
	if err != nil {
		return 0, err
	}
	r := newReader(file, load)
	_, err = r.readTileset(root, ".")
	return r.tileCount, err
}

func (r *reader) readOwnTileset(e *element) error {
	f := fields{element: e}
	first := GID(f.whole("firstgid", 1, 1, highestID))
	if f.err != nil {
		return fmt.Errorf("tileset %q: %w", cmp.Or(e.attr("source"), e.attr("name")), f.err)
	}
	_, err := r.addTileset(e, ".", first)
	return err
}

// addTileset reads a tileset that a file in folder holds or refers to, and numbers its
// tiles from first.
func (r *reader) addTileset(e *element, folder string, first GID) (set *Tileset, err error) {
	name, ref := e.attr("name"), ""
	if source := e.attr("source"); source != "" {
		ref = r.locate(folder, source)
		name, folder = ref, path.Dir(ref)
		e, err = r.open(ref, "tileset")
	}
	if err == nil {
		set, err = r.readTileset(e, folder)
	}
	if err == nil {
		err = r.AddTileset(set, first)
	}
	if err != nil {
		return nil, fmt.Errorf("tileset %q: %w", name, err)
	}
	if ref != "" {
		r.external[ref] = set
	}
	return set, nil
}

// AddTileset numbers the tiles of a tileset from first.
func (m *Map) AddTileset(set *Tileset, first GID) error {
	set.First = first
	m.Tilesets = append(m.Tilesets, set)
	for _, t := range set.Tiles {
		if int(first)+t.ID > highestID {
			return fmt.Errorf("its tiles are numbered past the limit of %d; save the map again from Tiled", highestID)
		}
		// A picture that has grown since the map was saved overlaps the next tileset.
		gid := first + GID(t.ID)
		if other := m.Tile(gid); other == nil || other.Tileset.First <= first {
			m.tiles.put(gid, t)
		}
	}
	if len(m.Tilesets) > MaxTilesets {
		return fmt.Errorf("the map is past the limit of %d tilesets; use fewer", MaxTilesets)
	}
	return nil
}

func (r *reader) readTileset(e *element, folder string) (*Tileset, error) {
	f := fields{element: e}
	set := &Tileset{
		Name: e.attr("name"), Class: e.attr("class"),
		alignment:  f.choice("objectalignment", alignments...),
		fitsCell:   f.choice("tilerendersize", "tile", "grid") == 1,
		keepsShape: f.choice("fillmode", "stretch", "preserve-aspect-fit") == 1,
	}
	offset, grid := fields{element: e.child("tileoffset")}, fields{element: e.child("grid")}
	set.offset = offset.vec("x", "y")
	if grid.attr("orientation") == "isometric" {
		cell := image.Pt(grid.needed("width", 1, MaxTileSide), grid.needed("height", 1, MaxTileSide))
		set.shapeGrid = Grid{Orientation: Isometric, Size: image.Pt(1, 1), CellSize: cell}
	}
	var err error
	set.Properties, err = r.readProperties(e, folder)
	if err := cmp.Or(f.err, offset.err, grid.err, err); err != nil {
		return nil, err
	}

	tiles := map[int]*Tile{}
	sheet, err := r.readImage(e.child("image"), folder)
	isSheet := !sheet.Rect.Empty()
	if err == nil && isSheet {
		err = r.cut(e, sheet, tiles)
	}
	if err != nil {
		return nil, err
	}
	// Frames come last, as they may be any of the tiles.
	for _, step := range []func(*element, int) error{
		func(e *element, id int) error { return r.readTile(e, folder, id, tiles, isSheet) },
		func(e *element, id int) error { return r.readFrames(e, id, tiles) },
	} {
		for e := range e.all("tile") {
			f := fields{element: e}
			if id := f.needed("id", 0, highestID); f.err == nil {
				f.fail(step(e, id))
			}
			if f.err != nil {
				return nil, fmt.Errorf("tile %.20s: %w", e.attr("id"), f.err)
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(tiles)) {
		tiles[id].ID, tiles[id].Tileset = id, set
		set.Tiles = append(set.Tiles, tiles[id])
	}
	set.TerrainSets, err = readTerrainSets(e, tiles)
	return set, err
}

// cut goes by the picture's real size, as Tiled does, not by the one that was saved.
func (r *reader) cut(e *element, sheet Image, tiles map[int]*Tile) error {
	f := fields{element: e}
	size := image.Pt(f.needed("tilewidth", 1, MaxTileSide), f.needed("tileheight", 1, MaxTileSide))
	margin, spacing := f.whole("margin", 0, 0, MaxTileSide), f.whole("spacing", 0, 0, MaxTileSide)
	if f.err != nil {
		return f.err
	}
	columns := max(sheet.Rect.Dx()-margin+spacing, 0) / (size.X + spacing)
	rows := max(sheet.Rect.Dy()-margin+spacing, 0) / (size.Y + spacing)
	if err := r.countTiles(columns * rows); err != nil {
		return err
	}
	all := make([]Tile, columns*rows)
	for id := range all {
		corner := image.Pt(margin+id%columns*(size.X+spacing), margin+id/columns*(size.Y+spacing))
		all[id].Image = Image{sheet.Picture, image.Rectangle{corner, corner.Add(size)}}
		all[id].Probability = 1
		tiles[id] = &all[id]
	}
	return nil
}

func (r *reader) countTiles(more int) error {
	r.tileCount += more
	if r.tileCount > MaxTiles {
		return fmt.Errorf("the map is past the limit of %d tiles in its tilesets; check the tile size", MaxTiles)
	}
	return nil
}

func (r *reader) readTile(e *element, folder string, id int, tiles map[int]*Tile, isSheet bool) (err error) {
	t := tiles[id]
	if t == nil && isSheet {
		return nil // left over from a larger picture
	}
	if !isSheet {
		t = new(Tile)
		tiles[id] = t
		if t.Image, err = r.readOwnImage(e, folder); err != nil {
			return err
		}
	}
	t.Class = cmp.Or(e.attr("class"), e.attr("type"))
	t.Probability = (&fields{element: e}).number("probability", 1, 0, maxPixels)
	if t.Properties, err = r.readProperties(e, folder); err != nil {
		return err
	}
	t.Shapes, err = r.readObjects(e.child("objectgroup"), folder, false)
	return err
}

func (r *reader) readOwnImage(e *element, folder string) (Image, error) {
	img, err := r.readImage(e.child("image"), folder)
	if err := cmp.Or(err, r.countTiles(1)); err != nil {
		return img, err
	}
	f, whole := fields{element: e}, img.Rect
	corner := image.Pt(f.whole("x", 0, 0, MaxTileSide), f.whole("y", 0, 0, MaxTileSide))
	size := image.Pt(f.whole("width", 0, 0, MaxTileSide), f.whole("height", 0, 0, MaxTileSide))
	if size.X > 0 && size.Y > 0 {
		img.Rect = image.Rectangle{corner, corner.Add(size)}.Intersect(whole)
	}
	return img, f.err
}

func (r *reader) readFrames(e *element, id int, tiles map[int]*Tile) error {
	t := tiles[id]
	if t == nil {
		return nil
	}
	var frames []Frame
	for frame := range e.child("animation").all("frame") {
		f := fields{element: frame}
		shown, length := f.needed("tileid", 0, highestID), int64(f.number("duration", 0, 0, math.MaxInt32))
		if f.err == nil && tiles[shown] == nil {
			f.err = fmt.Errorf("its animation shows tile %d, which the tileset does not have; mend the animation in Tiled", shown)
		}
		if f.err != nil {
			return f.err
		}
		frames = append(frames, Frame{tiles[shown], length})
	}
	r.Animate(t, frames)
	return nil
}

// Animate gives one of the map's tiles its frames. One that lasts no time brings them to a stop.
func (m *Map) Animate(t *Tile, frames []Frame) {
	t.Frames, t.period = frames, 0
	m.Animated = m.Animated || len(frames) > 0
	for _, f := range frames {
		if f.Milliseconds == 0 {
			t.period = 0
			return
		}
		t.period += f.Milliseconds
	}
}
