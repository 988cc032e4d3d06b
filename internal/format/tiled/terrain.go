package tiled

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
)

// TerrainSet is what Tiled also calls a Wang set: tiles whose edges and corners are marked with terrains.
type TerrainSet struct {
	Name string
	// Terrains holds the names of the terrains 1, 2 and so on. Zero is none.
	Terrains []string
	// Tiles lists its tiles, with the flipped and turned ones that their tileset allows last.
	Tiles []TerrainTile
	// Uses says which places any tile marks: the corners, the edges or both.
	Uses [8]bool
}

// Marks holds the terrain at each edge and corner of a tile, clockwise from the top edge.
type Marks [8]uint8

// TerrainTile is a tile of a terrain set.
type TerrainTile struct {
	*Tile
	Flags GID
	Marks Marks
}

// Flipped returns the marks of a tile that is drawn with some flags.
func (m Marks) Flipped(flags GID) Marks {
	for _, flip := range [...]struct {
		flag GID
		axis int // twice the index of a place that stays
	}{{FlipDiagonal, 6}, {FlipX, 0}, {FlipY, 4}} {
		if before := m; flags&flip.flag != 0 {
			for i := range m {
				m[i] = before[(flip.axis-i+8)%8]
			}
		}
	}
	return m
}

func readTerrainSets(tileset *element, tiles map[int]*Tile) (sets []*TerrainSet, err error) {
	for e := range tileset.child("wangsets").all("wangset") {
		set := &TerrainSet{Name: e.attr("name")}
		if err := set.read(e, tiles); err != nil {
			return nil, fmt.Errorf("terrain set %q: %w", set.Name, err)
		}
		set.addTransformed(tileset.child("transformations"))
		sets = append(sets, set)
	}
	return sets, nil
}

func (s *TerrainSet) read(e *element, tiles map[int]*Tile) error {
	for color := range e.all("wangcolor") {
		s.Terrains = append(s.Terrains, color.attr("name"))
	}
	if len(s.Terrains) == 0 {
		return nil // it is empty, or from before Tiled 1.5, which saves it in today's form
	}
	for marked := range e.all("wangtile") {
		f := fields{element: marked}
		t := TerrainTile{Tile: tiles[f.needed("tileid", 0, highestID)]}
		places := strings.Split(marked.attr("wangid"), ",")
		for i := range t.Marks {
			terrain, err := strconv.ParseUint(strings.TrimSpace(places[min(i, len(places)-1)]), 10, 8)
			if err != nil || len(places) != len(t.Marks) || int(terrain) > len(s.Terrains) {
				f.fail(fmt.Errorf("a tile is marked %.40q, which is not eight of its terrains; save it again from Tiled", marked.attr("wangid")))
			}
			t.Marks[i], s.Uses[i] = uint8(terrain), s.Uses[i] || terrain != 0
		}
		if f.err != nil {
			return f.err
		}
		if t.Tile != nil {
			s.Tiles = append(s.Tiles, t)
		}
	}
	for i, used := range s.Uses { // one corner stands for all
		for j := i % 2; used && j < len(s.Uses); j += 2 {
			s.Uses[j] = true
		}
	}
	return nil
}

func (s *TerrainSet) addTransformed(allowed *element) {
	f := fields{element: allowed}
	across, up, turned := f.flag("hflip", false), f.flag("vflip", false), f.flag("rotate", false)
	plain := s.Tiles
	for flags := FlipDiagonal; flags != 0; flags += FlipDiagonal {
		mirrors := bits.OnesCount32(uint32(flags))%2 == 1
		byFlips := flags&FlipDiagonal == 0 && (across || flags&FlipX == 0) && (up || flags&FlipY == 0)
		if byFlips || turned && (!mirrors || across || up) {
			for _, t := range plain {
				s.Tiles = append(s.Tiles, TerrainTile{t.Tile, flags, t.Marks.Flipped(flags)})
			}
		}
	}
}
