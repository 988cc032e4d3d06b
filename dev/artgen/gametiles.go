package main

import (
	"fmt"
	"strings"
)

// The sides of a ground tile that touch air. Its id is groundTile plus their sum.
const (
	openUp = 1 << iota
	openRight
	openDown
	openLeft
)

// The ids of the tiles in game/tiles.tsx. A map's gid is one more.
const (
	groundTile         = 0 // to 15
	slopeUpTile        = 16
	slopeDownTile      = 17
	slopeUpUnderTile   = 18
	slopeDownUnderTile = 19
	plankLeftTile      = 20
	plankTile          = 21
	plankRightTile     = 22
	spikesTile         = 23
	waterTopTile       = 24 // and the frames of its animation
	waterTile          = 32 // the same
	grassTile          = 40
	flowerTile         = 41
	rockTile           = 42
	bushTile           = 43
	mushroomTile       = 44
	buriedTile         = 45 // to 47: ground with no open side and something in it, for variety
)

const (
	cellSide    = 32
	tilePixels  = 2 * cellSide // Maps take no @2x pictures, so large tiles are drawn to fit the cells.
	tileColumns = 8
	tileCount   = 48
	waterFrames = 8
)

// gameTile is a tile's picture, and its parts of the tileset as XML.
type gameTile struct {
	class                      string
	paint                      func(painting)
	property, shape, animation string
}

func gameTiles() [tileCount]gameTile {
	// Shapes of one name are merged, so that nothing catches between them.
	solid, board := boxShape("ground", 0, 0, cellSide, cellSide), boxShape("plank", 0, 0, cellSide, 10)
	oneWay, sensor := tileProperty("oneWay", "bool", "true"), tileProperty("sensor", "bool", "true")
	tiles := [tileCount]gameTile{
		slopeUpTile:        {class: "slope-up", paint: paintSlope(cellSide, -1), shape: slopeShape(tilePixels)},
		slopeDownTile:      {class: "slope-down", paint: paintSlope(0, 1), shape: slopeShape(0)},
		slopeUpUnderTile:   {class: "slope-up-under", paint: paintSlope(0, -1), shape: solid},
		slopeDownUnderTile: {class: "slope-down-under", paint: paintSlope(-cellSide, 1), shape: solid},
		plankLeftTile:      {class: "plank-left", paint: paintPlank(openLeft), property: oneWay, shape: board},
		plankTile:          {class: "plank", paint: paintPlank(0), property: oneWay, shape: board},
		plankRightTile:     {class: "plank-right", paint: paintPlank(openRight), property: oneWay, shape: board},
		spikesTile:         {class: "spikes", paint: paintUrchin, property: sensor, shape: boxShape("spikes", 8, 18, 16, 14)},
		waterTopTile:       {class: "water-top", property: sensor, shape: boxShape("water", 0, 12, cellSide, 20), animation: waterAnimation(waterTopTile)},
		waterTile:          {class: "water", property: sensor, shape: boxShape("water", 0, 0, cellSide, cellSide), animation: waterAnimation(waterTile)},
		grassTile:          {class: "grass", paint: paintTuft},
		flowerTile:         {class: "flower", paint: paintFlower},
		rockTile:           {class: "rock", paint: paintRock},
		bushTile:           {class: "bush", paint: paintBush},
		mushroomTile:       {class: "mushroom", paint: paintMushrooms},
		buriedTile:         {class: "buried", paint: paintBuriedStones, shape: solid},
		buriedTile + 1:     {class: "buried", paint: paintBuriedShell, shape: solid},
		buriedTile + 2:     {class: "buried", paint: paintBuriedStarfish, shape: solid},
	}
	for open := range 16 {
		tiles[groundTile+open] = gameTile{class: "ground", paint: paintBlock(open), property: tileProperty("open", "int", fmt.Sprint(open)), shape: solid}
	}
	for i := range waterFrames {
		tiles[waterTopTile+i].paint = paintWaves(float64(i) / waterFrames)
		tiles[waterTile+i].paint = paintDeepWater(float64(i) / waterFrames)
	}
	return tiles
}

func gameTileset() {
	tiles := gameTiles()
	picture := tileSheet(tilePixels, tilePixels, tileColumns, tileCount, func(p painting, id int) {
		tiles[id].paint(painting{p.RGBA, tilePixels / cellSide})
	})
	writePicture("game/tiles.png", picture)

	var elements strings.Builder
	for id, t := range tiles {
		if t.class != "" {
			fmt.Fprintf(&elements, " <tile id=\"%d\" type=%q>%s</tile>\n", id, t.class, t.property+t.shape+t.animation)
		}
	}
	write("game/tiles.tsx", fmt.Appendf(nil, xmlHeader+`<tileset version="1.10" name="island" tilewidth="%d" tileheight="%[1]d" tilecount="%d" columns="%d" tilerendersize="grid">
 <image source="tiles.png" width="%d" height="%d"/>
%s</tileset>
`, tilePixels, tileCount, tileColumns, picture.Rect.Dx(), picture.Rect.Dy(), elements.String()))
}

func tileProperty(name, kind, value string) string {
	return fmt.Sprintf(`<properties><property name=%q type=%q value=%q/></properties>`, name, kind, value)
}

// boxShape takes points from the top left of the cell.
func boxShape(name string, x, y, width, height int) string {
	const scale = tilePixels / cellSide
	return fmt.Sprintf(`<objectgroup><object id="1" name=%q x="%d" y="%d" width="%d" height="%d"/></objectgroup>`,
		name, scale*x, scale*y, scale*width, scale*height)
}

// slopeShape takes the x of the slope's top, in pixels.
func slopeShape(peak int) string {
	return fmt.Sprintf(`<objectgroup><object id="1" x="0" y="0"><polygon points="0,%d %d,0 %[1]d,%[1]d"/></object></objectgroup>`, tilePixels, peak)
}

func waterAnimation(first int) string {
	var frames strings.Builder
	for i := range waterFrames {
		fmt.Fprintf(&frames, `<frame tileid="%d" duration="130"/>`, first+i)
	}
	return "<animation>" + frames.String() + "</animation>"
}
