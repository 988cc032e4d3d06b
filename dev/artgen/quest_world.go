package main

import (
	"fmt"
	"maps"
	"slices"
)

// The values of the layer Walls. Only a wall casts a shadow.
const wallValue, lowValue = 1, 2

// questEntities lists the kinds of entity, each with the name and the type of its field, if it has any.
var questEntities = [][]string{
	{"Start"}, {"Beacon"}, {"King"}, {"Pot"}, {"Watcher"}, {"Door", "to", "String"}, {"Stairs", "to", "String"}, {"Person", "who", "String"},
	{"Chest", "item", "String"}, {"Light", "look", "String"}, {"Brazier", "reach", "Int", "seconds", "Int"}, {"Nest", "count", "Int", "spread", "Int"},
}

func entityUID(kind int) int { return 30 + 4*kind } // its fields have the next ones

// site is a level under way. In its plan a space is grass, = a road, ~ water, # a wall, a dot the floor and c a carpet.
type site struct {
	meadow
	name string
	plan sketch
}

var questLevelNames = []string{"Village", "Halls", "Cistern", "Nest", "Throne"}

func newSite(name string, columns, rows int, ground byte) *site {
	s := &site{meadow{index: slices.Index(questLevelNames, name), columns: columns, walls: make([]int, columns*rows), trees: []any{}}, name, newSketch(columns, rows)}
	return s.fill(ground, 0, 0, columns, rows)
}

func (s *site) fill(mark byte, column, row, columns, rows int) *site {
	for i := range columns * rows {
		s.plan.inks[(row+i/columns)*s.columns+column+i%columns] = mark
	}
	return s
}

func (s *site) has(column, row int) bool {
	return column >= 0 && row >= 0 && column < s.columns && row < s.plan.h
}

func (s *site) lay(layer *[]any, column, row, tile int) {
	if s.has(column, row) {
		*layer = append(*layer, record{
			"px": []int{16 * column, 16 * row}, "src": []int{tile % questColumns * 16, tile / questColumns * 16}, "f": 0, "t": tile, "a": 1, "d": []int{row*s.columns + column},
		})
	}
}

// props stands a prop at each column and row.
func (s *site) props(name string, places ...int) *site {
	p := questProps[name]
	columns, rows := p.w/16, p.h/16
	for at := range slices.Chunk(places, 2) {
		for i := range columns * rows {
			column, row := at[0]-columns/2+i%columns, at[1]-rows+1+i/columns
			s.lay(&s.trees, column, row, (p.row+i/columns)*questColumns+p.column+i%columns)
			if s.has(column, row) && (at[1]-row < p.solid || column == at[0] && row == at[1]) {
				s.walls[row*s.columns+column] = map[bool]int{false: lowValue, true: wallValue}[name == "pillar"]
			}
		}
	}
	return s
}

// forest closes the level in with trees.
func (s *site) forest() {
	for i := range s.walls {
		column, row := i%s.columns, i/s.columns
		if column > 2 && column < s.columns-3 && row > 3 && row < s.plan.h-2 {
			continue
		}
		s.walls[i] = lowValue
		if row%2 == 1 && (column+row/2)%2 == 0 {
			s.props([]string{"pine", "pine", "oak"}[grain(column, row, 3)], column, row)
		}
	}
}

// put adds an entity, with the name and the value of each field.
func (s *site) put(name string, column, row int, fields ...any) *site {
	kind := slices.IndexFunc(questEntities, func(e []string) bool { return e[0] == name })
	var values []any
	for i := 0; i < len(fields); i += 2 {
		of := questEntities[kind][i+2]
		values = append(values, fieldValue(entityUID(kind)+1+i/2, fmt.Sprint(fields[i]), of, fields[i+1], "V_"+of, fields[i+1]))
	}
	s.entity(entityUID(kind), name, column, row, nil, values...)
	return s
}

// block is put for what cannot be walked through.
func (s *site) block(name string, column, row int, fields ...any) *site {
	s.walls[row*s.columns+column] = lowValue
	return s.put(name, column, row, fields...)
}

func (s *site) nest(column, row, count, spread int) *site {
	return s.put("Nest", column, row, "count", count, "spread", spread)
}

func (s *site) lights(look string, places ...int) *site {
	for at := range slices.Chunk(places, 2) {
		s.put("Light", at[0], at[1], "look", look)
		if look != "torch" { // which hangs on the wall behind
			s.walls[at[1]*s.columns+at[0]] = lowValue
		}
	}
	return s
}

func (s *site) pots(places ...int) *site {
	for at := range slices.Chunk(places, 2) {
		s.put("Pot", at[0], at[1])
	}
	return s
}

