package main

import (
	"math"

	"github.com/gocos/gocos/cocos/geom"
)

// The first tile of each kind, in a tileset of 16 columns. A road or a pond has a tile for each choice of
// its corners, and the top of a wall for each choice of its edges.
const (
	questColumns, questRows = 16, 12

	roadTiles, pondTiles, meadowDecor, floorTiles, faceTiles    = 0, 16, 32, 38, 42
	floorShadeTile, bonesTile, carpetTile, mossTile, ledgeTiles = 44, 45, 46, 47, 48
	bankTile                                                    = 78 // and then deep water
)

// prop is a picture of whole tiles, which stands on its bottom rows.
type prop struct {
	column, row int
	// solid is how many rows block the way. With none, only the middle of the last does.
	solid int
	sketch
}

var questProps = map[string]prop{
	"oak": {0, 4, 0, broadleaf("efgG")}, "maple": {3, 4, 0, broadleaf("mroy")}, "pine": {6, 4, 0, conifer()},
	"pillar": {9, 5, 0, newSketch(16, 32).solid(box(8, 28, 14, 6, 1), "dsS").
		shade(box(8, 19, 10, 16, 0), func(x, _ int) byte { return "...SWSsSssdsd..."[x] }).solid(box(8, 10, 14, 7, 1), "sSW").edged('k')},
	"bush":  {10, 6, 0, grounded(16, 16, 8).solid(petals(8, 8.5, 5.8, 7, 0.1), "efG").rows(4, 5, "..i.... .....i. i...... ...i...").edged('e')},
	"rock":  {11, 6, 0, grounded(16, 16, 8).solid(polygon(2, 13, 3, 7, 8, 4, 13, 7, 14, 13), "sSW").rows(3, 11, "Gg..... gfg...g").edged('n')},
	"fence": {12, 6, 0, newSketch(16, 16).rect(0, 6, 16, 2, 't').rect(0, 10, 16, 2, 'B').rect(0, 14, 16, 1, 'x').solid(box(8, 8.5, 4, 11, 1), "BtT").edged('b')},
	"grave": {13, 6, 0, grounded(16, 16, 7).solid(box(8, 10, 10, 16, 5).within(above(14)), "sSW").rows(6, 5, ".ss. ssss .ss. .ss.").rows(3, 12, "g......G fg....gf").edged('n')},
	"inn":   {0, 7, 3, cottage("mro")}, "house": {5, 7, 3, cottage("uUc")}, "crypt": {10, 7, 4, mausoleum()},
}

func questTiles() sketch {
	sheet := newSketch(16*questColumns, 16*questRows)
	set := func(tile int, s sketch) { sheet.paste(tile%questColumns*16, tile/questColumns*16, s) }
	tile := func() sketch { return newSketch(16, 16) }
	for mask := range 16 {
		set(roadTiles+mask, roadTile(mask))
		set(pondTiles+mask, poolTile(mask))
		set(ledgeTiles+mask, ledgeTile(mask))
	}
	for i, rows := range []string{
		"G...G .G.G. .f.f.", "..G.... G.G...G f.f.G.f ....f..", "f.f...... .f....... ......f.f .......f.", "GG..... ....... .....GG",
		".w...... wyw..... .w....w. .f...wyw ......w. ......f.", ".i..... iyi.... .i...c. .f..cwc .....c. .....f.",
	} {
		set(meadowDecor+i, tile().rows(2+i%3*2, 3+i, rows))
	}
	for i := range 4 {
		set(floorTiles+i, flagstones(i))
	}
	bricks := func() sketch { return tile().each(masonry("nsS", 8, 4)).rect(0, 15, 16, 1, 'k') }
	set(faceTiles, bricks())
	set(faceTiles+1, bricks().rows(2, 0, "fgfgff.fg gf.fg..f. f..gf.... f..f..... ...g..... ...f....."))
	deep := func() sketch {
		return tile().each(func(x, y int) byte { return "Uu"[min(grain(x/4, y, 17), 1)] })
	}
	set(bankTile, deep().shade(above(7), masonry("nds", 8, 4)).rect(0, 0, 16, 1, 'S').rect(0, 7, 16, 1, 'U'))
	set(bankTile+1, deep())
	set(floorShadeTile, tile().rect(0, 0, 16, 4, 'x'))
	set(bonesTile, tile().rows(2, 4, ".WWW....... WWWWS...... WkWkS....W. .WSS....WS. .......W... .....WS.... ......S...."))
	set(carpetTile, tile().each(func(x, y int) byte {
		if math.Abs(float64(x)-7.5)+math.Abs(float64(y)-7.5) == 5 {
			return 'r'
		}
		return 'm'
	}).rect(7, 7, 2, 2, 't'))
	set(mossTile, tile().rows(3, 5, "..ef..... .effe..e. efgffe.fe .effe.... ...e....."))
	for _, p := range questProps {
		sheet.paste(16*p.column, 16*p.row, p.sketch)
	}
	return sheet
}

