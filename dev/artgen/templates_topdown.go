package main

import (
	"fmt"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
)

// cryptPlan has walls (#), the start (S), gems (o), slimes (e) and braziers (f).
const cryptPlan = `
	################################
	################################
	#.f.....f.######.f..........f..#
	#....o....######......e.....o..#
	#..e......######...##....##....#
	#..............e...##....##....#
	#.................o.........e..#
	####..##########...##....##....#
	####..##########...##....##....#
	#.f......f...###...............#
	#..........o.#########..########
	#...##.......#########..########
	#...##..S..........f.......f...#
	#..........................e...#
	#.o..........###....######.....#
	#............###....######..o..#
	#########..#####.e.............#
	#########..#####...............#
	#.f..........f.#####..##########
	#..o..e...............##########
	#.................o.f.##########
	################################`

// The ids of the crypt's tiles.
const (
	cryptWallTile  = 0  // to 15, plus its open sides
	cryptFloorTile = 16 // to 19
	cryptShadeTile = 20
	cryptDecorTile = 21 // to 23
	cryptTileCount = 24
)

var (
	flagstoneRamp = ramp{rgb(0xa9a3b8), rgb(0x958fa8), rgb(0x7f7996)}
	brickRamp     = ramp{rgb(0xb79a9c), rgb(0x977b89), rgb(0x755d75)}
)

func topdownTemplate() {
	const t template = "topdown"
	const scale = 3 // as the camera is zoomed in
	t.borrow(map[string]string{"gem.wav": "pearl.wav", "spin.wav": "jump.wav", "hit.wav": "stomp.wav", "hurt.wav": "hurt.wav", "win.wav": "goal.wav", "music.wav": "level3.wav"})
	t.writeSheet(scale, append(borrowedSprites("hero-idle", "hero-run", "hero-hurt", "hero-cheer", "heart"),
		gameSprite{"slime", 32, 32, 90, cycle(8, paintSlime)},
		gameSprite{"gem", 24, 32, 110, cycle(8, paintGem)},
		gameSprite{"brazier", 32, 48, 90, cycle(6, paintBrazier)},
		still("whirl", 104, 104, paintWhirl),
	))

	const pixels = scale * cellSide
	tiles := tileSheet(pixels, pixels, tileColumns, cryptTileCount, func(p painting, id int) { paintCryptTile(painting{p.RGBA, scale}, id) })
	writePicture(t.asset("tiles.png"), paletted(tiles))
	write(t.asset("tiles.tsx"), fmt.Appendf(nil, xmlHeader+`<tileset version="1.10" name="crypt" tilewidth="%d" tileheight="%[1]d" tilecount="%d" columns="%d" tilerendersize="grid">
 <image source="tiles.png" width="%d" height="%d"/>
</tileset>
`, pixels, cryptTileCount, tileColumns, tiles.Rect.Dx(), tiles.Rect.Dy()))
	write(t.asset("level.tmx"), cryptMap(planOf(cryptPlan)))

	t.writeIcon(func(p painting, tile figure) {
		p.fill(tile, rgb(0x2b2447))
		p.shade(tile, glow(32, 32, 6, 40, rgb(0xffc070)))
		p.stamp(5, 8, 1.1, func(p painting) { heroIdle(p, 0) })
		p.stamp(38, 25, 0.85, func(p painting) { paintGem(p, 0) })
	})
}

func cryptMap(p levelPlan) []byte {
	layer := func(id int, name string, tileAt func(x, y int) int) string {
		return csvLayer(id, name, "", len(p.columns), p.height, func(x, y int) uint32 { return uint32(1 + tileAt(x, p.height-1-y)) })
	}
	floor := layer(1, "floor", func(x, y int) int { return cryptFloorTile + luckOf(x, y)%4 })
	decor := layer(2, "decor", func(x, y int) int {
		switch luck := luckOf(y, x) % 36; {
		case p.is(x, y, "#"):
			return noTile
		case p.is(x, y+1, "#"):
			return cryptShadeTile
		case luck < 3 && p.is(x, y, "."):
			return cryptDecorTile + luck
		}
		return noTile
	})
	walls := layer(3, "walls", func(x, y int) int {
		if !p.is(x, y, "#") {
			return noTile
		}
		tile := cryptWallTile
		for side, step := range map[int][2]int{openUp: {0, 1}, openRight: {1, 0}, openDown: {0, -1}, openLeft: {-1, 0}} {
			if y+step[1] < p.height && !p.is(x+step[0], y+step[1], "#") {
				tile += side
			}
		}
		return tile
	})
	marks := map[byte]string{'S': `name="start"`, 'o': `type="gem"`, 'e': `type="slime"`, 'f': `type="brazier"`}
	var objects []string
	for x, column := range p.columns {
		for y, mark := range column {
			if marks[mark] != "" {
				objects = append(objects, fmt.Sprintf("  <object id=\"%d\" %s x=\"%d\" y=\"%d\"><point/></object>\n",
					len(objects)+1, marks[mark], x*cellSide+cellSide/2, (p.height-y)*cellSide-cellSide/2))
			}
		}
	}
	return fmt.Appendf(nil, xmlHeader+`<map version="1.10" orientation="orthogonal" renderorder="right-down" width="%d" height="%d" tilewidth="%d" tileheight="%[3]d" infinite="0" nextlayerid="5" nextobjectid="%d">
 <tileset firstgid="1" source="tiles.tsx"/>
%s <objectgroup id="4" name="things">
%s </objectgroup>
</map>
`, len(p.columns), p.height, cellSide, len(objects)+1, floor+decor+walls, strings.Join(objects, ""))
}

