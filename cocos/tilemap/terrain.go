package tilemap

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/internal/format/tiled"
)

// Terrain is one terrain of one of Tiled's terrain sets, which it also calls Wang sets.
type Terrain struct {
	set   *terrainSet
	index uint8 // 0 for no terrain
	// It is looked up again in a map whose tiles may have other numbers.
	name   string
	source *source
}

// terrainSet is a set with its tiles by their numbers in a map.
type terrainSet struct {
	*tiled.TerrainSet
	marks map[tiled.GID]tiled.Marks
}

// Terrain returns the first terrain with a name. With the name of a set instead, it returns the
// absence of any of that set's terrains, which erases. It panics if there is neither.
func (m *Map) Terrain(name string) Terrain {
	terrain, found := m.source.terrain(name)
	if found {
		return terrain
	}
	var names []string
	for _, tileset := range m.source.Tilesets {
		for _, set := range tileset.TerrainSets {
			names = append(append(names, set.Terrains...), set.Name)
		}
	}
	panic(fmt.Sprintf("tilemap: Terrain: %q has no terrain or terrain set %q; it has %q", m.source.path, name, names))
}

func (s *source) terrain(name string) (terrain Terrain, found bool) {
	for _, ofSet := range []bool{false, true} {
		for _, tileset := range s.Tilesets {
			for _, set := range tileset.TerrainSets {
				i := slices.Index(set.Terrains, name)
				if !ofSet && i >= 0 || ofSet && set.Name == name {
					return Terrain{numbered(set), uint8(i + 1), name, s}, true
				}
			}
		}
	}
	return Terrain{}, false
}

func gidOf(t tiled.TerrainTile) tiled.GID { return t.Tileset.First + tiled.GID(t.ID) | t.Flags }

func numbered(set *tiled.TerrainSet) *terrainSet {
	s := &terrainSet{set, map[tiled.GID]tiled.Marks{}}
	for _, t := range set.Tiles {
		s.marks[gidOf(t)] = t.Marks
	}
	return s
}

// around holds the way to the cell beyond each edge and corner, in the order of their marks.
var around = [8]image.Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// Paint fills a cell with a terrain, and changes its neighbours to meet it, as Tiled's terrain brush
// does with Control held. Where the set has no tile that fits, it takes the nearest and mends the next cells. Among tiles that
// fit alike it chooses by their probabilities, the same for a cell in every run. It reports whether the
// cell is inside the map. Hexagonal maps have no terrains, and it panics on one.
//
// A terrain from another map, or from before a hot reload, stands for this map's of the same name.
// If there is none, it logs a warning and paints nothing.
func (l *TileLayer) Paint(c Cell, terrain Terrain) (inside bool) {
	if terrain.set == nil || l.grid().Orientation == tiled.Hexagonal {
		panic("tilemap: Paint: pass a terrain from Map.Terrain, for a map that is not hexagonal")
	}
	if !l.holds(c) {
		return false
	}
	if source, name := l.owner.source, terrain.name; source != terrain.source {
		var found bool
		terrain, found = source.terrain(name)
		if !found {
			source.logger.Warn("the map has no such terrain to paint", "map", source.path, "terrain", name)
			return true
		}
	}
	// Places are counted in half cells from the middle of the painted one.
	fixed, waiting := map[image.Point]uint8{}, []image.Point{{}}
	fix := func(place image.Point, index uint8) {
		fixed[place] = index
		for _, way := range around {
			if middle := place.Add(way); middle.X%2 == 0 && middle.Y%2 == 0 && !slices.Contains(waiting, middle.Div(2)) {
				waiting = append(waiting, middle.Div(2))
			}
		}
	}
	for i, place := range around {
		if terrain.set.Uses[i] {
			fix(place, terrain.index)
		}
	}
	const mostCells = 256
	for turn := 0; len(waiting) > 0 && turn < mostCells; turn++ {
		way := waiting[0]
		wanted, got := l.fit(l.beside(c, way), way, terrain.set, fixed)
		// Where the set has no tile for what was wanted, the cells beyond must meet what it has.
		for i, place := range around {
			place = place.Add(way.Mul(2))
			if _, taken := fixed[place]; got[i] != wanted[i] && !taken {
				fix(place, got[i])
			}
		}
		waiting = waiting[1:]
	}
	return true
}

// fit gives a cell, which lies some way from the painted one, a tile that suits the places that are fixed.
func (l *TileLayer) fit(cell Cell, way image.Point, set *terrainSet, fixed map[image.Point]uint8) (wanted, got tiled.Marks) {
	before := set.marksOf(l.cells.At(image.Point(cell)))
	wanted = before
	var painted [8]bool
	for i, place := range around {
		if index, ok := fixed[place.Add(way.Mul(2))]; ok {
			wanted[i], painted[i] = index, true
		}
	}
	// What is not of the set, such as a chest, is not a neighbour's to replace.
	foreign := l.Tile(cell) != 0 && before == tiled.Marks{}
	if !l.holds(cell) || foreign && way != (image.Point{}) || !foreign && wanted == before {
		return wanted, wanted
	}
	chosen := set.choose(wanted, painted, cell)
	l.SetTile(cell, Tile(chosen))
	if before == (tiled.Marks{}) {
		return wanted, wanted // or else a set with no tiles for its own edge would spread
	}
	return wanted, set.marksOf(chosen)
}

// beside returns the cell that lies some way along the edges of another.
func (l *TileLayer) beside(c Cell, way image.Point) Cell {
	grid := l.grid()
	if grid.Orientation != tiled.Staggered {
		return Cell(image.Point(c).Add(way))
	}
	box := grid.Box(image.Point(c))
	return Cell(grid.CellAt(box.Center().Add(geom.V(float64(way.X-way.Y)*box.W/2, float64(way.X+way.Y)*box.H/2))))
}

func (s *terrainSet) marksOf(gid tiled.GID) tiled.Marks {
	return s.marks[gid&^tiled.Flags].Flipped(gid)
}

// choose returns a tile that has the painted marks if any has, and as many of the others as can be.
func (s *terrainSet) choose(wanted tiled.Marks, painted [8]bool, cell Cell) (chosen tiled.GID) {
	faultsOf := func(marks tiled.Marks) (faults int) {
		for i := range marks {
			if marks[i] != wanted[i] && painted[i] {
				faults += len(marks)
			}
			if marks[i] != wanted[i] {
				faults++
			}
		}
		return faults
	}
	if wanted == (tiled.Marks{}) {
		return 0
	}
	random := rand.NewPCG(uint64(cell.X), uint64(cell.Y))
	fewest, total := math.MaxInt, 0.0
	for _, t := range s.Tiles {
		faults := 2 * faultsOf(t.Marks)
		if t.Flags != 0 {
			faults++ // so that one which was drawn for the place comes first
		}
		if faults < fewest {
			fewest, total, chosen = faults, 0, gidOf(t)
		}
		if faults == fewest {
			total += t.Probability
			if float64(random.Uint64()>>11)/(1<<53)*total < t.Probability {
				chosen = gidOf(t)
			}
		}
	}
	return chosen
}
