package tilemap_test

import (
	"fmt"
	"image/color"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/testkit/tiledtest"
)

func TestOneObjectsTileLeavesNothingInItsTemplate(t *testing.T) {
	const stats = `<property name="stats" type="class"><properties><property name=%q type="int" value="3"/></properties></property>`
	m := parse(t, tmx(orthogonal,
		`<tile id="0"><properties><property name="metal" value="gold"/>`+fmt.Sprintf(stats, "shine")+`</properties></tile>
		<tile id="1"><properties><property name="metal" value="tin"/></properties></tile>`,
		`<objectgroup><object name="a" template="coin.tx" gid="1"/><object name="b" template="coin.tx" gid="2"/></objectgroup>`),
		"coin.tx", `<template><object><properties>`+fmt.Sprintf(stats, "worth")+`</properties></object></template>`)
	for name, wanted := range map[string]string{"a": "gold 3 3", "b": "tin 3 0"} {
		p := m.Object(name).Properties()
		want(t, name, fmt.Sprint(p.Text("metal"), " ", p.Members("stats").Int("worth"), " ", p.Members("stats").Int("shine")), wanted)
	}
}

func TestTheLowerOfIsometricObjectsIsInFront(t *testing.T) {
	for order, wanted := range map[string]string{"topdown": "high low ", "index": "low high "} {
		m := parse(t, tmx(`orientation="isometric" width="4" height="4"`, "", `<objectgroup draworder="`+order+`">
			<object name="low" gid="1" x="30" y="10"/><object name="high" gid="1" x="10" y="20"/></objectgroup>`))
		got := ""
		for o := range m.Objects() {
			got += o.Name() + " "
		}
		want(t, order, got, wanted)
	}
}

func TestEscapedCarriageReturnsInCellsAreSpace(t *testing.T) {
	m := parse(t, tmx(`width="2" height="2"`, "", csvLayer("ground", "&#13;\n1,2,&#13;\n3,4&#13;\n")))
	want(t, "the last tile", m.TileLayer("ground").Tile(tilemap.Cell{X: 1, Y: 1}), 4)
}

// probe notes where on the canvas its node is drawn.
type probe struct{ at geom.Vec }

func (p *probe) Draw(_ *render.Canvas, at *render.Placement) { p.at = at.Transform.Apply(geom.Vec{}) }

func TestAClipDoesNotMoveParallaxLayers(t *testing.T) {
	g, m := play(t, filesWith(tmx(orthogonal, "", `<group parallaxx="0.5"><objectgroup name="far" parallaxx="0.5" parallaxy="0"/></group>`)))
	marker, drawn := node.New(), new(probe)
	node.SetDrawer(marker, drawn)
	m.ObjectLayer("far").AddChild(marker)
	m.Scene().Camera().SetPosition(geom.V(80, 40))
	for _, clip := range []bool{false, true} {
		node.SetClip(m, clip)
		*drawn = probe{}
		g.Director().Draw(nil)
		// The origin is at (0, 48), so the layer moves by (60, -8).
		want(t, fmt.Sprint("the place, with a clip ", clip), drawn.at, geom.V(80, 108))
	}
}

// Visiting each of the 17 billion cells between them would take minutes.
func TestFarIslandsAreDrawnWithoutCrossingTheSpaceBetween(t *testing.T) {
	for _, orientation := range []string{"orthogonal", "isometric", "staggered"} {
		g, m := play(t, filesWith(tmx(fmt.Sprintf(`orientation=%q infinite="1"`, orientation), "", `<layer name="ground"/>`)))
		for _, cell := range []tilemap.Cell{{X: -65536, Y: -65536}, {X: 65536, Y: 65535}, {X: -1, Y: 31}} {
			m.TileLayer("ground").SetTile(cell, 5)
		}
		m.Scene().Camera().SetZoom(1.0 / 40000)
		g.Director().Draw(nil)
		want(t, orientation+" vertices", g.Director().Stats().Vertices, 3*4)
	}
}

func TestARepeatingPictureOnePixelAcrossIsOneQuadAtAnyZoom(t *testing.T) {
	for _, height := range []int{1, 4000} {
		g, m := play(t, filesWith(tmx(orthogonal, "", fmt.Sprintf(`<imagelayer repeatx="1" repeaty="%t" offsety="-2000"><image source="sky.png"/></imagelayer>`, height == 1)),
			"sky.png", tiledtest.PNG(1, height, func(int, int) color.NRGBA { return yellow })))
		for _, zoom := range []float64{0.25, 1, 7} {
			m.Scene().Camera().SetZoom(zoom)
			g.Director().Draw(nil)
			want(t, "vertices", g.Director().Stats().Vertices, 4)
			wantColorAt(t, g, geom.V(0, 0), yellow)
			wantColorAt(t, g, geom.V(199, 119), yellow)
		}
	}
}
