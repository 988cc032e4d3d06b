package tilemap_test

import (
	"fmt"
	"image/color"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/testkit/testenv"
	"github.com/gocos/gocos/internal/testkit/tiledtest"
)

func TestCellsAndPointsConvertInTheEnginesCoordinates(t *testing.T) {
	for attributes, c := range map[string]struct {
		size   geom.Size
		center geom.Vec // of the cell (1, 1)
	}{
		`orientation="orthogonal"`:                                  {geom.Size{W: 64, H: 48}, geom.V(24, 24)},
		`orientation="isometric"`:                                   {geom.Size{W: 56, H: 56}, geom.V(24, 32)},
		`orientation="staggered"`:                                   {geom.Size{W: 72, H: 32}, geom.V(32, 16)},
		`orientation="staggered" staggerindex="even"`:               {geom.Size{W: 72, H: 32}, geom.V(24, 16)},
		`orientation="hexagonal" hexsidelength="8"`:                 {geom.Size{W: 72, H: 40}, geom.V(32, 20)},
		`orientation="hexagonal" hexsidelength="8" staggeraxis="x"`: {geom.Size{W: 52, H: 56}, geom.V(20, 24)},
	} {
		m := parse(t, tmx(attributes+` width="4" height="3"`, "", `<layer name="l" offsetx="3" offsety="40"/>`))
		one, layer := tilemap.Cell{X: 1, Y: 1}, m.TileLayer("l")
		want(t, attributes+": size", m.ContentSize(), c.size)
		want(t, attributes+": centre", m.CellCenter(one), c.center)
		want(t, attributes+": centre in the layer", layer.CellCenter(one), c.center.Add(geom.V(3, -40)))
		want(t, attributes+": cell in the layer", layer.CellAt(layer.CellCenter(one)), one)

		random := rand.New(rand.NewPCG(1, 2))
		for range 2000 {
			p := geom.V(random.Float64()*300-150, random.Float64()*300-150)
			outline := m.CellOutline(m.CellAt(p))
			for i, corner := range outline {
				if outline[(i+1)%len(outline)].Sub(corner).Cross(p.Sub(corner)) > 0 {
					t.Fatalf("%s: %v is outside its cell %v", attributes, p, outline)
				}
			}
		}
	}
}

func TestChangingOneMapLeavesItsTwinAlone(t *testing.T) {
	data, err := tiledtest.Load(filesWith(tmx(orthogonal, `<tile id="2" type="coin"/>`, csvLayer("l", "1,2,0,0, 0,0,0,0, 0,0,0,0"))), tilemap.Kind, "map.tmx")
	if err != nil {
		t.Fatal(err)
	}
	m, twin := tilemap.New(data), tilemap.New(data)
	layer, coin := m.TileLayer("l"), m.TileOfClass("coin")|tilemap.FlipY
	want(t, "inside", layer.SetTile(tilemap.Cell{X: 3, Y: 2}, coin), true)
	want(t, "outside", layer.SetTile(tilemap.Cell{X: 4, Y: 2}, coin), false)
	layer.SetTile(tilemap.Cell{}, 0)
	want(t, "changed", fmt.Sprint(maps.Collect(layer.Tiles())), fmt.Sprint(map[tilemap.Cell]tilemap.Tile{{X: 1}: 2, {X: 3, Y: 2}: 3 | tilemap.FlipY}))
	want(t, "twin", fmt.Sprint(maps.Collect(twin.TileLayer("l").Tiles())), "map[{0 0}:1 {1 0}:2]")
	want(t, "frame", m.TileFrame(coin).Quad().Src.Rect(), geom.R(32, 0, 16, 16))
	testenv.Panics(t, func() { layer.SetTile(tilemap.Cell{}, 10) }, "SetTile", "tile 10")
	testenv.NoAllocs(t, "SetTile", func() { layer.SetTile(tilemap.Cell{X: 1}, coin) })
}

func TestAnInfiniteMapGrowsWithoutMoving(t *testing.T) {
	m := parse(t, tmx(orthogonal+` infinite="1"`, "", `<layer name="l"><data encoding="csv"><chunk x="-16" y="-16" width="2" height="1">0,7</chunk></data></layer>`))
	layer := m.TileLayer("l")
	want(t, "the tile", layer.Tile(tilemap.Cell{X: -15, Y: -16}), 7)
	wantRect(t, "bounds", m.Bounds(), geom.R(-256, 48, 256, 256))
	layer.SetTile(tilemap.Cell{X: 100}, 1)
	wantRect(t, "wider bounds", m.Bounds(), geom.R(-256, 48-256, 256*8, 512))
	want(t, "the centre", m.CellCenter(tilemap.Cell{}), geom.V(8, 40))
}

