// Flag is a node that draws for itself: a waving mesh, lit by a shader.
package main

import (
	"image"
	"iter"
	"log"
	"math"
	"slices"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/texture"
)

var app = cocos.App{Title: "Flag", DesignSize: geom.Size{W: 400, H: 300}, OnLaunch: launch}

func main() {
	if err := cocos.Run(app); err != nil {
		log.Fatal(err)
	}
}

const folds = `//kage:unit pixels
package main

var Phase float

func Fragment(_ vec4, src vec2, color vec4) vec4 {
	along := (src.x - imageSrc0Origin().x) / imageSrc0Size().x
	light := 0.8 + 0.2*cos(9*along-Phase)
	return imageSrc0At(src) * color * vec4(vec3(light), 1)
}`

func launch(d *cocos.Director) error {
	shader, err := effect.Compile([]byte(folds))
	if err != nil {
		return err
	}
	bands := image.NewRGBA(image.Rect(0, 0, 1, 3))
	for y, fill := range []uint32{0x2a9d8f, 0xfff3d6, 0xe76f51} {
		bands.Set(0, y, render.Hex(fill))
	}
	scene := node.NewScene()
	node.AddAt(scene, newFlag(texture.FromImage(bands), shader), geom.V(70, 70))
	d.RunWithScene(scene)
	return nil
}

const width, height, swing, strips = 260, 160, 14, 40

// flag is a strip of triangles, which waves more the further it is from its pole.
type flag struct {
	node.Node
	cloth *texture.Texture
	light *effect.Filter
	mesh  render.Mesh
	phase float64
}

func newFlag(cloth *texture.Texture, shader *effect.Shader) *flag {
	f := &flag{cloth: cloth, light: effect.NewFilter(shader)}
	f.mesh = render.Mesh{Image: cloth.Image(), Material: new(render.Material), Vertices: make([]render.Vertex, 2*strips+2)}
	for i := range uint32(2 * strips) {
		f.mesh.Indices = append(f.mesh.Indices, i, i+1, i+2)
	}
	f.wave(0)
	f.ScheduleUpdate(0, f.wave)
	node.SetDrawer(f, f)
	return f
}

func (f *flag) wave(dt float64) {
	f.phase += 5 * dt
	f.light.Set("Phase", f.phase)
	pixels := f.cloth.Image().Box()
	for i := range f.mesh.Vertices {
		along, up := float32(i/2)/strips, float32(i%2)
		lift := swing * along * float32(math.Sin(9*float64(along)-f.phase))
		f.mesh.Vertices[i] = render.Vertex{
			X: width * along, Y: height*up + lift,
			U: pixels.X1 * along, V: pixels.Y1 * (1 - up), Color: render.ColorOf(nil),
		}
	}
}

// Draw makes a flag a [node.Drawer].
func (f *flag) Draw(c *render.Canvas, at *render.Placement) {
	*f.mesh.Material = f.light.Material()
	c.Mesh(&f.mesh, at)
}

// DrawnBounds makes it [node.Bounded], so that it can be culled.
func (f *flag) DrawnBounds() geom.Rect { return geom.R(0, 0, width, height).Inset(-swing) }

// Images makes it a [node.ImageUser], which would keep a loaded cloth in the cache.
func (f *flag) Images() iter.Seq[*render.Image] { return slices.Values([]*render.Image{f.mesh.Image}) }
