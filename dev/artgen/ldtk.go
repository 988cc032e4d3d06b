package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
)

// The plans of the two levels: ~ is water, # a path, T the left of a tree, o a rock, @ the start, C a
// chest and S a slime.
var meadowPlans = [][2]string{{"Meadow", `
....................
.T..T...T.....T..T..
....................
..~~~~.......o..C...
..~~~~~...T.........
..~~~~~.............
.........@##########
.T...o...##.........
.........##...T..o..
...C.....##.S.......
T.....T..##.......T.
.........##.........`}, {"Grove", `
....................
.T..T..T..T..T..T...
..................T.
..T.....S......~~~..
.............~~~~~..
......T..T....~~~...
######..............
.....#...C...T....T.
.T...#..........o...
.....####...S.......
..o........T....T...
T....T..............`}}

// The UIDs of the definitions.
const (
	meadowTileset, thingsLayer, treesLayer, wallsLayer, groundLayer = 1, 2, 3, 4, 5
	playerDef, chestDef, slimeDef, prizeEnum                        = 6, 7, 8, 9
	prizeField, countField, patrolField, firstLevel                 = 10, 11, 12, 20
)

// object is a part of the project. Its text holds the members that the format demands and that never vary.
func object(fixed string, members map[string]any) map[string]any {
	check(json.Unmarshal([]byte("{"+fixed+"}"), &members))
	return members
}

func iid(level, part int) string { return fmt.Sprintf("00000000-0000-4000-8000-%06d%06d", level, part) }

func ldtkScene() {
	writePicture("ldtk/tiles.png", meadowTiles())
	var levels []any
	for i := range meadowPlans {
		levels = append(levels, meadowLevel(i))
	}
	writeProject("ldtk/meadow.ldtk", meadowDefinitions(), levels)
}

func writeProject(name string, definitions map[string]any, levels []any) {
	data, err := json.Marshal(object(`"__header__": {"fileType": "LDtk Project JSON", "app": "LDtk", "appVersion": "1.5.3"}, "jsonVersion": "1.5.3",
		"appBuildId": 473703, "nextUid": 100, "identifierStyle": "Capitalize", "toc": [], "worlds": [], "worldLayout": "Free", "bgColor": "#40465B",
		"defaultLevelBgColor": "#74C25C", "defaultGridSize": 16, "defaultEntityWidth": 16, "defaultEntityHeight": 16, "defaultPivotX": 0, "defaultPivotY": 0,
		"externalLevels": false, "minifyJson": true, "exportTiled": false, "exportLevelBg": false, "simplifiedExport": false, "imageExportMode": "None",
		"backupOnSave": false, "backupLimit": 10, "levelNamePattern": "Level_%idx", "customCommands": [], "flags": []`,
		map[string]any{"iid": iid(0, 0), "dummyWorldIid": iid(0, 1), "defs": definitions, "levels": levels}))
	check(err)
	write(name, append(data, '\n'))
}

func tileRect(tile int) map[string]any {
	return map[string]any{"tilesetUid": meadowTileset, "x": tile % meadowColumns * meadowSide, "y": tile / meadowColumns * meadowSide, "w": meadowSide, "h": meadowSide}
}

func layerDef(uid int, name, kind string, tileset any, values ...any) any {
	return object(`"gridSize": 16, "displayOpacity": 1, "inactiveOpacity": 1, "pxOffsetX": 0, "pxOffsetY": 0, "parallaxFactorX": 0, "parallaxFactorY": 0,
		"parallaxScaling": true, "intGridValuesGroups": [], "autoRuleGroups": [], "requiredTags": [], "excludedTags": [], "uiFilterTags": [],
		"guideGridWid": 0, "guideGridHei": 0, "tilePivotX": 0, "tilePivotY": 0, "canSelectWhenInactive": true, "hideFieldsWhenInactive": true,
		"hideInList": false, "renderInWorldView": true, "useAsyncRender": false`,
		map[string]any{"uid": uid, "identifier": name, "__type": kind, "type": kind, "tilesetDefUid": tileset, "intGridValues": append([]any{}, values...)})
}

func fieldDef(uid int, name, kind, editorKind string) any {
	return object(`"canBeNull": false, "allowOutOfLevelRef": true, "allowedRefTags": [], "allowedRefs": "OnlySame", "autoChainRef": true,
		"editorAlwaysShow": false, "editorCutLongValues": true, "editorDisplayMode": "ValueOnly", "editorDisplayPos": "Above", "editorDisplayScale": 1,
		"editorLinkStyle": "StraightArrow", "editorShowInWorld": true, "exportToToc": false, "searchable": false, "symmetricalRef": false, "useForSmartColor": false`,
		map[string]any{"uid": uid, "identifier": name, "__type": kind, "type": editorKind, "isArray": false})
}