// depth is how far a pixel lies within a terrain that has some corners of its tile, from -0.5 to 0.5.
func depth(corners, x, y int) float64 {
	corner := func(i int) float64 { return float64(corners >> i & 1) }
	u, v := (float64(x)+0.5)/16, (float64(y)+0.5)/16
	return geom.Lerp(geom.Lerp(corner(0), corner(1), u), geom.Lerp(corner(2), corner(3), u), v) - 0.5 + 0.04*(wave(2*u)+wave(2*v+0.2))
}

func roadTile(corners int) sketch {
	return newSketch(16, 16).each(func(x, y int) byte {
		switch d := depth(corners, x, y); {
		case d < -0.07:
			return '.'
		case d < 0:
			return 'f'
		case d < 0.09 || grain(x/2, y, 37) == 0:
			return 't'
		case grain(x, y, 61) == 0:
			return 'p'
		}
		return 'T'
	})
}

func poolTile(corners int) sketch {
	return newSketch(16, 16).each(func(x, y int) byte {
		switch d := depth(corners, x, y); {
		case d < -0.1:
			return '.'
		case d < 0:
			return 'e'
		case depth(corners, x, y-3) < 0:
			return 'B'
		case d < 0.07 || depth(corners, x, y-4) < 0 || grain(x/4, y, 31) == 0:
			return 'c'
		}
		return 'U'
	})
}

// ledgeTile is the top of a wall, with a rim on the edges that are open: north, east, south and west.
func ledgeTile(edges int) sketch {
	s := newSketch(16, 16).rect(0, 0, 16, 16, 'k')
	for i, width := range []int{5, 4, 1} {
		for edge, r := range [][4]int{{0, 0, 16, width}, {16 - width, 0, width, 16}, {0, 16 - width, 16, width}, {0, 0, width, 16}} {
			if edges>>edge&1 != 0 {
				s.rect(r[0], r[1], r[2], r[3], "ndS"[i])
			}
		}
	}
	return s
}

func flagstones(variant int) sketch {
	s := newSketch(16, 16).each(func(x, y int) byte {
		switch {
		case x == 15 || y == 15 || variant == 1 && (x == 7 || y == 7) || variant == 2 && y == 7:
			return 'd'
		case grain(x+16*variant, y, 43) == 0 || x == 14 && y == 14 || x == 0 && y == 14:
			return 'd'
		case y == 0 && x < 5 || x == 0 && y < 3:
			return 'S'
		}
		return 's'
	})
	if variant == 3 {
		s.rows(7, 0, "..d... ..d... .dS... .d.... d.dd.. ....d.")
	}
	return s
}

