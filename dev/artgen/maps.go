package main

import (
	"fmt"
	"math"
	"strings"
)

func mapsScene() {
	writePicture("maps/tiles.png", platformTiles())
	writePicture("maps/hills.png", farHills())
	writePicture("maps/clouds.png", farClouds())
	write("maps/tiles.tsx", []byte(platformTileset))
	write("maps/platforms.tmx", []byte(platformMap()))

	writePicture("maps/isometric.png", boardTiles(64, 32, 0))
	write("maps/isometric.tmx", []byte(boardMap("isometric", 11, 11, 64, 32, 0)))
	writePicture("maps/hexagonal.png", boardTiles(56, 48, 24))
	write("maps/hexagonal.tmx", []byte(boardMap("hexagonal", 12, 9, 56, 48, 24)))
}

const xmlHeader = `<?xml version="1.0" encoding="UTF-8"?>` + "\n"

var platformTileset = xmlHeader + `<tileset version="1.10" name="tiles" tilewidth="32" tileheight="32" tilecount="16" columns="8">
 <image source="tiles.png" width="256" height="64"/>
 <tile id="0"><objectgroup><object id="1" width="32" height="32"/></objectgroup></tile>
 <tile id="1"><objectgroup><object id="1" width="32" height="32"/></objectgroup></tile>
 <tile id="2"><objectgroup><object id="1" y="32"><polygon points="0,0 32,-32 32,0"/></object></objectgroup></tile>
 <tile id="3">
  <properties><property name="oneWay" type="bool" value="true"/></properties>
  <objectgroup><object id="1" width="32" height="10"/></objectgroup>
 </tile>
 <tile id="4" type="brick"><objectgroup><object id="1" width="32" height="32"/></objectgroup></tile>
 <tile id="8">` + fourFrames(8, 200) + `</tile>
 <tile id="12" type="coin">
  <properties><property name="sensor" type="bool" value="true"/></properties>
  <objectgroup><object id="1" x="6" y="6" width="20" height="20"><ellipse/></object></objectgroup>
  ` + fourFrames(12, 120) + `
 </tile>
</tileset>
`

func fourFrames(first, milliseconds int) string {
	var frames strings.Builder
	for i := range 4 {
		fmt.Fprintf(&frames, `<frame tileid="%d" duration="%d"/>`, first+i, milliseconds)
	}
	return "<animation>" + frames.String() + "</animation>"
}

// platformPlan is the level: ground (#), slopes, planks (=), bricks (B), water (~), coins (o),
// the start (S), and flowers, bushes and tufts of grass (f, b, t).
const platformPlan = `
..................................................
..................................................
..................................................
...............................o.o................
..............o.o.............=====...............
.............=====.....................o..........
..........................===.........BBB......f.b
..........===......BBBB......................./###
.................................o.........t./####
....................f.b.........===......./#######
.......o.o........./####\..............f./########
.b.fS.....t......f/######\.t.o.b...../############
###########~~~~~#################~~~##############
##################################################
##################################################`

func platformMap() string {
	rows := strings.Fields(platformPlan)
	const flippedX = 1 << 31
	layer := func(id int, name, more string, gids map[byte]uint32) string {
		return csvLayer(id, name, more, len(rows[0]), len(rows), func(x, y int) uint32 {
			if rows[y][x] == '#' && gids['#'] != 0 && strings.ContainsRune(`#/\~`, rune(rows[y-1][x])) {
				return 2 // covered ground grows no grass
			}
			return gids[rows[y][x]]
		})
	}
	var objects strings.Builder
	id := 1
	for y, row := range rows {
		for x, mark := range row {
			switch mark {
			case 'o':
				fmt.Fprintf(&objects, "  <object id=\"%d\" gid=\"13\" x=\"%d\" y=\"%d\" width=\"32\" height=\"32\"/>\n", id, 32*x, 32*y+32)
			case 'S':
				fmt.Fprintf(&objects, "  <object id=\"%d\" name=\"start\" x=\"%d\" y=\"%d\"><point/></object>\n", id, 32*x+16, 32*y+32)
			default:
				continue
			}
			id++
		}
	}
	return fmt.Sprintf(xmlHeader+`<map version="1.10" orientation="orthogonal" width="%d" height="%d" tilewidth="32" tileheight="32" backgroundcolor="#8fd0f2" parallaxoriginx="-400" parallaxoriginy="-240">
 <tileset firstgid="1" source="tiles.tsx"/>
 <imagelayer id="1" name="clouds" offsety="50" parallaxx="0.15" repeatx="1"><image source="clouds.png"/></imagelayer>
 <imagelayer id="2" name="hills" offsety="180" parallaxx="0.4" repeatx="1"><image source="hills.png"/></imagelayer>
%s%s <objectgroup id="5" name="things">
%s </objectgroup>
%s</map>
`, len(rows[0]), len(rows),
		layer(3, "plants", "", map[byte]uint32{'f': 6, 'b': 7, 't': 8}),
		layer(4, "ground", "", map[byte]uint32{'#': 1, '/': 3, '\\': 3 | flippedX, '=': 4, 'B': 5}),
		objects.String(), layer(6, "water", ` opacity="0.8"`, map[byte]uint32{'~': 9}))
}

func csvLayer(id int, name, more string, columns, rows int, gidAt func(x, y int) uint32) string {
	var lines []string
	for y := range rows {
		var cells []string
		for x := range columns {
			cells = append(cells, fmt.Sprint(gidAt(x, y)))
		}
		lines = append(lines, strings.Join(cells, ","))
	}
	return fmt.Sprintf(" <layer id=\"%d\" name=%q width=\"%d\" height=\"%d\"%s>\n  <data encoding=\"csv\">\n%s\n</data>\n </layer>\n",
		id, name, columns, rows, more, strings.Join(lines, ",\n"))
}

// boardMap is an island, which rises from water to a peak.
func boardMap(orientation string, columns, rows, width, height, side int) string {
	ground := csvLayer(1, "ground", "", columns, rows, func(x, y int) uint32 {
		u, v := (float64(x)+0.5)/float64(columns)*2-1, (float64(y)+0.5)/float64(rows)*2-1
		level := 5.9 - 4.4*math.Hypot(u, v) + 0.7*math.Sin(5*u+1)*math.Cos(4*v)
		return uint32(1 + min(max(level-1, 0), 4))
	})
	var tiles strings.Builder
	for id, land := range lands {
		fmt.Fprintf(&tiles, "  <tile id=\"%d\" type=%q/>\n", id, land.name)
	}
	return fmt.Sprintf(xmlHeader+`<map version="1.10" orientation=%q width="%d" height="%d" tilewidth="%d" tileheight="%d" hexsidelength="%d" staggeraxis="y" staggerindex="odd" backgroundcolor="#1d2742">
 <tileset firstgid="1" name="lands" tilewidth="%[4]d" tileheight="%[7]d" tilecount="5" columns="5">
  <tileoffset x="0" y="%d"/>
  <image source="%[1]s.png" width="%[9]d" height="%[7]d"/>
%[10]s </tileset>
%s</map>
`, orientation, columns, rows, width, height, side, boardHeadroom+height+boardDepth, boardDepth, len(lands)*width, tiles.String(), ground)
}
