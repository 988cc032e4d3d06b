package tilemap_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

func TestAChildWalksBehindATreeAndInFrontOfIt(t *testing.T) {
	// The green crown stands on the trunk in the cell below.
	const crown = `<tile id="4"><properties><property name="foot" type="int" value="16"/></properties></tile>`
	for _, order := range []string{"right-down", "left-up"} {
		g, m := play(t, filesWith(tmx(orthogonal+` renderorder="`+order+`"`, crown, csvLayer("trees", "0,5,0,0, 0,1,0,0, 0,0,0,0"))))
		trees, hero := m.TileLayer("trees"), shape.NewRect(geom.Size{W: 8, H: 40}, yellow)
		hero.SetAnchor(geom.V(0.5, 0))
		trees.AddChild(hero)
		node.SetSortByY(trees, true)
		for _, step := range []struct {
			y            float64
			trunk, crown color.NRGBA
		}{{20, red, green}, {16.5, red, green}, {16, yellow, yellow}, {10, yellow, yellow}} {
			hero.SetPosition(geom.V(24, step.y))
			wantColorAt(t, g, geom.V(24, 28), step.trunk)
			wantColorAt(t, g, geom.V(24, 40), step.crown)
		}
		trees.SetTile(tilemap.Cell{X: 1, Y: 2}, 1)
		wantColorAt(t, g, geom.V(24, 12), red)
		hero.SetLocalZ(1)
		wantColorAt(t, g, geom.V(24, 12), yellow)
		want(t, "batches", g.Director().Stats().Batches <= 2, true)
	}
}

func TestSortedDrawingAllocatesNothing(t *testing.T) {
	m := parse(t, tmx(orthogonal+` renderorder="left-up"`, "", csvLayer("trees", "0,5,0,0, 0,1,0,0, 1,1,1,1")))
	node.SetSortByY(m.TileLayer("trees"), true)
	m.TileLayer("trees").AddChild(shape.NewRect(geom.Size{W: 8, H: 40}, yellow))
	var painter node.Painter
	var canvas render.Canvas
	canvas.SetTarget(render.Target{Clip: image.Rect(0, 0, 99, 99)})
	testenv.NoAllocs(t, "a frame", func() {
		painter.Paint(&canvas, m, render.Placement{Transform: geom.Identity(), Tint: render.ColorOf(nil)})
		canvas.Flush()
	})
}