func TestObjectsLieInTheMapsSpace(t *testing.T) {
	m := parse(t, tmx(orthogonal, `<tile id="0" type="coin"><properties><property name="worth" type="int" value="5"/><property name="shiny" type="bool" value="true"/></properties></tile>`, `
		<group offsetx="100"><objectgroup name="things" offsety="8" draworder="index">
			<object id="1" name="door" type="exit" x="10" y="4" width="20" height="6"/>
			<object id="2" name="turned" class="exit" x="10" y="4" width="20" height="6" rotation="90"/>
			<object id="3" name="path" x="10" y="10"><polyline points="0,0 5,-10 -5,20"/></object>
			<object id="4" name="start" x="1" y="2"><point/></object>
			<object id="5" name="coin" gid="1" x="0" y="16"><properties><property name="worth" type="int" value="9"/></properties></object>
			<object id="6" name="sign" width="40" height="9"><text halign="right" color="#ff0000" wrap="1">A &amp; B</text></object>
		</objectgroup></group>`))
	wantRect(t, "door", m.Object("door").BoundingBox(), geom.R(110, 30, 20, 6))
	wantRect(t, "turned", m.Object("turned").BoundingBox(), geom.R(104, 16, 6, 20))
	want(t, "path", fmt.Sprint(m.Object("path").Points()), "[{110 30} {115 40} {105 10}]")
	want(t, "start", m.ObjectByID(4).Position(), geom.V(101, 38))
	want(t, "kind", m.ObjectByID(4).Kind(), tilemap.PointObject)
	want(t, "text", m.Object("sign").Text(), tilemap.Text{Text: "A & B", Font: "sans-serif", Size: 16, Color: red, Wrap: true, Align: geom.V(1, 0)})
	coin := m.Object("coin")
	want(t, "coin", fmt.Sprint(coin.Class(), coin.Properties().Int("worth"), coin.Properties().Bool("shiny")), "coin9 true")

	want(t, "exits", len(slices.Collect(m.ObjectsOfClass("exit"))), 2)
	m.Object("door").RemoveFromParent()
	want(t, "exits left", len(slices.Collect(m.ObjectsOfClass("exit"))), 1)
	want(t, "objects left", len(slices.Collect(m.ObjectLayer("things").Objects())), 5)
	if m.Object("door") != nil || m.TileLayer("things") != nil || m.Layer("nothing") != nil || m.ObjectByID(0) != nil {
		t.Error("something that is not there was found")
	}
}

func TestAnIsometricRectangleCoversItsCell(t *testing.T) {
	m := parse(t, tmx(`orientation="isometric" width="4" height="3"`, "", `<objectgroup><object name="o" x="32" y="16" width="16" height="16"/></objectgroup>`))
	want(t, "outline", fmt.Sprint(m.Object("o").Points()), fmt.Sprint(m.CellOutline(tilemap.Cell{X: 2, Y: 1})))
}

func TestPropertiesKeepTheirTypesInBothFormats(t *testing.T) {
	files := tiledtest.Files("maps/a.tmx", `<map width="1" height="1" tilewidth="8" tileheight="8"><properties>
		<property name="s">two
lines</property><property name="i" type="int" value="-3"/><property name="f" type="float" value="1.5"/>
		<property name="b" type="bool" value="true"/><property name="c" type="color" value="#80ff0000"/>
		<property name="file" type="file" value="..\music\a.ogg"/><property name="o" type="object" value="7"/>
		<property name="data" type="class"><properties><property name="data" type="class"><properties><property name="hp" type="int" value="4"/></properties></property></properties></property>
		<property name="l" type="list"><item value="x"/><item type="int" value="2"/></property></properties></map>`,
		"maps/a.json", `{"type":"map","width":1,"height":1,"tilewidth":8,"tileheight":8,"properties":[
		{"name":"s","value":"two\nlines"},{"name":"i","type":"int","value":-3},{"name":"f","type":"float","value":1.5},
		{"name":"b","type":"bool","value":true},{"name":"c","type":"color","value":"#80ff0000"},
		{"name":"file","type":"file","value":"../music/a.ogg"},{"name":"o","type":"object","value":7},
		{"name":"data","type":"class","value":{"data":{"hp":4}}},
		{"name":"l","type":"list","value":[{"type":"string","value":"x"},{"type":"int","value":2}]}]}`)
	for name := range files {
		p := load(t, files, name).Properties()
		var types []string
		for _, property := range p.Names() {
			types = append(types, p.Type(property))
		}
		want(t, name, strings.Join(types, " "), "bool color class float file int list object string")
		got := fmt.Sprintln(p.Text("s"), p.Int("i"), p.Float("f"), p.Bool("b"), p.Text("file"), p.Int("o"),
			p.Members("data").Members("data").Int("hp"), p.Members("l").Int("1"), p.Has("none"), p.Color("none"))
		want(t, name, got, "two\nlines -3 1.5 true music/a.ogg 7 4 2 false <nil>\n")
		want[color.Color](t, name, p.Color("c"), color.NRGBA{R: 0xff, A: 0x80})
	}
}