// outdoors lays the ground of a cell, whose corners are the marks of the plan.
func (s *site) outdoors(column, row int) {
	corners := func(mark byte) (mask int) {
		for i := range 4 {
			if s.plan.at(column+i%2, row+i/2) == mark {
				mask |= 1 << i
			}
		}
		return mask
	}
	switch road, water := corners('='), corners('~'); {
	case road != 0:
		s.lay(&s.ground, column, row, roadTiles+road)
	case water != 0:
		s.lay(&s.ground, column, row, pondTiles+water)
		s.walls[row*s.columns+column] = lowValue
	case grain(column, row, 5) < 2:
		s.lay(&s.ground, column, row, meadowDecor+grain(row, column, 10)%6)
	}
}

func (s *site) indoors(column, row int) {
	lay := func(tile int) { s.lay(&s.ground, column, row, tile) }
	open := func(x, y int) bool { return s.has(column+x, row+y) && s.plan.at(column+x, row+y) != '#' }
	switch {
	case s.plan.at(column, row) == 'c':
		lay(carpetTile)
	case s.plan.at(column, row) == '~':
		s.walls[row*s.columns+column] = lowValue
		lay(map[bool]int{false: bankTile, true: bankTile + 1}[s.plan.at(column, row-1) == '~'])
	case open(0, 0):
		lay(floorTiles + max(grain(column, row, 7)-3, 0))
		if open(0, -1) && grain(row, column, 14) == 0 {
			lay([]int{bonesTile, mossTile, mossTile}[grain(column, row, 3)])
		} else if !open(0, -1) {
			lay(floorShadeTile)
		}
	default:
		s.walls[row*s.columns+column] = wallValue
		edges := 0
		for i, way := range [][2]int{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
			if open(way[0], way[1]) || open(way[0], way[1]+1) {
				edges |= 1 << i
			}
		}
		if open(0, 1) {
			lay(faceTiles + grain(column, row, 5)/4)
		} else if edges != 0 {
			lay(ledgeTiles + edges)
		}
	}
}

func questWorld() {
	writePicture("quest/tiles.png", questTiles().picture())
	houses := questTiles().only("yw", true).rect(0, 0, 16*questColumns, 16*questProps["inn"].row, 'k')
	writePicture("quest/windows.png", houses.only("k", false).picture())
	var levels []any
	for i, s := range []*site{questVillage(), questHalls(), questCistern(), questNest(), questThrone()} {
		lay, background := s.indoors, "#1A1428"
		if i == 0 {
			lay, background = s.outdoors, "#4C9658"
		}
		for cell := range s.walls {
			lay(cell%s.columns, cell/s.columns)
		}
		level := s.level(s.name)
		maps.Copy(level, record{"worldX": 900 * i, "__bgColor": background, "bgColor": background})
		levels = append(levels, level)
	}
	writeProject("quest/world.ldtk", questDefinitions(), levels)
}

func questDefinitions() record {
	var entities, feet []any
	for kind, e := range questEntities {
		var fields []any
		for i := 1; i < len(e); i += 2 {
			fields = append(fields, fieldDef(entityUID(kind)+1+i/2, e[i], e[i+1], "F_"+e[i+1]))
		}
		entities = append(entities, entityDef(entityUID(kind), e[0], nil, fields...))
	}
	for _, name := range slices.Sorted(maps.Keys(questProps)) {
		p := questProps[name]
		for i := range p.w / 16 * (p.h/16 - 1) {
			column, row := i%(p.w/16), i/(p.w/16)
			feet = append(feet, record{"tileId": (p.row+row)*questColumns + p.column + column, "data": fmt.Sprint("foot = ", p.h-16-16*row)})
		}
	}
	value := func(n int, name, color string) any {
		return record{"value": n, "identifier": name, "color": color, "groupUid": 0}
	}
	return object(`"externalEnums": [], "levelFields": [], "enums": []`, record{
		"entities": entities,
		"tilesets": []any{object(`"uid": 1, "identifier": "Quest", "relPath": "tiles.png", "tileGridSize": 16, "spacing": 0, "padding": 0,
			"tags": [], "enumTags": [], "savedSelections": []`,
			record{"pxWid": 16 * questColumns, "pxHei": 16 * questRows, "__cWid": questColumns, "__cHei": questRows, "customData": feet})},
		"layers": []any{
			layerDef(thingsLayer, "Things", "Entities", nil), layerDef(treesLayer, "Trees", "Tiles", meadowTileset),
			layerDef(wallsLayer, "Walls", "IntGrid", nil, value(wallValue, "wall", "#CC4248"), value(lowValue, "low", "#FFCF5C")),
			layerDef(groundLayer, "Ground", "Tiles", meadowTileset),
		},
	})
}