func paintCryptTile(p painting, id int) {
	switch {
	case id < cryptFloorTile:
		paintCryptWall(p, id-cryptWallTile)
	case id < cryptShadeTile:
		paintFlagstones(p, id-cryptFloorTile)
	case id == cryptShadeTile:
		p.shade(everywhere, downward(0, faded(outlineInk, 0.55), 12, faded(outlineInk, 0)))
	default:
		p.stamp(5, 3, 0.7, []func(painting){paintTuft, paintMushrooms, paintRock}[id-cryptDecorTile])
	}
}

// paintCryptWall paints a wall's top, and its bricks if it is open to the south.
func paintCryptWall(p painting, open int) {
	top := cellBox(open, 0)
	if open&openDown != 0 {
		p.fill(everywhere, rgb(0x4d3c58))
		for row := range 3 {
			for column := range 3 {
				p.model(box(float64(16*column+8*(row%2)), 12.5+7.6*float64(row), 15, 6.6, 1.4), brickRamp, 1.2)
			}
		}
		top = top.within(above(9))
	}
	p.fill(top, outlineInk)
	p.fill(top.grown(-0.9), brickRamp.light)
	p.fill(top.grown(-3.6), rgb(0x453a5c))
}

func paintFlagstones(p painting, variant int) {
	p.fill(everywhere, rgb(0x6d6785))
	stones := [][][4]float64{
		{{16, 16, 32, 32}},
		{{16, 8, 32, 16}, {8, 24, 16, 16}, {24, 24, 16, 16}},
		{{8, 16, 16, 32}, {24, 8, 16, 16}, {24, 24, 16, 16}},
		{{8, 8, 16, 16}, {24, 8, 16, 16}, {16, 24, 32, 16}},
	}[variant]
	for i, s := range stones {
		r := flagstoneRamp
		r.base = mix(r.base, r.dark, float64((i+variant)%3)/6)
		p.model(box(s[0], s[1], s[2]-1.2, s[3]-1.2, 2.5), r, 1.1)
	}
}

func paintSlime(p painting, phase float64) {
	sin, _ := geom.SinCos(360 * phase)
	squashed := func(f figure) figure { return f.scaled(16, 28, 1+0.09*sin, 1-0.12*sin) }
	p.fill(oval(16, 28, 14, 3.5), faded(outlineInk, 0.35))
	p.part(squashed(oval(16, 22, 12, 14).within(above(26)).grown(1.5)), turfRamp, 2.6)
	p.fill(squashed(oval(10.5, 12.5, 2.6, 1.4).turned(10.5, 12.5, -40)), faded(pureWhite, 0.85))
	p.fill(squashed(oval(12, 20, 1.6, 2.3).with(stroke(9, 15.8, 14, 17.8, 1.3)).paired(16)), outlineInk)
	p.fill(squashed(bent(14, 24.4, 16, 22.6, 18, 24.4).line(1)), outlineInk)
}

func paintGem(p painting, phase float64) {
	sin, _ := geom.SinCos(360 * phase)
	lifted := func(f figure) figure { return f.moved(0, 1.5*sin) }
	p.fill(oval(12, 28.5, 6+sin, 2), faded(outlineInk, 0.35))
	p.part(lifted(polygon(7, 5, 17, 5, 21.5, 11, 12, 23, 2.5, 11)), seaRamp, 2)
	p.fill(lifted(polygon(8, 11, 16, 11, 12, 22)), mix(seaRamp.base, seaRamp.light, 0.5))
	p.fill(lifted(polygon(9.5, 5.3, 14.5, 5.3, 16, 11, 8, 11)), mix(seaRamp.light, pureWhite, 0.6))
}

func paintBrazier(p painting, phase float64) {
	sin, cos := geom.SinCos(360 * phase)
	p.fill(oval(16, 43, 11, 3.5), faded(outlineInk, 0.35))
	p.part(box(16, 36, 6, 12, 1).with(box(16, 41.5, 14, 4, 2)), stoneRamp.dimmed(), 1.2)
	flame := bent(16, 22, 16-3*sin, 14, 16+3*sin, 4+2*cos).tapered(15, 0.6)
	p.fill(flame, coralRamp.base)
	p.fill(flame.scaled(16, 26, 0.75, 0.78), goldRamp.base)
	p.fill(flame.scaled(16, 26, 0.42, 0.48), goldRamp.light)
	p.part(oval(16, 26, 10, 7).within(below(26)).grown(1), stoneRamp, 1.8)
}

func paintWhirl(p painting) {
	for turn := range 3 {
		gust := bent(52, 6, 88, 8, 97, 42).tapered(8, 0.5).turned(52, 52, 120*float64(turn))
		p.fill(gust.grown(1.5), faded(goldRamp.base, 0.5))
		p.fill(gust, pureWhite)
	}
}