func entityDef(uid int, name string, tile any, fields ...any) any {
	return object(`"width": 16, "height": 16, "pivotX": 0.5, "pivotY": 1, "color": "#FFD166", "tags": [], "nineSliceBorders": [], "tileRenderMode": "FitInside",
		"renderMode": "Tile", "tilesetId": 1, "allowOutOfBounds": false, "exportToToc": false, "fillOpacity": 0.1, "lineOpacity": 0, "tileOpacity": 1,
		"hollow": false, "keepAspectRatio": false, "limitBehavior": "MoveLastOne", "limitScope": "PerLevel", "maxCount": 0, "resizableX": false,
		"resizableY": false, "showName": true`,
		map[string]any{"uid": uid, "identifier": name, "tileRect": tile, "fieldDefs": append([]any{}, fields...)})
}

func meadowDefinitions() map[string]any {
	return object(`"externalEnums": [], "levelFields": [],
		"enums": [{"uid": 9, "identifier": "Prize", "tags": [], "values": [{"id": "Coins", "color": 16765286}, {"id": "Apples", "color": 15225930}]}],
		"tilesets": [{"uid": 1, "identifier": "Meadow", "relPath": "tiles.png", "pxWid": 128, "pxHei": 48, "__cWid": 8, "__cHei": 3, "tileGridSize": 16,
			"spacing": 0, "padding": 0, "tags": [], "enumTags": [], "savedSelections": [],
			"customData": [{"tileId": 8, "data": "foot = 16"}, {"tileId": 9, "data": "foot = 16"}]}]`, map[string]any{
		"layers": []any{
			layerDef(thingsLayer, "Things", "Entities", nil), layerDef(treesLayer, "Trees", "Tiles", meadowTileset),
			layerDef(wallsLayer, "Walls", "IntGrid", nil, object(`"value": 1, "identifier": "solid", "color": "#E8544A", "groupUid": 0`, map[string]any{})),
			layerDef(groundLayer, "Ground", "Tiles", meadowTileset),
		},
		"entities": []any{
			entityDef(playerDef, "Player", nil),
			entityDef(chestDef, "Chest", tileRect(chestTile), fieldDef(prizeField, "prize", "LocalEnum.Prize", fmt.Sprintf("F_Enum(%d)", prizeEnum)), fieldDef(countField, "count", "Int", "F_Int")),
			entityDef(slimeDef, "Slime", tileRect(slimeTile), fieldDef(patrolField, "patrol", "Point", "F_Point")),
		},
	})
}

// meadow is the layers of a level as they are filled in.
type meadow struct {
	index, columns        int
	ground, trees, things []any
	walls                 []int
}

func (m *meadow) tile(layer *[]any, x, y, tile int, alpha float64, flips int) {
	rect := tileRect(tile)
	*layer = append(*layer, map[string]any{
		"px": []int{x, y}, "src": []any{rect["x"], rect["y"]}, "f": flips, "t": tile, "a": alpha, "d": []int{y/meadowSide*m.columns + x/meadowSide},
	})
}

func (m *meadow) entity(def int, name string, column, row int, tile any, fields ...any) {
	m.things = append(m.things, object(`"__pivot": [0.5, 1], "__tags": [], "__smartColor": "#FFD166", "width": 16, "height": 16`, map[string]any{
		"__identifier": name, "defUid": def, "iid": iid(firstLevel+m.index, 100+len(m.things)), "__grid": []int{column, row},
		"px": []int{column*meadowSide + meadowSide/2, (row + 1) * meadowSide}, "__tile": tile, "fieldInstances": append([]any{}, fields...),
	}))
}

func fieldValue(def int, name, kind string, value any, editorKind string, editorValue any) any {
	return map[string]any{
		"defUid": def, "__identifier": name, "__type": kind, "__value": value,
		"realEditorValues": []any{map[string]any{"id": editorKind, "params": []any{editorValue}}},
	}
}