func TestJSONFromBeforeTiled12Loads(t *testing.T) {
	m := parse(t, `{"width":1,"height":1,"tilewidth":16,"tileheight":16,"properties":{"lives":"3"},
		"tilesets":[{"firstgid":1,"name":"old","image":"sheet.png","tilewidth":16,"tileheight":16,
			"tiles":{"2":{"type":"spike"}},"tileproperties":{"2":{"hurts":true}}}],
		"layers":[{"type":"tilelayer","name":"l","width":1,"height":1,"data":[3]}]}`)
	info := m.TileInfo(m.TileLayer("l").Tile(tilemap.Cell{}))
	want(t, "what it holds", fmt.Sprintln(m.Properties().Int("lives"), info.Class, info.Properties.Bool("hurts")), "3 spike true\n")
}

func TestTemplatesBringTheirOwnTilesetsAndGiveWay(t *testing.T) {
	m := parse(t, tmx(orthogonal, "", `<objectgroup><object id="1" template="t/bat.tx" x="5" y="48"/>
		<object id="2" template="t/bat.tx" name="big" width="32" height="32" gid="2"><properties><property name="hp" type="int" value="9"/></properties></object></objectgroup>`),
		"t/bat.tx", `<template><tileset firstgid="3" source="bats.tsx"/><object name="bat" type="foe" gid="1073741828" width="8" height="8">
			<properties><property name="hp" type="int" value="1"/><property name="cry" type="file" value="cry.wav"/></properties></object></template>`,
		"t/bats.tsx", `<tileset name="bats" tilewidth="24" tileheight="24"><image source="../sheet.png"/></tileset>`)
	for id, wanted := range map[int]string{1: "bat foe bats 1 true {8 8} 1 t/cry.wav\n", 2: "big foe sheet 1 false {32 32} 9 t/cry.wav\n"} {
		o := m.ObjectByID(id)
		info, p := m.TileInfo(o.Tile()), o.Properties()
		want(t, "object", fmt.Sprintln(o.Name(), o.Class(), info.Tileset, info.Index, o.Tile().Has(tilemap.FlipY), o.ContentSize(), p.Int("hp"), p.Text("cry")), wanted)
	}
}

func TestAGroupPreloadsAMapWithItsPictures(t *testing.T) {
	g, _ := play(t, filesWith(tmx(orthogonal, "", ""), "next/map.tmx", tmx(orthogonal, "", ""), "next/sheet.png", sheet))
	d := g.Director()
	group := d.Assets().NewGroup()
	next := asset.Preload(group, tilemap.Kind, "next/map.tmx")
	group.Start(t.Context(), nil)
	g.WaitForLoads()
	want(t, "the size", tilemap.New(next.Value()).ContentSize(), geom.Size{W: 64, H: 48})
	want(t, "textures", len(asset.Cached(d.Assets(), texture.Kind)), 2)
	want(t, "removed while held", d.Textures().RemoveUnused(), 1)
}

func TestARunningMapTakesTheTilesOfAReloadedFile(t *testing.T) {
	const object = `<objectgroup><object name="o" gid="9"/></objectgroup>`
	files := filesWith(tmx(`width="1" height="1"`, "", csvLayer("kept", "1")+csvLayer("gone", "9")+object))
	g, m := play(t, files)
	want(t, "textures removed while shown", g.Director().Textures().RemoveUnused(), 0)
	maps.Copy(files, filesWith(strings.Replace(tmx(`width="2" height="1"`, "", csvLayer("kept", "0,2")), `name="sheet" tilewidth="16"`, `tilewidth="48"`, 1)))
	g.Director().Assets().Reload("map.tmx")
	g.WaitForLoads()
	g.Director().Draw(nil)
	want(t, "kept", fmt.Sprint(maps.Collect(m.TileLayer("kept").Tiles())), "map[{1 0}:2]")
	want(t, "gone", m.TileLayer("gone").Tile(tilemap.Cell{}), 0)
	want(t, "width", m.ContentSize().W, 32)
	want(t, "quads", g.Director().Stats().Vertices/4, 2)
}