// broadleaf is a tree of clumps, in four inks from dark to light.
func broadleaf(inks string) sketch {
	s := grounded(48, 48, 15).solid(box(24, 37, 7, 16, 1).with(polygon(17, 45, 24, 37, 31, 45)), "bBt")
	s.fill(petals(24, 21, 16, 11, 0.06).scaled(24, 21, 1.2, 0.92), inks[0])
	for _, c := range [][3]float64{{12, 24, 8}, {36, 24, 8}, {24, 26, 8.5}, {33, 15, 9}, {14, 15, 9}, {23, 11, 9}} {
		clump := petals(c[0], c[1], c[2], 8, 0.08)
		s.fill(clump.moved(0.5, 1.5), inks[0]).fill(clump, inks[1]).fill(petals(c[0]-1.5, c[1]-2, c[2]*0.68, 6, 0.14), inks[2])
		s.rows(int(c[0])-5, int(c[1])-6, string([]byte{'.', inks[3], inks[3], inks[3], ' ', inks[3], inks[3], '.', '.', '.', inks[3]}))
	}
	return s.edged('k')
}

func conifer() sketch {
	s := grounded(48, 48, 12).solid(box(24, 41, 5, 8, 1), "bBt")
	for i := range 4 {
		top, half := 21-6.5*float64(i), 16-3*float64(i)
		bough := polygon(24, top, 24+half, top+half, 24+half/2, top+half+0.5, 24, top+half+3, 24-half/2, top+half+0.5, 24-half, top+half)
		s.fill(bough.moved(0, 1), 'n').solid(bough, "efg")
	}
	return s.edged('k')
}

// cottage has a roof in three inks from dark to light.
func cottage(roof string) sketch {
	s := newSketch(80, 80).rect(4, 74, 74, 6, 'x').rect(7, 42, 66, 32, 'p').rect(7, 42, 66, 7, 'T')
	s.shade(box(40, 74, 68, 6, 0), masonry("dsS", 6, 3))
	for _, x := range []int{7, 29, 49, 71} {
		s.rect(x, 42, 2, 29, 'B')
	}
	s.rect(7, 69, 66, 2, 'B').fill(box(40, 68, 16, 32, 7).within(above(77)), 'b').
		shade(box(40, 68, 12, 28, 5).within(above(76)), func(x, _ int) byte { return "ttB"[x%3] }).rect(43, 65, 2, 2, 'y')
	for _, x := range []int{13, 55} {
		s.rect(x, 52, 12, 11, 'b').rect(x+1, 53, 10, 9, 'y').rect(x+1, 53, 3, 3, 'w').rect(x+5, 53, 1, 9, 'B').rect(x+1, 57, 10, 1, 'B').
			rows(x-1, 62, ".iGfriGfiwGfr. BBBBBBBBBBBBBB .bbbbbbbbbbbb.")
	}
	s.shade(polygon(11, 12, 69, 12, 78, 45, 2, 45), masonry(roof, 6, 5)).rect(11, 11, 58, 2, roof[2]).rect(2, 44, 76, 2, 'b')
	s.shade(box(58, 13, 9, 16, 0), masonry("dsS", 4, 3)).rect(52, 3, 12, 3, 'S').rect(54, 3, 8, 1, 'n')
	return s.solid(disc(40, 32, 6.5), "bBt").fill(disc(40, 32, 4), 'y').rect(39, 28, 1, 8, 'B').rect(36, 31, 8, 1, 'B').edged('k')
}

func mausoleum() sketch {
	s := newSketch(80, 80).rect(2, 74, 78, 6, 'x').shade(box(40, 57, 68, 44, 0), masonry("nds", 10, 5))
	for _, x := range []float64{11, 69} {
		s.solid(box(x, 57, 8, 42, 0), "sSW").solid(box(x, 76, 12, 6, 0), "dsS")
	}
	s.solid(polygon(2, 37, 40, 10, 78, 37), "sSW").fill(polygon(16, 33, 40, 16, 64, 33), 'd').solid(box(40, 38, 76, 5, 0), "sSW")
	s.rows(36, 23, ".WWWWWW. WWWWWWWS WkkWWkkS WkVWWVkS WWWkkWWS .WWWWWS. .W.WW.S.")
	for _, at := range [][2]float64{{9, 36}, {15, 31}, {7, 44}, {66, 31}, {73, 70}, {20, 76}} {
		s.solid(petals(at[0], at[1], 4, 5, 0.2), "efg")
	}
	return s.edged('k')
}