func (m *meadow) place(rows []string, column, row int, random *rand.Rand) {
	x, y, mark := column*meadowSide, row*meadowSide, rows[row][column]
	ground := map[byte]int{'~': pondTile, '#': pathTile, '@': pathTile}[mark]
	if ground == lawnTile && random.IntN(4) == 0 {
		ground = tuftTile
	}
	m.tile(&m.ground, x, y, ground, 1, random.IntN(2))
	if strings.ContainsRune("~ToC", rune(mark)) {
		m.walls[row*m.columns+column] = 1
	}
	switch mark {
	case '.':
		if random.IntN(9) == 0 {
			m.tile(&m.ground, x, y, daisyTile, 1, random.IntN(4))
		}
	case '~':
		if rows[row-1][column] != '~' {
			m.tile(&m.ground, x, y, shoreTile, 1, 0)
		}
	case 'o':
		m.tile(&m.trees, x, y, stoneTile, 1, random.IntN(2))
	case 'T':
		m.walls[row*m.columns+column+1] = 1
		for i, part := range []int{treeTile, treeTile + 1, treeTile + meadowColumns, treeTile + meadowColumns + 1} {
			m.tile(&m.trees, x+i%2*meadowSide, y+(i/2-1)*meadowSide, part, 1, 0)
		}
	case '@':
		m.entity(playerDef, "Player", column, row, nil)
	case 'C':
		prize, count := []string{"Coins", "Apples"}[row%2], 2+row
		m.entity(chestDef, "Chest", column, row, tileRect(chestTile),
			fieldValue(prizeField, "prize", "LocalEnum.Prize", prize, "V_String", prize), fieldValue(countField, "count", "Int", count, "V_Int", count))
	case 'S':
		to := map[string]int{"cx": column + 3, "cy": row}
		m.entity(slimeDef, "Slime", column, row, tileRect(slimeTile), fieldValue(patrolField, "patrol", "Point", to, "V_String", fmt.Sprint(column+3, ",", row)))
	}
}

func meadowLevel(index int) any {
	rows, random := strings.Fields(meadowPlans[index][1]), rand.New(rand.NewPCG(uint64(index), 7))
	m := &meadow{index: index, columns: len(rows[0]), walls: make([]int, len(rows)*len(rows[0]))}
	for i := range m.walls {
		m.place(rows, i%m.columns, i/m.columns, random)
	}
	for i := range m.walls { // the shadows lie between cells, over the ground
		if rows[i/m.columns][i%m.columns] == 'T' {
			m.tile(&m.ground, i%m.columns*meadowSide+8, i/m.columns*meadowSide+6, shadowTile, 0.25, 0)
		}
	}
	level := m.level(meadowPlans[index][0])
	level["__neighbours"] = []any{map[string]any{"levelIid": iid(firstLevel+1-index, 0), "dir": []string{"e", "w"}[index]}}
	return level
}

// level returns the finished layers as a level with no neighbours.
func (m *meadow) level(name string) map[string]any {
	index, rows := m.index, len(m.walls)/m.columns
	layer := func(def int, name, kind string, members map[string]any) any {
		all := object(`"__gridSize": 16, "__opacity": 1, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0, "pxOffsetX": 0, "pxOffsetY": 0, "visible": true,
			"optionalRules": [], "seed": 1, "intGridCsv": [], "autoLayerTiles": [], "gridTiles": [], "entityInstances": []`, map[string]any{
			"__identifier": name, "__type": kind, "__cWid": m.columns, "__cHei": rows, "layerDefUid": def, "levelId": firstLevel + index, "iid": iid(firstLevel+index, def),
		})
		maps.Copy(all, members)
		return all
	}
	tiles := func(list []any) map[string]any {
		return map[string]any{"gridTiles": list, "__tilesetDefUid": meadowTileset, "__tilesetRelPath": "tiles.png"}
	}
	return object(`"worldY": 0, "worldDepth": 0, "__bgColor": "#74C25C", "__smartColor": "#ADADB5", "bgPivotX": 0.5, "bgPivotY": 0.5,
		"useAutoIdentifier": false, "fieldInstances": []`, map[string]any{
		"identifier": name, "iid": iid(firstLevel+index, 0), "uid": firstLevel + index,
		"worldX": index * m.columns * meadowSide, "pxWid": m.columns * meadowSide, "pxHei": rows * meadowSide,
		"__neighbours": []any{},
		"layerInstances": []any{
			layer(thingsLayer, "Things", "Entities", map[string]any{"entityInstances": m.things}), layer(treesLayer, "Trees", "Tiles", tiles(m.trees)),
			layer(wallsLayer, "Walls", "IntGrid", map[string]any{"intGridCsv": m.walls, "visible": false}), layer(groundLayer, "Ground", "Tiles", tiles(m.ground)),
		},
	})
}
