package cocos_test

import (
	"image"
	"image/color"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/label"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
)

type drawerFunc func(*render.Canvas, *render.Placement)

func (f drawerFunc) Draw(c *render.Canvas, at *render.Placement) { f(c, at) }

type boundedDrawer struct{ drawerFunc }

func (boundedDrawer) DrawnBounds() geom.Rect { return geom.R(0, 0, 5, 5) }

func TestDrawersWithBoundsAreCulledUntilTheyReachTheView(t *testing.T) {
	g, scene := startScene(t, cocos.App{DesignSize: geom.Size{W: 100, H: 100}, Assets: fstest.MapFS{"a.png": stripes(t, 6, red)}})
	tex, err := g.Director().Textures().Load("a.png")
	if err != nil {
		t.Fatal(err)
	}
	visits := 0
	var drawing *shape.Drawing
	var text *label.Label
	for i := range 200 {
		group := node.AddAt(scene, node.New(), geom.V(4000-15*float64(i), 50))
		node.SetDrawer(group, boundedDrawer{func(*render.Canvas, *render.Placement) { visits++ }})
		drawing, text = node.AddAt(group, shape.NewDrawing(), geom.Vec{}), node.AddAt(group, label.New("A", label.Style{}), geom.Vec{})
		group.AddChild(sprite.NewNinePatch(tex.Frame()))
	}
	vertices := func() int {
		for range 40 {
			visits = 0
			g.Director().Draw(nil)
		}
		return g.Director().Stats().Vertices
	}
	if vertices() != 0 || visits != 0 {
		t.Fatalf("%d groups out of view are visited", visits)
	}
	drawing.Line(geom.Vec{}, geom.V(-2000, 0), shape.Style{Stroke: red})
	if vertices() == 0 {
		t.Error("a line into the view is culled")
	}
	drawing.Clear()
	vertices()
	text.SetText(strings.Repeat("A", 300))
	if vertices() == 0 {
		t.Error("text that has grown into the view is culled")
	}
}

func TestMeshesOfOneMaterialShareABatchAndSeeItsSecondImage(t *testing.T) {
	files := fstest.MapFS{"a.png": stripes(t, 4, red, black), "b.png": stripes(t, 4, green, blue)}
	g, scene := startScene(t, cocos.App{DesignSize: geom.Size{W: 60, H: 20}, Assets: files})
	first, _ := g.Director().Textures().Load("a.png")
	second, _ := g.Director().Textures().Load("b.png")
	shader, err := effect.Compile([]byte("//kage:unit pixels\npackage main\nfunc Fragment(_ vec4, src vec2) vec4 { return max(imageSrc0At(src), imageSrc1At(src)) }"))
	if err != nil {
		t.Fatal(err)
	}
	filter := effect.NewFilter(shader)
	filter.SetTexture(1, second)
	mesh := render.Mesh{Image: first.Image(), Material: new(filter.Material()), Indices: []uint32{0, 1, 2, 1, 2, 3}}
	for i := range 4 {
		x, y := float32(i%2), float32(i/2)
		mesh.Vertices = append(mesh.Vertices, render.Vertex{X: 20 * x, Y: 20 * y, U: 8 * x, V: 4 * y, Color: render.ColorOf(nil)})
	}
	for _, x := range []float64{0, 20} {
		node.SetDrawer(node.AddAt(scene, node.New(), geom.V(x, 0)), drawerFunc(func(c *render.Canvas, at *render.Placement) { c.Mesh(&mesh, at) }))
	}
	node.AddAt(scene, sprite.New(first), geom.V(50, 10))
	yellow := color.RGBA{R: 255, G: 255, A: 255}
	wantColors(t, g.Screenshot(), map[image.Point]color.RGBA{{5, 10}: yellow, {15, 10}: blue, {25, 10}: yellow, {47, 10}: red})
	if batches := g.Director().Stats().Batches; batches != 2 {
		t.Errorf("%d batches, want one for the meshes and one for the sprite", batches)
	}
}
